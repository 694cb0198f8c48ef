import type { Fen } from "../../../chess/fen/fen";
import { namesOf } from "../../../chess/illegal/why-illegal";
import {
  type Color,
  COLOR_NAMES,
  colorOf,
  COLORS,
  EMPTY,
  pieceOf,
  type Role,
  roleOf,
} from "../../../chess/piece";
import type { Position } from "../../../chess/position";
import { listOf } from "../../../text/wording";
import { type RowResult, SKIPPED } from "../../rule";
import { letterOn, startOf } from "./squares";

function countOn({ board, geometry }: Position, colors: readonly Color[], roles: readonly Role[]): number {
  let count = 0;
  for (const square of geometry.squares) {
    const piece = board[square];
    if (piece !== EMPTY && colors.includes(colorOf(piece)) && roles.includes(roleOf(piece))) count++;
  }
  return count;
}

/** Fails if a side has more men of these roles than it starts with. Where men change sides, both count as one. */
export function checkCount(fen: Fen, noun: string, roles: readonly Role[]): RowResult {
  const { position } = fen;
  if (!position) return SKIPPED;
  const groups = fen.variant.limits.sharesMaterial ? [COLORS] : COLORS.map((color) => [color]);
  const over = groups
    .map((colors) => {
      let inHand = 0;
      for (const color of colors)
        for (const role of roles) inHand += position.pockets?.[pieceOf(color, role)] ?? 0;
      return {
        colors,
        count: countOn(position, colors, roles) + inHand,
        most: countOn(startOf(fen), colors, roles),
      };
    })
    .filter(({ count, most }) => count > most)
    .map(({ colors, count, most }) => ({
      name: colors.length > 1 ? "The game" : COLOR_NAMES[colors[0]],
      found: colors.flatMap((color) => roles.flatMap((role) => position.squaresOf(color, role))),
      count,
      most,
    }));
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
