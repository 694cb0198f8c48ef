import { lastPassing } from "../text/span";
import { type GameSyntax, type MoveNode, previousMove, type Token } from "./syntax";

export const isMove = (token: Token | undefined): token is MoveNode => token?.kind === "move";

/** The index of the last token that starts at or before the offset, or -1. */
export function tokenIndexAt({ tokens }: GameSyntax, offset: number): number {
  return lastPassing(tokens.length, (index) => tokens[index].start <= offset);
}

/** The token under the character at the offset. */
export function tokenAt(syntax: GameSyntax, offset: number): Token | undefined {
  const token: Token | undefined = syntax.tokens[tokenIndexAt(syntax, offset)];
  return token && offset < token.end ? token : undefined;
}

/** Where a cursor stands in the tree of moves. */
export interface MovePlace {
  /** The move that it is on or after, in its own line. */
  after?: MoveNode;
  /** At the head of a variation, the move that the variation stands in for. */
  instead?: MoveNode;
}

/** The last move that has been played at a place. */
export const lastPlayedAt = ({ after, instead }: MovePlace): MoveNode | undefined =>
  after ?? (instead && previousMove(instead));

/** Looks back from a token for the move that it follows, passing over closed variations. */
export function placeAfterToken({ tokens, variations }: GameSyntax, last: number): MovePlace {
  let depth = 0;
  const closes = new Set(variations.map((line) => line.close));
  for (let index = last; index >= 0; index--) {
    const token = tokens[index];
    if (closes.has(token)) depth++;
    else if (token.kind === "open" && depth-- === 0)
      return { instead: variations.find((line) => line.open === token)?.replaces };
    else if (depth === 0 && isMove(token)) return { after: token };
  }
  return {};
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
