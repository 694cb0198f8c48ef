import { COLORS, opposite } from "../piece";
import { type Variant, WINS } from "../variant";
import { standard } from "./standard";

/** 3+3 counts the checks still needed, and +0+0 those given. */
const COUNTERS = /^(\+?)([0-3])\+([0-3])$/;

export const threeCheck: Variant = {
  ...standard,
  name: "Three-check",
  aliases: ["3check"],
  recognizes: (fields) => fields.slice(4).some((field) => COUNTERS.test(field)),
  fenExtra: {
    matches: (text, index) => index >= 4 && COUNTERS.test(text),
    read(position, text) {
      const [, isGiven, ...counts] = COUNTERS.exec(text) ?? [];
      position.checksGiven = counts.map((count) => (isGiven ? Number(count) : 3 - Number(count)));
    },
    write: ({ checksGiven }) => `+${checksGiven.join("+")}`,
  },

  afterMove(position) {
    const { turn, checksGiven } = position;
    if (position.isChecked(opposite(turn)))
      position.checksGiven = checksGiven.with(turn, checksGiven[turn] + 1);
  },

  ending({ checksGiven }) {
    const winner = COLORS.find((color) => checksGiven[color] >= 3);
    return winner === undefined ? undefined : { cause: "a third check", result: WINS[winner] };
  },
};
