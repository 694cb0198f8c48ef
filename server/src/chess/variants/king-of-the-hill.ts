import { COLORS } from "../piece";
import { type Variant, WINS } from "../variant";
import { standard } from "./standard";

const HILL = ["d4", "e4", "d5", "e5"].map((name) => standard.geometry.squareNamed(name));

export const kingOfTheHill: Variant = {
  ...standard,
  name: "King of the Hill",
  aliases: ["koth"],
  ending({ kings }) {
    const winner = COLORS.find((color) => HILL.includes(kings[color]));
    return winner === undefined
      ? undefined
      : { cause: "a king's arrival in the centre", result: WINS[winner] };
  },
};
