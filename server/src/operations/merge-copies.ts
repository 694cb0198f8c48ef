// Makes one text of two copies of a game, for `dedupe` and the editor alike.
import { compareTags, type TagComparison } from "../collection/copy-tags";
import { insertTagsAfter, setValue } from "../edit/tags";
import { LineWriter } from "../format/line-writer";
import { doubtOf } from "../game/doubt";
import { type GameHead, hasMoves, withMoves } from "../game/game";
import { markedResult } from "../game/outcome";
import { readHead, startPositionOf } from "../game/positions";
import type { Refusal } from "../game/readable";
import type { GameSettings } from "../game/settings";
import { withoutBraces } from "../pgn/annotations/comments";
import { readTags } from "../pgn/header";
import { parseGame } from "../pgn/parser";
import { endOfTags, type HeadSyntax, type Tag } from "../pgn/syntax";
import { writeTag } from "../pgn/tags/tag-pair";
import { withLineEnds } from "../text/edits";
import { lineEndOf } from "../text/lines";
import { applyEdits, type Edit, insert, replace, textOf } from "../text/span";
import { ExtendedGame, haveSameStart } from "../tree/merge";
import type { Disagreement } from "../tree/merged-lines";
import { wordsOf } from "../tree/merged-notes";
import { rewritten, TOO_LONG } from "../tree/rewrite";
import { escapeLinesOf, type GameTree, gameTreeOf } from "../tree/tree";
import { writeMovetext } from "../tree/write-game";

export interface CopyText {
  text: string;
  settings: GameSettings;
}

export interface MergedCopies {
  /** The kept copy's own text, if the other adds nothing. */
  text: string;
  /** What the other copy added, such as "notes" and "tags". */
  gains: string[];
  /** The tags whose second value went into a comment. */
  differingTags: string[];
  disagreements: Disagreement[];
}

/** The titles and comments above a game's tags may be the file's, and stay when the game goes. */
export function headingOf(text: string): string {
  const heading = text.slice(0, readTags(text).at(0)?.start ?? 0);
  return heading.trim() === "" ? "" : heading;
}

/** A copy below its heading. Most are flawless, and only scanned. */
function readCopy({ text, settings }: CopyText): { head: GameHead; settings: GameSettings } {
  return { head: readHead(text.slice(readTags(text).at(0)?.start ?? 0), settings), settings };
}
type ReadCopy = ReturnType<typeof readCopy>;

/** Whether a glance shows that the other copy has only tags to give, as with most copies in a database. */
function addsOnlyTags({ head: kept }: ReadCopy, { head: other }: ReadCopy): boolean {
  if (hasMoves(kept) || hasMoves(other) || doubtOf(kept).tags || doubtOf(other).tags) return false;
  const { text, comments } = other.syntax;
  if (/^%/m.test(text) || comments.some(({ start }) => start < endOfTags(other.syntax))) return false;
  const [own, others] = [kept, other].map(({ syntax }) => syntax.text.slice(endOfTags(syntax)).trim());
  const isBare = !/[^\w\s.+#=/*-]|\s[-+=]/.test(others) && markedResult(kept) === markedResult(other);
  return (own === others || isBare) && startPositionOf(kept) === startPositionOf(other);
}

function treeOf({ head, settings }: ReadCopy): (GameTree & { escapes: string[] }) | Refusal {
  const game = withMoves(head, settings);
  const tree = gameTreeOf(game);
  if ("reason" in tree) return tree;
  // What is left of the heading stands among the tags, and goes before the first move.
  tree.root.comments = [...tree.heading, ...tree.root.comments];
  return { ...tree, heading: [], escapes: escapeLinesOf(game.syntax) };
}

interface MergedMoves extends Pick<MergedCopies, "gains" | "disagreements"> {
  syntax: HeadSyntax;
}

/** The kept copy is written anew only if it gets notes or a result. */
function mergeMoves(keptCopy: ReadCopy, otherCopy: ReadCopy, lineEnd: string): MergedMoves | Refusal {
  const { syntax } = keptCopy.head;
  if (addsOnlyTags(keptCopy, otherCopy)) return { syntax, gains: [], disagreements: [] };
  const [kept, other] = [treeOf(keptCopy), treeOf(otherCopy)];
  if ("reason" in kept) return kept;
  if ("reason" in other) return other;
  if (!haveSameStart(kept, other)) return { reason: "They start from different positions." };
  const result = kept.result === "*" ? other.result : kept.result;
  const isOutdated = ([name, value]: [string, string]): boolean => name === "Result" && value === "*";
  const tags = kept.tags.map((tag): [string, string] => (isOutdated(tag) ? [tag[0], result] : tag));
  const target = { ...kept, tags, result };
  const merged = new ExtendedGame(target);
  const disagreements = merged.add({ ...target, root: other.root });
  const { tree } = merged;
  const gains = [
    ...(writeMovetext(tree) === writeMovetext(kept) ? [] : ["notes"]),
    ...(result === kept.result ? [] : ["result"]),
  ];
  const staying = new Set(gains.length > 0 ? [] : kept.escapes);
  if ([...kept.escapes, ...other.escapes].some((line) => !staying.has(line)))
    return { reason: "A line that starts with % would be lost." };
  if (gains.length === 0) return { syntax, gains, disagreements };
  const text = rewritten([tree], { lineEnd, settings: keptCopy.settings }, syntax.text);
  return text === undefined ? { reason: TOO_LONG } : { syntax: parseGame(text), gains, disagreements };
}

/** The better values go into the tags, and the others into a comment before the result. */
function tagEdits(syntax: HeadSyntax, { better, others }: TagComparison): Edit[] {
  const { text, tags, result } = syntax;
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const { name, value } of better) {
    const own = tags.filter((tag) => tag.name === name);
    if (own.length === 0) added.push(writeTag(name, value));
    for (const tag of own) edits.push(tag.fault ? replace(tag, writeTag(name, value)) : setValue(tag, value));
  }
  const last = tags.at(-1);
  if (added.length > 0)
    edits.push(last ? insertTagsAfter(syntax, last, added) : insert(0, `${added.join("\n")}\n\n`));
  if (others.length > 0) {
    const writer = new LineWriter();
    writer.comment(`{In another copy: ${others.map(otherValueOf).join(", ")}}`, true);
    if (result) writer.word(textOf(text, result));
    const start = text.slice(0, result?.start).trimEnd().length;
    edits.push(replace({ start, end: result?.end ?? start }, `\n${writer.finish().join("\n")}`));
  }
  return edits;
}

const otherValueOf = ({ name, value }: Pick<Tag, "name" | "value">): string =>
  wordsOf(withoutBraces(`${name} "${value}"`));

/** The kept copy with the other's notes, result and tags. It must have at least the other's moves. */
export function mergeCopies(keptCopy: CopyText, otherCopy: CopyText): MergedCopies | Refusal {
  const [kept, other] = [readCopy(keptCopy), readCopy(otherCopy)];
  const heading = keptCopy.text.slice(0, keptCopy.text.length - kept.head.syntax.text.length);
  const lineEnd = lineEndOf(keptCopy.text) ?? "\n";
  const moves = mergeMoves(kept, other, lineEnd);
  if ("reason" in moves) return moves;
  const { syntax, gains, disagreements } = moves;
  const { text, tags, comments } = syntax;
  const { better, others } = compareTags(tags, other.head.syntax.tags);
  const said = wordsOf(comments.map((comment) => textOf(text, comment)).join(" "));
  const unsaid = others.filter((tag) => !said.includes(otherValueOf(tag)));
  const edits = withLineEnds(tagEdits(syntax, { better, others: unsaid }), text, lineEnd);
  return {
    text: heading + applyEdits(text, edits),
    gains: better.length > 0 ? [...gains, "tags"] : gains,
    differingTags: unsaid.map(({ name }) => name),
    disagreements,
  };
}
