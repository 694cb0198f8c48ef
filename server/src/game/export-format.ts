// What the standard's export format asks for. The formatter writes it, and the strict rules check it.
import type { HeadSyntax, MoveNode, Tag, Token } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import type { Game } from "./game";
import { numbererOf, numberRuns } from "./numbering";

function placeOf({ name }: Tag): number {
  const place = ROSTER.findIndex((rosterName) => rosterName === name);
  return place < 0 ? ROSTER.length : place;
}

/** The roster, then the others in ASCII order. */
export const inExportOrder = (tags: readonly Tag[]): Tag[] =>
  tags.toSorted((a, b) => placeOf(a) - placeOf(b) || Number(a.name > b.name) - Number(a.name < b.name));

/** A comment among the tags would lose its tag, and a name that comes twice may be a second game's. */
export function canReorderTags({ text, tags }: HeadSyntax): boolean {
  const hasRemark = /^[ \t]*;/.test(text.slice(tags.at(-1)?.end));
  return (
    tags.every(
      (tag, index) => index === 0 || /^[\t-\r ]*$/.test(text.slice(tags[index - 1].end, tag.start)),
    ) &&
    new Set(tags.map(({ name }) => name)).size === tags.length &&
    !hasRemark
  );
}

/** The number that each move is due, unless the written ones are evidence of a slip and must stay. */
export function numbererFor({
  syntax,
  replay,
}: Game): ((node: MoveNode, followsBreak: boolean) => string) | undefined {
  if (!replay || replay.failures.length > 0 || replay.wrongNumbers.length > 0) return undefined;
  const repeatCount = numberRuns(syntax).reduce(
    (sum, { numbers, isRepeat }) => sum + (isRepeat ? numbers.length - 1 : 0),
    0,
  );
  // Any other number with no move after it may be a year or a remark.
  if (
    syntax.tokens.filter(({ kind }) => kind === "number").length - repeatCount >
    syntax.moves.filter((node) => node.number).length
  )
    return undefined;
  return numbererOf(syntax, replay.start);
}

/** Whether a suffix is surely a move's. After a number or another glyph, ? may stand for an unknown move. */
export function followsMove(tokens: readonly Token[], index: number): boolean {
  const kind = tokens[index - 1]?.kind;
  return kind === "move" || kind === "comment" || kind === "symbol";
}
