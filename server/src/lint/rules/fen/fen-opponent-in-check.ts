import { piecesOn } from "../../../chess/illegal/why-illegal";
import { COLOR_NAMES, opposite } from "../../../chess/piece";
import { type FenRule, SKIPPED } from "../../rule";
import { checkersOf } from "./checkers";
import { switchTurn } from "./squares";

export const fenOpponentInCheck: FenRule = {
  name: "fen-opponent-in-check",
  level: "error",
  passes: "The side that is waiting is not in check",
  finds: "A king left in check by the side that has just moved.",
  fix: "Choice: switch the side to move.",
  example: "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1",
  fixed: "4k3/8/8/8/8/8/4R3/4K3 b - - 0 1",
  checkFen(fen) {
    const { position, fields } = fen;
    if (!position || !fields.turn || !fen.knowsTurn) return SKIPPED;
    const waiting = opposite(position.turn);
    const king = position.kings[waiting];
    if (!king) return SKIPPED;
    const checkers = checkersOf(position, waiting);
    if (checkers.length === 0) return undefined;
    return {
      at: fields.turn,
      message: `It is ${COLOR_NAMES[position.turn]}'s turn, but ${COLOR_NAMES[waiting]}'s king on ${position.geometry.nameOf(king)} is in check from ${piecesOn(position, checkers)}.`,
      squares: [king, ...checkers],
      spoils: "all",
      fixes: () => (position.inCheck ? [] : switchTurn(fen)),
    };
  },
};
