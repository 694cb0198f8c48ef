// The rules that a game or a position silences with `arbiter-ignore`.
import { bodyOf } from "../pgn/annotations/comments";
import { IGNORE } from "../pgn/annotations/markers";
import { COMMENT_SIGN } from "../pgn/epd";
import { GameFlag } from "../scan/layout";
import { lazy } from "../text/cached";
import { type Span, textOf } from "../text/span";
import type { GameHead } from "./game";
import type { PositionRecord, RecordHead } from "./record";

/** A game or a position, scanned or not. */
export type Subject = GameHead | RecordHead | PositionRecord;

const COMMENT_LINE = new RegExp(String.raw`^[ \t\ufeff]*(?:${COMMENT_SIGN.source})(.*)`, "gm");
const WORD = lazy(() => /[\p{L}\d]+(?:[-_][\p{L}\d]+)*/gu);
/** Every rule's name has a hyphen, which tells it from nearly all prose. */
const NAME = lazy(() => /^\p{L}+(?:[-_]\p{L}+)+$/u);

/** A search stops at each first letter, and prose has fewer hyphens than a's. */
const RARE_PART = IGNORE.slice(IGNORE.indexOf("-"));

interface ListedWord extends Span {
  text: string;
  /** A dash, full stop or parenthesis stands before it, as before a reason. */
  followsBreak: boolean;
}

/** What follows one marker. */
interface IgnoreList {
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
  for (const { 0: written, index } of text.matchAll(WORD())) {
    const followsBreak = /[\p{Pd}.(]/u.test(text.slice(previousEnd, index));
    const word = { start: start + index, end: start + index + written.length, text: written, followsBreak };
    previousEnd = index + written.length;
    if (NAME().test(written)) names.push(word);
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

const mayIgnoreRules = (game: GameHead): boolean =>
  game.scanned ? game.scanned.has(GameFlag.MayIgnoreRules) : game.syntax.comments.length > 0;

/** Each `{arbiter-ignore RULE...}` in a game, or `# arbiter-ignore RULE...` above a position. */
export function ignoreListsOf(analysis: Subject): IgnoreList[] {
  if (analysis.kind === "game" && !mayIgnoreRules(analysis)) return [];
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
