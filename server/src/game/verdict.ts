// What the board says of a game's result.
import { keyOf } from "../chess/key";
import { lacksMatingMaterial } from "../chess/material";
import { endingOf } from "../chess/movegen";
import { COLORS } from "../chess/piece";
import { DRAW, type Ending } from "../chess/variant";
import { chess960 } from "../chess/variants/chess960";
import { standard } from "../chess/variants/standard";
import type { Game } from "./game";
import { movesUpTo, walk } from "./walk";

const FIFTY_MOVES = 100;

/** Mate, stalemate or a variant's own ending, where the main line stops. */
export const finalEnding = ({ replay }: Game): Ending | undefined => replay?.end && endingOf(replay.end);

/** A draw that either player can have where the main line stops. Real games go on past these. */
export function claimableDraw({ syntax, replay }: Game): Ending | undefined {
  if (!replay?.end) return undefined;
  const { start, end } = replay;
  const draw = (cause: string): Ending => ({ cause, result: DRAW });
  const isOrthodox = end.variant === standard || end.variant === chess960;
  if (isOrthodox && COLORS.every((color) => lacksMatingMaterial(end, color)))
    return draw("insufficient material");
  const positions = [start];
  for (const { after } of walk(movesUpTo(replay, syntax.mainLine.moves.at(-1)))) positions.push(after);
  // With pockets, a position can come back after a capture.
  const recent = end.pockets ? positions : positions.slice(-end.halfmoveClock - 1);
  const key = keyOf(end);
  if (recent.filter((position) => keyOf(position) === key).length >= 3) return draw("threefold repetition");
  return end.halfmoveClock >= FIFTY_MOVES && !end.pockets ? draw("fifty moves") : undefined;
}
