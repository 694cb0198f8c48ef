// Setting up a position, one step at a time. Any arrangement is allowed: the checklist judges it.
import { readEnPassantField, writeEnPassantField } from "../chess/fen/en-passant";
import { type Fen, readFen, startPosition, writeFen } from "../chess/fen/fen";
import { dropStaleRights, rightsOf } from "../chess/fen/rights";
import { NO_SQUARE, type Square } from "../chess/geometry";
import { BLACK, EMPTY, KING, type Piece, pieceOfLetter, roleOf, WHITE } from "../chess/piece";
import { Position, rightOf } from "../chess/position";
import type { FenEdit } from "../protocol";

const MOST_IN_POCKET = 64;

/** No text is an empty board. Text that cannot be drawn has no position, so that a click cannot overwrite it. */
export const positionToSetUp = ({ source, variant, position }: Fen): Position | undefined =>
  source === "" ? new Position(variant) : position;

/** A king is in hand only where pieces start there, and not where they get there by capture. */
export const canBeHeld = ({ pockets, variant }: Position, piece: Piece): boolean =>
  pockets !== undefined && piece !== EMPTY && !(roleOf(piece) === KING && variant.limits.sharesMaterial);

function place({ board, marks }: Position, square: Square, piece: Piece, mark = 0): boolean {
  if (square === NO_SQUARE) return false;
  board[square] = piece;
  if (marks) marks[square] = mark;
  return true;
}

function move(position: Position, from: Square, to: Square): boolean {
  const piece = position.board[from];
  if (from === NO_SQUARE || from === to || piece === EMPTY) return false;
  return place(position, to, piece, position.marks?.[from]) && place(position, from, EMPTY);
}

function setRight(position: Position, letter: string, isOn: boolean): boolean {
  const right = rightsOf(position).find(({ text }) => text === letter);
  if (!right?.isPossible) return false;
  position.castlingRooks[rightOf(right.color, right.wing)] = isOn ? right.rook : NO_SQUARE;
  return true;
}

/** Leaves no right if the board does not allow this one. */
function setEnPassant(position: Position, field: string): boolean {
  position.leapingPawn = NO_SQUARE;
  readEnPassantField(position, field);
  if (position.leapingPawn !== NO_SQUARE) position.halfmoveClock = 0;
  return field === "-" || position.leapingPawn !== NO_SQUARE;
}

function setPocket(position: Position, piece: Piece, count: number): boolean {
  if (!position.pockets || !canBeHeld(position, piece)) return false;
  position.pockets[piece] = Math.max(0, Math.min(count, MOST_IN_POCKET));
  return true;
}

/** False if the edit cannot be made. */
function change(position: Position, edit: Exclude<FenEdit, { type: "clear" | "start" }>): boolean {
  const named = (name: string): Square => position.geometry.squareNamed(name);
  switch (edit.type) {
    case "put": {
      const piece = pieceOfLetter(edit.piece);
      return piece !== EMPTY && place(position, named(edit.square), piece);
    }
    case "move":
      return move(position, named(edit.from), named(edit.to));
    case "remove":
      return place(position, named(edit.square), EMPTY);
    case "turn":
      position.turn = edit.turn === "b" ? BLACK : WHITE;
      return true;
    case "castling":
      return setRight(position, edit.right, edit.isOn);
    case "enPassant":
      return setEnPassant(position, edit.square);
    case "pocket":
      return setPocket(position, pieceOfLetter(edit.piece), edit.count);
  }
}

function edited(fen: Fen, edit: FenEdit): Position | undefined {
  if (edit.type === "clear") return new Position(fen.variant);
  if (edit.type === "start") return startPosition(fen.variant);
  const position = positionToSetUp(fen)?.clone();
  if (!position || !change(position, edit)) return undefined;
  position.refresh();
  dropStaleRights(position);
  setEnPassant(position, writeEnPassantField(position));
  return position;
}

/** The FEN is written afresh, with all its fields and only the rights that the new board allows. */
export function editFen(fen: Fen, edit: FenEdit): Fen {
  const position = edited(fen, edit);
  return position ? readFen(fen.variant, writeFen(position)) : fen;
}
