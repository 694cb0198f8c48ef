import type { Square } from "../../../chess/geometry";
import { namesOf } from "../../../chess/illegal/why-illegal";
import { BISHOP, type Color, COLOR_NAMES, COLORS, PAWN } from "../../../chess/piece";
import type { Position } from "../../../chess/position";
import { countOf, listOf } from "../../../text/wording";
import { type FenRule, SKIPPED } from "../../rule";
import { letterOn, startOf } from "./squares";

/** A side's pieces by kind. Bishops of each colour are a kind of their own, where they keep to one. */
function kindsOf(position: Position, color: Color): Square[][] {
  const { geometry, variant } = position;
  const kinds: Square[][] = [];
  for (const role of variant.promotions) {
    const squares = position.squaresOf(color, role);
    if (role !== BISHOP || !geometry.bishopsKeepShade) kinds.push(squares);
    else
      for (const shade of [0, 1, 2])
        kinds.push(squares.filter((square) => geometry.shadeOf(square) === shade));
  }
  return kinds;
}

export const fenPromotedPieces: FenRule = {
  name: "fen-promoted-pieces",
  level: "warning",
  passes: "Missing pawns account for all extra pieces",
  finds:
    "More extra pieces than missing pawns could have promoted to. A second bishop on one colour is extra.",
  example: "4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w - - 0 1",
  checkFen(fen) {
    const { position } = fen;
    if (!position || fen.variant.limits.sharesMaterial) return SKIPPED;
    const start = startOf(fen);
    const sides = COLORS.map((color) => {
      const initial = kindsOf(start, color);
      const crowded = kindsOf(position, color)
        .map((squares, kind) => ({ squares, extra: squares.length - initial[kind].length }))
        .filter(({ extra }) => extra > 0);
      return {
        color,
        squares: crowded.flatMap(({ squares }) => squares),
        extra: crowded.reduce((sum, { extra }) => sum + extra, 0),
        missing: Math.max(0, start.squaresOf(color, PAWN).length - position.squaresOf(color, PAWN).length),
      };
    }).filter(({ extra, missing }) => extra > missing);
    if (sides.length === 0) return undefined;
    const faults = sides.map(
      ({ color, squares, extra, missing }) =>
        `${COLOR_NAMES[color]}'s pieces on ${namesOf(position, squares)} need ${countOf(extra, "promotion")}, with ${missing === 0 ? "no pawn" : `only ${countOf(missing, "pawn")}`} missing`,
    );
    const squares = sides.flatMap((side) => side.squares);
    return { at: letterOn(fen, squares[0]), message: `${listOf(faults)}.`, squares };
  },
};
