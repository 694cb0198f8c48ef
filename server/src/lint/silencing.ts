import type { Analysis } from "../document/file-type";
import { bodyOf } from "../pgn/annotations/comments";
import { IGNORE } from "../pgn/annotations/markers";
import { nearGlyphs } from "../pgn/annotations/notes";
import { COMMENT_SIGN } from "../pgn/epd";
import { isMovetext } from "../pgn/syntax";
import { startOfLine } from "../text/lines";
import { insert, type Span, textOf } from "../text/span";
import { choice, type Fix, type Subject } from "./rule";

const COMMENT_LINE = new RegExp(String.raw`^[ \t\ufeff]*(?:${COMMENT_SIGN.source})(.*)`, "gm");
const WORD = /[\p{L}\d]+(?:[-_][\p{L}\d]+)*/gu;
/** Every rule's name has a hyphen, which tells it from nearly all prose. */
const NAME = /^\p{L}+(?:[-_]\p{L}+)+$/u;

/** A search stops at each first letter, and prose has fewer hyphens than a's. */
const RARE_PART = IGNORE.slice(IGNORE.indexOf("-"));

export interface ListedWord extends Span {
  text: string;
  /** A dash, full stop or parenthesis stands before it, as before a reason. */
  followsBreak: boolean;
}

/** What follows one marker. */
export interface IgnoreList {
  names: ListedWord[];
  /** The word that ends the list. */
  prose?: ListedWord;
  opensComment: boolean;
}

function commentsOf(analysis: Subject): Span[] {
  if (analysis.kind === "game")
    return analysis.syntax.comments.map((comment) => bodyOf(analysis.syntax.text, comment));
  return [...analysis.text.matchAll(COMMENT_LINE)].map(({ 0: line, 1: body, index }) => ({
    start: index + line.length - body.length,
    end: index + line.length,
  }));
}

/** Any punctuation may part the names, and so may "and". Words before the first name are passed over. */
function readList(text: string, start: number, opensComment: boolean): IgnoreList {
  const names: ListedWord[] = [];
  let previousEnd = 0;
  let firstWord: ListedWord | undefined;
  for (const { 0: written, index } of text.matchAll(WORD)) {
    const followsBreak = /[\p{Pd}.(]/u.test(text.slice(previousEnd, index));
    const word = { start: start + index, end: start + index + written.length, text: written, followsBreak };
    previousEnd = index + written.length;
    if (NAME.test(written)) names.push(word);
    else if (names.length === 0) firstWord ??= word;
    else if (!/^(?:and|or)$/i.test(written)) {
      // A reason may start with a name, as in "null-move - illegal-move is not meant".
      const reason = names.findLastIndex((name) => name.followsBreak);
      return {
        names: reason > 0 && !followsBreak ? names.slice(0, reason) : names,
        prose: word,
        opensComment,
      };
    }
  }
  return { names, prose: names.length === 0 ? firstWord : undefined, opensComment };
}

/** Each `{arbiter-ignore RULE...}` in a game, or `# arbiter-ignore RULE...` above a position. */
export function ignoreListsOf(analysis: Subject): IgnoreList[] {
  if (analysis.kind === "game" && analysis.syntax.comments.length === 0) return [];
  const { text } = analysis.kind === "game" ? analysis.syntax : analysis;
  if (!text.includes(RARE_PART)) return [];
  return commentsOf(analysis).flatMap((comment) => {
    // Other programs join neighbouring comments, so the marker need not come first.
    const [before, ...lists] = textOf(text, comment).split(IGNORE);
    let end = comment.start + before.length;
    return lists.map((list, index) => {
      end += IGNORE.length + list.length;
      return readList(list, end - list.length, index === 0 && before.trim() === "");
    });
  });
}

const NO_RULES: ReadonlySet<string> = new Set();

export function silencedRules(analysis: Subject): ReadonlySet<string> {
  const lists = ignoreListsOf(analysis);
  return lists.length === 0 ? NO_RULES : new Set(lists.flatMap(({ names }) => names.map(({ text }) => text)));
}

/** The edit that silences a rule in this game, or for this position. */
export function silenceFix(analysis: Analysis, rule: string): Fix | undefined {
  if (analysis.kind === "record") {
    return (
      analysis.fen &&
      choice(
        `Ignore ${rule} for this position`,
        insert(startOfLine(analysis.text, analysis.fen.span.start), `# ${IGNORE} ${rule}\n`),
      )
    );
  }
  const { text, tokens, tags, comments, moves } = analysis.syntax;
  const title = `Ignore ${rule} in this game`;
  const marker = comments.find((comment) => text.startsWith(`{${IGNORE} `, comment.start));
  if (marker) return choice(title, insert(marker.start + `{${IGNORE}`.length, ` ${rule}`));
  const comment = `{${IGNORE} ${rule}}`;
  const lastTag = tags.at(-1);
  if (lastTag) {
    const first = tokens.find(
      (token) => token.start >= lastTag.end && (token.kind === "comment" || isMovetext(token)),
    );
    return choice(title, first ? insert(first.start, `${comment} `) : insert(lastTag.end, `\n\n${comment}`));
  }
  // Before the moves of a game without tags, it could count as the last game's.
  const [move] = moves;
  return move && choice(title, insert((nearGlyphs(move).at(-1) ?? move).end, ` ${comment}`));
}
