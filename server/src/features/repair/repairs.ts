import type { Analysis } from "../../analysis/file-type";
import type { Finding, Fix } from "../../lint/rule";
import { describe } from "./describe";
import { Scoresheet } from "./scoresheet";
import { Search } from "./search";

const MOST_REPAIRS = 5;
/** A repair this much worse than the best is noise. */
const WIDEST_GAP = 12;

const found = new WeakMap<object, Fix[]>();

/** The best repairs for an illegal or ambiguous move, in the last step. The steps before it are pauses. */
export function* repairing(analysis: Analysis, { rule, at }: Finding): Iterable<Fix[]> {
  const replay =
    analysis.kind === "game" && (rule === "illegal-move" || rule === "ambiguous-move")
      ? analysis.replay
      : undefined;
  const failure = replay?.failures.find(({ node }) => node.start === at.start);
  if (!replay || !failure) return;
  if (!found.has(failure)) {
    const sheet = new Scoresheet(replay, failure);
    const search = new Search(sheet);
    yield* search.run();
    const ranked = search.ranked().filter(({ score }, _, [best]) => score - best.score < WIDEST_GAP);
    const fixes = ranked.slice(0, 4 * MOST_REPAIRS).map((candidate) => describe(sheet, candidate));
    found.set(failure, [...new Map(fixes.map((fix) => [fix.title, fix])).values()].slice(0, MOST_REPAIRS));
  }
  yield found.get(failure) ?? [];
}

export const repairsFor = (analysis: Analysis, finding: Finding): Fix[] =>
  [...repairing(analysis, finding)].flat();
