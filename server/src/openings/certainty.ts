import { standard } from "../chess/variants/standard";
import { doubtOf } from "../game/doubt";
import { type GameHead, hasMoves } from "../game/game";
import { wasPlayed } from "../game/walk";
import { OPENING_PLIES } from "./table";

/** Whether the tags can be trusted, and the main line for as long as it may reach a named position. */
export function isOpeningCertain(game: GameHead): boolean {
  const { tags, moves } = doubtOf(game);
  if (game.variant !== standard || tags) return false;
  if (!hasMoves(game)) return !moves;
  const { syntax, replay } = game;
  const opening = syntax.mainLine.moves.slice(0, OPENING_PLIES);
  const end = opening.at(OPENING_PLIES - 1)?.end ?? Infinity;
  const isMisread = moves !== undefined && moves.start < end;
  return replay !== undefined && !isMisread && opening.every((node) => wasPlayed(replay, node));
}
