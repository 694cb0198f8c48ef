import {
  fitsField,
  isEnPassantField,
  leapsOf,
  possibleLeaps,
  squaresInField,
} from "../../../chess/fen/en-passant";
import type { Fen } from "../../../chess/fen/fen";
import type { Field } from "../../../chess/fen/fields";
import { piecesOn } from "../../../chess/illegal/why-illegal";
import { NULL_MOVE } from "../../../chess/move";
import { COLOR_NAMES, EMPTY, opposite, PAWN, pieceOf } from "../../../chess/piece";
import type { Position } from "../../../chess/position";
import { replace } from "../../../text/span";
import { choice, type FenRule, type Problem, SKIPPED } from "../../rule";
import { enPassantFixes } from "./en-passant-edits";
import { switchTurn } from "./squares";

function whyNoLeap(fen: Fen, position: Position, field: Field): Problem {
  const { board, geometry, variant, turn } = position;
  const squares = squaresInField(variant, field.text);
  const leap = leapsOf(variant, opposite(turn)).find((candidate) => fitsField(candidate, squares));
  const [mover, waiting] = [COLOR_NAMES[turn], COLOR_NAMES[opposite(turn)]];
  const fitsOtherSide = possibleLeaps(position.after(NULL_MOVE)).some((candidate) =>
    fitsField(candidate, squares),
  );
  const problem: Problem = {
    at: field,
    message: `En passant on ${field.text} means that ${mover} has just moved, but it is ${mover}'s turn.`,
    squares,
    spoils: fitsOtherSide ? "all" : "pawn-captures",
    fixes: () => [...(fitsOtherSide ? switchTurn(fen) : []), ...enPassantFixes(fen, field)],
  };
  if (!leap) return problem;
  const inTheWay = [leap.from, ...leap.crossed].filter((square) => board[square] !== EMPTY);
  const hasPawn = board[leap.to] === pieceOf(opposite(turn), PAWN);
  const step = `a pawn has just stepped from ${geometry.nameOf(leap.from)} to ${geometry.nameOf(leap.to)}`;
  const but = hasPawn
    ? `that is ruled out by ${piecesOn(position, inTheWay)}`
    : `${waiting} has no pawn there`;
  return {
    ...problem,
    message: `En passant on ${field.text} means that ${step}, but ${but}.`,
    squares: hasPawn ? inTheWay : [...squares, leap.to],
  };
}

export const fenEnPassantSquare: FenRule = {
  name: "fen-en-passant-square",
  level: "error",
  passes: "Any en passant square fits the position",
  finds:
    "An en passant square that does not fit the side to move, the pawns or the halfmove clock. It is valid whether or not a capture is possible, and so is `-`.",
  fix: "Choice: correct or clear the square, switch the side to move, or set the clock to 0.",
  example: "4k3/8/8/2pP4/8/8/8/4K3 w - c6 4 9",
  fixed: "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 9",
  checkFen(fen) {
    const { position, fields } = fen;
    const { enPassant, clock } = fields;
    if (!position || !fen.knowsTurn || !enPassant || !isEnPassantField(fen.variant, enPassant.text))
      return SKIPPED;
    if (enPassant.text === "-") return undefined;
    if (!position.leapingPawn) return whyNoLeap(fen, position, enPassant);
    if (!clock || position.halfmoveClock === 0) return undefined;
    return {
      at: enPassant,
      message: `En passant on ${enPassant.text} means that a pawn has just moved, so the halfmove clock must be 0 and not ${clock.text}.`,
      squares: position.enPassantSquares(),
      fixes: () => [
        choice("Set the halfmove clock to 0", replace(clock, "0")),
        ...enPassantFixes(fen, enPassant),
      ],
    };
  },
};
