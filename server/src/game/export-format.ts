// What the standard's export format asks for. The formatter writes it, and the strict rules check it.
import type { GameSyntax, MoveNode, Tag, Token } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import type { Game } from "./game";
import { numbererOf } from "./numbering";

function placeOf({ name }: Tag): number {
  const place = ROSTER.findIndex((rosterName) => rosterName === name);
  return place < 0 ? ROSTER.length : place;
}

/** The roster, then the others in ASCII order. */
export const inExportOrder = (tags: readonly Tag[]): Tag[] =>
  tags.toSorted((a, b) => placeOf(a) - placeOf(b) || Number(a.name > b.name) - Number(a.name < b.name));

/** A comment among the tags would lose its tag, and a name that comes twice may be a second game's. */
export function canReorderTags({ text, tags, tokens }: GameSyntax): boolean {
  const first = tokens.indexOf(tags[0]);
  const next: Token | undefined = tokens[first + tags.length];
  const hasRemark = next?.kind === "line-comment" && !/[\r\n]/.test(text.slice(tags.at(-1)?.end, next.start));
  return (
    tags.every((tag, index) => tokens[first + index] === tag) &&
    new Set(tags.map(({ name }) => name)).size === tags.length &&
    !hasRemark
  );
}

/** Whether Black's move needs its number after this token. */
export const interruptsMoves = ({ kind }: Token): boolean =>
  kind !== "move" && kind !== "number" && kind !== "dots" && kind !== "space";

/** The number that each move is due, unless the written ones are evidence of a slip and must stay. */
export function numbererFor({
  syntax,
  replay,
}: Game): ((node: MoveNode, isInterrupted: boolean) => string) | undefined {
  if (!replay || replay.failures.length > 0 || replay.wrongNumbers.length > 0) return undefined;
  // A number with no move after it may be a year or a remark.
  if (
    syntax.tokens.filter(({ kind }) => kind === "number").length >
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
