// The moves of an EPD operation.
import { GameFlag, GameField } from "../layout";
import { Board, BOARD_SIZE } from "./board";
import { byteAt, SPACE } from "./bytes";
import { Ending, endingOf } from "./ending";
import { fitsSign } from "./lines";
import { NO_MOVE } from "./move";
import { playSan } from "./proof";
import { report, reported } from "./report";
import { CHECKS, MATES, NOT_SAN, sanAt } from "./san";
import { startBoard } from "./start";

const BOARD = memory.data(BOARD_SIZE, 16);

/** Whether the words between single spaces are exact SAN, one after another from the start board. */
export function isLine(at: usize, end: usize, needsExactMoves: bool): bool {
  const board = changetype<Board>(BOARD);
  board.copy(startBoard());
  report(GameField.Flags, 0);
  for (let stop = at; at < end; at = ++stop) {
    while (stop < end && byteAt(stop) !== SPACE) stop++;
    const san = sanAt(at, i32(stop - at));
    if (san === NOT_SAN || playSan(board, san) === NO_MOVE) return false;
    const isMate = board.inCheck && endingOf(board) === Ending.Checkmate;
    if (!fitsSign((san & CHECKS) !== 0, board.inCheck) || !fitsSign((san & MATES) !== 0, isMate))
      return false;
  }
  return !needsExactMoves || (reported(GameField.Flags) & GameFlag.IsImprecise) === 0;
}
