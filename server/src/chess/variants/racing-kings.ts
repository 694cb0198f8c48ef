import { fromOf, type Move, toOf } from "../move";
import { leavesKingSafe, someMove } from "../movegen";
import { BLACK, WHITE } from "../piece";
import type { Position } from "../position";
import { DRAW, type Variant, WINS } from "../variant";
import { standard } from "./standard";

const isGoal = (square: number): boolean => standard.geometry.rankOf[square] === 7;
const givesCheck = (position: Position, move: Move): boolean => position.after(move).inCheck;

export const racingKings: Variant = {
  ...standard,
  name: "Racing Kings",
  aliases: ["racing"],
  startFen: "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
  castling: [],
  limits: { ...standard.limits, mostCheckers: 0 },
  forbids: (position, move) =>
    givesCheck(position, move) ? "giving check is not allowed in Racing Kings" : undefined,

  ending(position) {
    const [white, black] = position.kings.map(isGoal);
    if (white && black) return { cause: "a dead heat", result: DRAW };
    if (!white && !black) return undefined;
    // Black, having started second, gets one move to draw level.
    const drawsLevel = (move: Move): boolean =>
      fromOf(move) === position.kings[BLACK] &&
      isGoal(toOf(move)) &&
      leavesKingSafe(position, move) &&
      !givesCheck(position, move);
    if (white && position.turn === BLACK && someMove(position, drawsLevel)) return undefined;
    return { cause: "a king's arrival on the last rank", result: WINS[white ? WHITE : BLACK] };
  },
};
