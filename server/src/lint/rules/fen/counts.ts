import type { Fen } from "../../../chess/fen/fen";
import type { Square } from "../../../chess/geometry";
import { COLOR_NAMES, COLORS, pieceOf, type Role } from "../../../chess/piece";
import type { Position } from "../../../chess/position";
import { listOf } from "../../../text/wording";
import { type RowResult, SKIPPED } from "../../rule";
import { letterOn, namesOf, startOf } from "./squares";

/** Fails if a side has more men of these roles than it starts with. Where men change sides, both count as one. */
export function checkCount(fen: Fen, noun: string, roles: readonly Role[]): RowResult {
  const { position } = fen;
  if (!position) return SKIPPED;
  const groups = fen.variant.limits.sharesMaterial ? [COLORS] : COLORS.map((color) => [color]);
  const sides = groups.map((colors) => {
    const find = (where: Position): Square[] =>
      colors.flatMap((color) => roles.flatMap((role) => where.squaresOf(color, role)));
    const inHand = colors
      .flatMap((color) => roles.map((role) => position.pockets?.[pieceOf(color, role)] ?? 0))
      .reduce((a, b) => a + b);
    const found = find(position);
    return {
      name: colors.length > 1 ? "The game" : COLOR_NAMES[colors[0]],
      found,
      count: found.length + inHand,
      most: find(startOf(fen)).length,
    };
  });
  const over = sides.filter(({ count, most }) => count > most);
  if (over.length === 0) return undefined;
  const faults = over.map(
    ({ name, found, count, most }) =>
      `${name} has ${count} ${noun} (${count > found.length ? "in hand and " : ""}on ${namesOf(position, found)}) but starts with only ${most}`,
  );
  return {
    at: letterOn(fen, undefined),
    message: `${listOf(faults)}.`,
    squares: over.flatMap(({ found }) => found),
  };
}
