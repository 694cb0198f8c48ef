// Makes one text of two copies of a game, for `dedupe` and the editor alike.
import { insertTagsAfter, setValue } from "../edit/tags";
import { LineWriter } from "../format/line-writer";
import { rewritten, TOO_LONG } from "../format/rewrite";
import { writeMovetext } from "../format/write-game";
import { analyzeGame } from "../game/game";
import { haveSameStart, mergeInto } from "../game/merge";
import type { Disagreement } from "../game/merged-lines";
import { wordsOf } from "../game/merged-notes";
import { withoutBraces } from "../game/merged-tags";
import type { Refusal } from "../game/readable";
import type { GameSettings } from "../game/settings";
import { escapeLinesOf, type GameTree, gameTreeOf } from "../game/tree";
import { readTags } from "../pgn/header";
import { parseGame } from "../pgn/parser";
import { type GameSyntax, type Tag, tagNamed } from "../pgn/syntax";
import { writeTag } from "../pgn/tags/tag-pair";
import { withLineEnds } from "../text/edits";
import { lineEndOf } from "../text/lines";
import { applyEdits, type Edit, insert, replace, textOf } from "../text/span";
import { compareTags, type TagComparison } from "../tournament/copy-tags";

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

interface ReadCopy {
  heading: string;
  /** Of the text below the heading. */
  syntax: GameSyntax;
  tree: GameTree;
}

function readCopy({ text, settings }: CopyText): ReadCopy | Refusal {
  const heading = text.slice(0, readTags(text).at(0)?.start ?? 0);
  const game = analyzeGame(text.slice(heading.length), settings);
  const tree = gameTreeOf(game);
  if ("reason" in tree) return tree;
  // What is left of the heading stands among the tags, and goes before the first move.
  tree.root.comments = [...tree.heading, ...tree.root.comments];
  return { heading, syntax: game.syntax, tree: { ...tree, heading: [] } };
}

/** The better values go into the tags, and the others into a comment before the result. */
function tagEdits(syntax: GameSyntax, { better, others }: TagComparison): Edit[] {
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

/**
 * The kept copy with the other's notes, result and tags. It must have at least the other's moves. Its own moves are
 * written anew only if they get notes or a result.
 */
export function mergeCopies(keptCopy: CopyText, otherCopy: CopyText): MergedCopies | Refusal {
  const [kept, other] = [readCopy(keptCopy), readCopy(otherCopy)];
  if ("reason" in kept) return kept;
  if ("reason" in other) return other;
  if (!haveSameStart(kept.tree, other.tree)) return { reason: "They start from different positions." };
  const lineEnd = lineEndOf(keptCopy.text) ?? "\n";
  const gainsResult = kept.tree.result === "*" && other.tree.result !== "*";
  const target = gainsResult ? { ...kept.tree, result: other.tree.result } : kept.tree;
  const { tree, disagreements } = mergeInto(target, { ...target, root: other.tree.root });
  const gainsNotes = writeMovetext(tree) !== writeMovetext(target);

  const isWrittenAnew = gainsNotes || gainsResult;
  const escapes = new Set(escapeLinesOf(kept.syntax));
  if ((isWrittenAnew && escapes.size > 0) || escapeLinesOf(other.syntax).some((line) => !escapes.has(line)))
    return { reason: "A line that starts with % would be lost." };
  const body = isWrittenAnew
    ? rewritten([tree], { lineEnd, settings: keptCopy.settings }, kept.syntax.text)
    : kept.syntax.text;
  if (body === undefined) return { reason: TOO_LONG };

  const syntax = isWrittenAnew ? parseGame(body) : kept.syntax;
  const { better, others } = compareTags(syntax.tags, other.syntax.tags);
  const tagged = tagNamed(syntax, "Result");
  if (gainsResult && tagged?.value === "*" && !better.some(({ name }) => name === "Result"))
    better.push({ name: "Result", value: tree.result });
  const said = wordsOf(syntax.comments.map((comment) => textOf(body, comment)).join(" "));
  const unsaid = others.filter((tag) => !said.includes(otherValueOf(tag)));
  const edits = withLineEnds(tagEdits(syntax, { better, others: unsaid }), body, lineEnd);
  const gains = [
    ...(gainsNotes ? ["notes"] : []),
    ...(gainsResult ? ["result"] : []),
    ...(better.some(({ name }) => name !== "Result") ? ["tags"] : []),
  ];
  const differingTags = unsaid.map(({ name }) => name);
  return { text: kept.heading + applyEdits(body, edits), gains, differingTags, disagreements };
}
