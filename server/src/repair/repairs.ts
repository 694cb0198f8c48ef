import type { Analysis } from "../document/file-type";
import type { Finding, Fix } from "../lint/rule";
import { applyEdits } from "../text/span";
import { finished, type Task } from "../text/task";
import { describe } from "./describe";
import { HarmTest } from "./harm";
import { Scoresheet } from "./scoresheet";
import { Search } from "./search";
import { readingsOfWord, rivalFixes, tieNote } from "./sheet-fixes";

const MOST_REPAIRS = 5;
/** A repair this much worse than the best is noise. */
const WIDEST_GAP = 12;

const found = new WeakMap<object, Fix[]>();

/** As a score. */
const TIED = 0.3;
/** A word that is no move gets one of these, or makes the next move get one. */
const UNREAD_RULES = ["unexpected-text", "nonstandard-symbol", "wrong-move-number"];

/** The best repairs for a finding about a move. */
export function* searchRepairs(analysis: Analysis, { rule, at }: Finding): Task<Fix[]> {
  if (analysis.kind !== "game") return [];
  if (rule === "doubtful-move") return yield* rivalFixes(analysis, at.start);
  if (UNREAD_RULES.includes(rule)) return (yield* readingsOfWord(analysis, at)) ?? [];
  if (rule !== "illegal-move" && rule !== "ambiguous-move") return [];
  const { syntax, replay } = analysis;
  const failure = replay?.failures.find(({ node }) => node.start === at.start);
  if (!replay || !failure) return [];
  const unread =
    failure.node.line.depth === 0 && (yield* readingsOfWord(analysis, { start: 0, end: at.end }));
  if (unread) return unread;
  if (!found.has(failure)) {
    const test = syntax.variations.length > 0 ? new HarmTest(syntax, replay) : undefined;
    const sheet = new Scoresheet(syntax.tokens, replay, failure);
    const search = new Search(sheet);
    yield* search.run();
    const ranked = search.ranked().filter(({ score }, _, [best]) => score - best.score < WIDEST_GAP);
    const repairs = new Map<string, { fix: Fix; harms: boolean; score: number }>();
    for (const candidate of ranked.slice(0, 3 * MOST_REPAIRS)) {
      const fix = describe(sheet, candidate);
      const text = applyEdits(replay.text, fix.edits);
      if (repairs.has(text)) continue;
      const allowed = replay.failures.length - (candidate.reach === sheet.entries.length ? 1 : 0);
      const harms = test?.harms(sheet.entries[candidate.index].node, fix.edits, allowed) ?? false;
      repairs.set(text, {
        harms,
        score: candidate.score,
        fix: harms ? { ...fix, title: fix.title.replace(/\)$/, ", but another line does not)") } : fix,
      });
      yield;
    }
    const best = [...repairs.values()].sort((a, b) => Number(a.harms) - Number(b.harms));
    const offered = best.slice(0, MOST_REPAIRS);
    const tied = offered.filter(
      ({ harms, score }) => harms === best[0].harms && score - best[0].score < TIED,
    );
    const withTie = (fix: Fix): Fix => ({
      ...fix,
      title: fix.title.replace(/\)$/, `; ${tieNote(tied.length - 1)})`),
    });
    found.set(
      failure,
      offered.map((one) => (tied.length > 1 && tied.includes(one) ? withTie(one.fix) : one.fix)),
    );
  }
  return found.get(failure) ?? [];
}

export const repairsFor = (analysis: Analysis, finding: Finding): Fix[] =>
  finished(searchRepairs(analysis, finding));
