import type { Square } from "../geometry";
import { type Color, COLORS, EMPTY, opposite, PAWN, pieceOf } from "../piece";
import type { Position } from "../position";
import type { Variant } from "../variant";

/** A pawn's long first step. */
interface Leap {
  from: Square;
  to: Square;
  crossed: Square[];
}

/** Every long step that a side's pawns could ever take. */
export function leapsOf({ geometry, pawns }: Variant, color: Color): Leap[] {
  const leaps: Leap[] = [];
  for (const from of geometry.squares) {
    if (!pawns.risksEnPassant[color][from]) continue;
    for (const step of pawns.pushes[color]) {
      const crossed = [from + step];
      while (crossed.length < pawns.range[color][from]) {
        const to = from + step * (crossed.length + 1);
        if (geometry.emptyBoard[to] !== EMPTY) break;
        leaps.push({ from, to, crossed: [...crossed] });
        crossed.push(to);
      }
    }
  }
  return leaps;
}

/** The squares that an en passant field names. Among hexagons: the crossed ones and, where those leave doubt, the pawn's. */
export function squaresInField({ geometry }: Variant, text: string): Square[] {
  const names =
    geometry.shape !== "square" && /^(?:[a-z]\d{1,2}){1,3}$/.test(text)
      ? (text.match(/[a-z]\d+/g) ?? [])
      : [text];
  return names.map((name) => geometry.squareNamed(name));
}

export function fitsField(leap: Leap, squares: Square[]): boolean {
  const isInLeap = (square: Square): boolean => leap.crossed.includes(square) || square === leap.to;
  return (
    leap.crossed.includes(squares[0]) && squares.every(isInLeap) && new Set(squares).size === squares.length
  );
}

/** Whether the text is "-" or names squares that some pawn could step over, whatever the position. */
export function isEnPassantField(variant: Variant, text: string): boolean {
  if (text === "-") return true;
  const squares = squaresInField(variant, text);
  return COLORS.some((color) => leapsOf(variant, color).some((leap) => fitsField(leap, squares)));
}

/** The long steps that the waiting side can just have taken, going by the board alone. */
export function possibleLeaps(position: Position): Leap[] {
  const { board } = position;
  const waiting = opposite(position.turn);
  return leapsOf(position.variant, waiting).filter(
    ({ from, to, crossed }) =>
      board[to] === pieceOf(waiting, PAWN) && [from, ...crossed].every((square) => board[square] === EMPTY),
  );
}

/** Gives the position its en passant right, if the board allows it. */
export function readEnPassantField(position: Position, text: string): void {
  const squares = squaresInField(position.variant, text);
  const leap = squares[0]
    ? possibleLeaps(position).find((candidate) => fitsField(candidate, squares))
    : undefined;
  if (!leap) return;
  position.leapingPawn = leap.to;
  position.leapOrigin = leap.from;
}

/** As the standard asks, the square is written whether or not a capture is possible. */
export function writeEnPassantField(position: Position): string {
  const squares = position.enPassantSquares();
  if (squares.length === 0) return "-";
  const isInDoubt = possibleLeaps(position).some(
    (leap) => leap.to !== position.leapingPawn && fitsField(leap, squares),
  );
  if (isInDoubt) squares.push(position.leapingPawn);
  return squares.map((square) => position.geometry.nameOf(square)).join("");
}

export const fieldOfLeap = (position: Position, { from, to }: Leap): string =>
  writeEnPassantField(Object.assign(position.clone(), { leapingPawn: to, leapOrigin: from }));
