import { indexAt, type Span } from "../text/span";
import { type GameSyntax, type MoveNode, previousMove, type Token } from "./syntax";

export const isMove = (token: Token | undefined): token is MoveNode => token?.kind === "move";

/** The index of the last token that starts at or before the offset, or -1. */
export const tokenIndexAt = ({ tokens }: GameSyntax, offset: number): number => indexAt(tokens, offset);

/** The tokens that start in a span. */
export const tokensIn = (syntax: GameSyntax, { start, end }: Span): Token[] =>
  syntax.tokens.slice(tokenIndexAt(syntax, start - 1) + 1, tokenIndexAt(syntax, end - 1) + 1);

/** The token under the character at the offset. */
export function tokenAt(syntax: GameSyntax, offset: number): Token | undefined {
  const token: Token | undefined = syntax.tokens[tokenIndexAt(syntax, offset)];
  return token && offset < token.end ? token : undefined;
}

/** Where a cursor stands in the tree of moves. */
interface MovePlace {
  /** The move that it is on or after, in its own line. */
  after?: MoveNode;
  /** At the head of a variation, the move that the variation stands in for. */
  instead?: MoveNode;
}

/** The last move that has been played at a place. */
export const lastPlayedAt = ({ after, instead }: MovePlace): MoveNode | undefined =>
  after ?? (instead && previousMove(instead));

/** The move that a token follows in its own line, past closed variations. */
export function placeAfterToken({ tokens, variations, mainLine }: GameSyntax, last: number): MovePlace {
  if (last < 0) return {};
  const at = tokens[last].start;
  const variation = variations.findLast(
    ({ open, close }) => open && open.start <= at && (!close || close.start > at),
  );
  const { moves } = variation ?? mainLine;
  const ply = indexAt(moves, at);
  if (ply >= 0) return { after: moves[ply] };
  return variation ? { instead: variation.replaces } : {};
}

/** A cursor on a move's number counts as on the move, and one just inside a `)` as still in the variation. */
export function placeAt(syntax: GameSyntax, offset: number): MovePlace {
  const { tokens } = syntax;
  let index = tokenIndexAt(syntax, offset);
  const token: Token | undefined = tokens[index];
  if (
    token?.start === offset &&
    (token.kind === "close" || (token.kind === "open" && tokens[index - 1]?.end === offset))
  )
    index--;
  else if (token?.kind === "number" && isMove(tokens[index + 1])) index++;
  return placeAfterToken(syntax, index);
}
