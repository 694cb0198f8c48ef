import type { Fen } from "../chess/fen";
import type { Square } from "../chess/geometry";
import { type Color, COLOR_NAMES, COLORS } from "../chess/piece";
import type { Position } from "../chess/position";
import { listOf } from "../text/wording";
import { letterOn, namesOf, startOf } from "./fen-squares";
import { type RowResult, SKIPPED } from "./rule";

/** Fails if a side has more of something than it starts with. */
export function checkCount(
  fen: Fen,
  noun: string,
  find: (position: Position, color: Color) => Square[],
): RowResult {
  const { position } = fen;
  if (!position) return SKIPPED;
  const sides = COLORS.map((color) => ({
    name: COLOR_NAMES[color],
    found: find(position, color),
    most: find(startOf(fen), color).length,
  }));
  const over = sides.filter(({ found, most }) => found.length > most);
  if (over.length === 0) return undefined;
  const faults = over.map(
    ({ name, found, most }) =>
      `${name} has ${found.length} ${noun} (on ${namesOf(position, found)}) but starts with only ${most}`,
  );
  return {
    at: letterOn(fen, undefined),
    message: `${listOf(faults)}.`,
    squares: over.flatMap(({ found }) => found),
  };
}
