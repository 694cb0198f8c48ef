import { namesOf } from "../../../chess/illegal/why-illegal";
import { COLOR_NAMES, COLORS, KING, pieceOf } from "../../../chess/piece";
import { listOf } from "../../../text/wording";
import { type FenRule, SKIPPED } from "../../rule";
import { letterOn, startOf } from "./squares";

export const fenKingCount: FenRule = {
  name: "fen-king-count",
  level: "error",
  passes: "Each side has its king",
  finds:
    "A side with no king, or with more than one. A diagram without kings is still drawn: silence the rule for it with `arbiter-ignore`.",
  example: "8/8/8/3p4/3P4/8/8/4K3 w - - 0 1",
  checkFen(fen) {
    const { position } = fen;
    if (!position || !fen.variant.hasRoyalKings) return SKIPPED;
    const sides = COLORS.map((color) => ({
      color,
      kings: position.squaresOf(color, KING),
      due: startOf(fen).squaresOf(color, KING).length - (position.pockets?.[pieceOf(color, KING)] ?? 0),
    }));
    const wrong = sides.filter(({ kings, due }) => kings.length !== due);
    const hasExploded =
      fen.variant.limits.kingsExplode &&
      wrong.length === 1 &&
      wrong[0].kings.length === 0 &&
      wrong[0].color === position.turn;
    if (wrong.length === 0 || hasExploded) return undefined;
    const squares = wrong.flatMap(({ kings }) => kings);
    const faults = wrong.map(({ color, kings, due }) => {
      const count =
        kings.length === 0
          ? "no king"
          : `${kings.length > 1 ? "kings" : "a king"} on ${namesOf(position, kings)}`;
      return `${COLOR_NAMES[color]} has ${count}${kings.length === 0 ? "" : ` but must have ${due === 0 ? "none" : "exactly one"}`}`;
    });
    return { at: letterOn(fen, squares.at(-1)), message: `${listOf(faults)}.`, squares, spoils: "all" };
  },
};
