// Files name one opening in many ways: "Sicilian", "Sicilian defence", "Sicilian Defense: Najdorf Variation".
import { allOpenings, type Opening } from "../openings/table";
import { lazy } from "../text/cached";
import { groupBy } from "../text/lists";
import { folded } from "../text/wording";
import { remembering } from "./texts";

const SHORT_NAMES: Partial<Record<string, string>> = {
  qga: "queensgambitaccepted",
  qgd: "queensgambitdeclined",
  kga: "kingsgambitaccepted",
  kgd: "kingsgambitdeclined",
};

const headOf = (name: string): string => name.split(/[:,]/)[0].trim();

function keyOf(family: string): string {
  const key = folded(family)
    .replace(/\(.*?\)|[^\p{L}\d]/gu, "")
    .replace("defence", "defense");
  return SHORT_NAMES[key] ?? key;
}

const stemOf = (key: string): string => key.replace(/(?:defense|opening|game)$/, "");

/** The families of these lines, with how many each has. The commonest first. */
const counted = (lines: Opening[]): [name: string, count: number][] =>
  Array.from(
    groupBy(lines, ({ name }) => headOf(name)),
    ([name, own]): [string, number] => [name, own.length],
  ).sort((a, b) => b[1] - a[1]);

/** A stem goes to the family with the most lines: "English" is the opening, not the defence. */
const byKey = lazy(() => {
  const families = counted(allOpenings()).map(([name]) => name);
  return new Map([
    ...families.toReversed().map((name) => [stemOf(keyOf(name)), name] as const),
    ...families.map((name) => [keyOf(name), name] as const),
  ]);
});

/** Only the codes in which one family has two thirds of the lines. */
const byCode = lazy(() => {
  const byEco = groupBy(allOpenings(), ({ eco }) => eco);
  return new Map(
    [...byEco].flatMap(([eco, lines]) => {
      const [[family, count]] = counted(lines);
      return 3 * count >= 2 * lines.length ? [[eco, family] as const] : [];
    }),
  );
});

const readName = remembering((name) => {
  const head = headOf(name);
  const key = keyOf(head);
  return { head, family: byKey().get(key) ?? byKey().get(stemOf(key)) };
});

/** The family that the name spells, or else that of the code, as for "Spanish". Failing both, the name's first part. */
export function familyOf(name: string, eco: string): string {
  const { head, family } = readName(name);
  return family ?? byCode().get(eco.slice(0, 3).toUpperCase()) ?? head;
}
