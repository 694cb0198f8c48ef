// The controls for setting up a position, as plain data.
import { fieldOfLeap, possibleLeaps, writeEnPassantField } from "../chess/fen/en-passant";
import { rightsOf } from "../chess/fen/rights";
import { NO_SQUARE } from "../chess/geometry";
import { COLOR_NAMES, COLORS, letterOf, pieceOf, ROLE_NAMES, ROLES, WHITE } from "../chess/piece";
import { type Position, rightOf } from "../chess/position";
import { KINGSIDE } from "../chess/variant";
import { CELL } from "../diagram/layout";
import { PIECE_ART } from "../diagram/piece-art.generated";
import type { CastlingChoice, FenSetup, SparePiece } from "../protocol";
import { canBeHeld } from "./fen-edit";

function sparePieces(position: Position): SparePiece[] {
  return COLORS.flatMap((color) =>
    ROLES.toReversed().map((role) => {
      const piece = pieceOf(color, role);
      const letter = letterOf(piece);
      return {
        letter,
        name: `${COLOR_NAMES[color]} ${ROLE_NAMES[role]}`,
        svg: `<svg viewBox="0 0 ${CELL} ${CELL}">${PIECE_ART[letter]}</svg>`,
        inPocket: canBeHeld(position, piece) ? position.pockets?.[piece] : undefined,
      };
    }),
  );
}

function castlingChoices(position: Position): CastlingChoice[] {
  return rightsOf(position).map(({ text, color, wing, isPossible }) => ({
    right: text,
    name: `${COLOR_NAMES[color]} ${wing === KINGSIDE ? "O-O" : "O-O-O"}`,
    isOn: position.castlingRooks[rightOf(color, wing)] !== NO_SQUARE,
    isPossible,
  }));
}

export function setupControls(position: Position, knowsTurn: boolean): FenSetup {
  const turn = position.turn === WHITE ? "w" : "b";
  return {
    pieces: sparePieces(position),
    turn: knowsTurn ? turn : undefined,
    castling: castlingChoices(position),
    enPassant: writeEnPassantField(position),
    enPassantChoices: possibleLeaps(position).map((leap) => fieldOfLeap(position, leap)),
  };
}
