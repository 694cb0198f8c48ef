import type { Analysis } from "../document/file-type";
import type { Finding, Fix } from "../lint/rule";
import { applyEdits } from "../text/span";
import { describe } from "./describe";
import { HarmTest } from "./harm";
import { Scoresheet } from "./scoresheet";
import { Search } from "./search";

const MOST_REPAIRS = 5;
/** A repair this much worse than the best is noise. */
const WIDEST_GAP = 12;

const found = new WeakMap<object, Fix[]>();

/** The best repairs for an illegal or ambiguous move, in the last step. The steps before it are pauses. */
export function* searchRepairs(analysis: Analysis, { rule, at }: Finding): Iterable<Fix[]> {
  if (analysis.kind !== "game" || (rule !== "illegal-move" && rule !== "ambiguous-move")) return;
  const { syntax, replay } = analysis;
  const failure = replay?.failures.find(({ node }) => node.start === at.start);
  if (!replay || !failure) return;
  if (!found.has(failure)) {
    const test = syntax.variations.length > 0 ? new HarmTest(syntax, replay) : undefined;
    const sheet = new Scoresheet(syntax.tokens, replay, failure);
    const search = new Search(sheet);
    yield* search.run();
    const ranked = search.ranked().filter(({ score }, _, [best]) => score - best.score < WIDEST_GAP);
    const repairs = new Map<string, { fix: Fix; harms: boolean }>();
    for (const candidate of ranked.slice(0, 3 * MOST_REPAIRS)) {
      const fix = describe(sheet, candidate);
      const text = applyEdits(replay.text, fix.edits);
      if (repairs.has(text)) continue;
      const allowed = replay.failures.length - (candidate.reach === sheet.entries.length ? 1 : 0);
      const harms = test?.harms(sheet.entries[candidate.index].node, fix.edits, allowed) ?? false;
      repairs.set(text, {
        harms,
        fix: harms ? { ...fix, title: fix.title.replace(/\)$/, ", but another line does not)") } : fix,
      });
      yield [];
    }
    const best = [...repairs.values()].sort((a, b) => Number(a.harms) - Number(b.harms));
    found.set(
      failure,
      best.slice(0, MOST_REPAIRS).map(({ fix }) => fix),
    );
  }
  yield found.get(failure) ?? [];
}

export const repairsFor = (analysis: Analysis, finding: Finding): Fix[] =>
  [...searchRepairs(analysis, finding)].flat();
