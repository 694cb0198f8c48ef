// How unlikely it is that one spelling was written or read as another. Costs are negative natural logarithms.

/** A slip of one character, with nothing to recommend it. */
export const OTHER_OF_KIND = 6.8;
export const NEIGHBOUR = 6.2;
const OTHER_KIND = 9;
const LOST_OR_ADDED = 7.8;
const ILLEGIBLE = 1;

const PAIRS: [cost: number, pairs: string][] = [
  // A scanner's. What comes of these is seldom a move at all, so they need not be dear.
  [3, "1l 1I 1i 1| 5S 5s B8 6b 6G g9 gq 0O oO 2Z 2z"],
  // Handwriting confuses shapes more than neighbours.
  [4.6, "ce"],
  [5.3, "cd cg ac bh 35 67 27 BN"],
  [6, "ad ag ae bd 17 38 56 68 KR BR"],
];

const PAIR_COSTS = new Map(
  PAIRS.flatMap(([cost, pairs]) =>
    pairs
      .split(" ")
      .flatMap(([one, other]) => [one + other, other + one].map((pair) => [pair, cost] as const)),
  ),
);

const KINDS = [/[a-l]/, /[1-9]/, /\p{Lu}/u];
const kindOf = (letter: string): number => KINDS.findIndex((kind) => kind.test(letter));

function substitutionCost(written: string, real: string): number {
  if (written === real) return 0;
  if (written === "?") return ILLEGIBLE;
  const known = PAIR_COSTS.get(written + real);
  if (known !== undefined) return known;
  if (written.toLowerCase() === real.toLowerCase()) return 4;
  const kind = kindOf(real);
  if (kind !== kindOf(written)) return OTHER_KIND;
  const [one, other] = [written, real].map((letter) => letter.charCodeAt(0) - (kind === 0 ? 97 : 49));
  return kind < 2 && (Math.abs(one - other) === 1 || one + other === 7) ? NEIGHBOUR : OTHER_OF_KIND;
}

const substitutions = new Map<number, number>();

/** Takes character codes. */
export function substitution(written: number, real: number): number {
  const key = (written << 16) | real;
  let cost = substitutions.get(key);
  if (cost === undefined)
    substitutions.set(
      key,
      (cost = substitutionCost(String.fromCharCode(written), String.fromCharCode(real))),
    );
  return cost;
}

const row = new Float64Array(64);

export function spellingCost(written: string, real: string): number {
  const length = Math.min(real.length, row.length - 1);
  for (let at = 0; at <= length; at++) row[at] = at * LOST_OR_ADDED;
  for (let index = 0; index < written.length; index++) {
    const code = written.charCodeAt(index);
    // One blot may hide less than it seems to.
    const added = written[index] === "?" ? 3 * ILLEGIBLE : LOST_OR_ADDED;
    let diagonal = row[0];
    row[0] += added;
    for (let at = 1; at <= length; at++) {
      const replaced = diagonal + substitution(code, real.charCodeAt(at - 1));
      diagonal = row[at];
      row[at] = Math.min(replaced, diagonal + added, row[at - 1] + LOST_OR_ADDED);
    }
  }
  return row[length];
}
