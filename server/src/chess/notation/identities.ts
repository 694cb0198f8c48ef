// Some books call a rook the queen's for where it stands, and others for where it began.
import { NO_SQUARE, type Square } from "../geometry";
import { CASTLING, fromOf, kindOf, type Move, toOf } from "../move";
import { BISHOP, COLORS, KNIGHT, pieceOf, ROOK, WHITE } from "../piece";
import { type Position } from "../position";
import { type NameTest, standsOnSide } from "./description";

/** Where the rooks and knights are that began on each side. */
export class Identities {
  private constructor(private readonly sides: Readonly<Record<"Q" | "K", readonly Square[]>>) {}

  /** In a set-up position, only those on their first squares are known. */
  static at({ board, geometry }: Position): Identities {
    const atHome = (rookFile: number, knightFile: number): Square[] =>
      COLORS.flatMap((color) =>
        [ROOK, KNIGHT].flatMap((role) => {
          const square = geometry.squareAt(role === ROOK ? rookFile : knightFile, color === WHITE ? 0 : 7);
          return board[square] === pieceOf(color, role) ? [square] : [];
        }),
      );
    return new Identities({ Q: atHome(0, 1), K: atHome(7, 6) });
  }

  get key(): string {
    return `${this.sides.Q.join()} ${this.sides.K.join()}`;
  }

  after(position: Position, move: Move): Identities {
    const castling = kindOf(move) === CASTLING ? position.castlingOf(move) : undefined;
    const from = castling ? position.rookOn(castling.wing) : fromOf(move);
    const to = castling ? castling.rookTo : toOf(move);
    const moved = (squares: readonly Square[]): Square[] =>
      squares.map((square) => (square === to ? NO_SQUARE : square && square === from ? to : square));
    return new Identities({ Q: moved(this.sides.Q), K: moved(this.sides.K) });
  }

  /** By either custom. */
  readonly allow: NameTest = (position, man, square) =>
    standsOnSide(position, man, square) ||
    (man.role !== BISHOP && man.side !== undefined && this.sides[man.side].includes(square));
}
