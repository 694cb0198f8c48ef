import type { Fix } from "../../lint/rule";
import { harmlessTo } from "../../lint/safety";
import { silenceFix } from "../../lint/silencing";
import { searchRepairs } from "../../repair/repairs";
import { withLineEnds } from "../../text/edits";
import type { Range } from "../../text/lines";
import { applyEdits } from "../../text/span";
import type { OpenFile, Sliced } from "../file/open-file";
import { type PlacedEdit, placeEdits } from "../file/placed-edits";
import { clashFixes } from "./clash-fixes";
import { placeClash, type PlacedFinding, placeFinding } from "./finding-store";

export interface QuickFix {
  title: string;
  edits: PlacedEdit[];
  isPreferred: boolean;
  /** It hides the finding instead of mending it. */
  silences: boolean;
  finding: PlacedFinding;
}

/** A selection can cover a whole database, and a menu cannot. */
const MOST_ENTRIES = 20;
const MOST_FINDINGS = 20;
const MOST_SEARCHES = 3;

/** The fixes for the findings in a range, a few at a time, since the search for repairs needs pauses. */
export function* quickFixes(file: OpenFile, range: Range): Sliced<QuickFix> {
  let searchCount = 0;
  for (const entry of file.entriesIn(range).slice(0, MOST_ENTRIES)) {
    const lines = entry.lines();
    const analysis = file.analysisOf(entry);
    const [start, end] = [lines.offsetOf(range.start), lines.offsetOf(range.end)];
    const silenced = new Set<string>();
    const isHarmless = harmlessTo(
      file.type,
      entry.text,
      analysis.kind === "game" ? analysis.syntax : undefined,
    );
    for (const finding of [...file.lint(entry), ...(file.reviews.of(entry)?.current?.findings ?? [])]
      .filter(({ at }) => at.start <= end && at.end >= start)
      .slice(0, MOST_FINDINGS)) {
      const offer = (fix: Fix, silences = false): QuickFix => ({
        title: fix.title,
        edits: placeEdits(withLineEnds(fix.edits, entry.text, file.lineEnd), lines),
        isPreferred: fix.isSafe,
        silences,
        finding: placeFinding(finding, lines),
      });
      const repaired = new Set<string>();
      for (const repairs of searchCount < MOST_SEARCHES ? searchRepairs(analysis, finding) : []) {
        for (const { edits } of repairs) repaired.add(JSON.stringify(edits));
        yield repairs.map((fix) => offer(fix));
      }
      if (repaired.size > 0) searchCount++;
      yield (finding.fixes?.() ?? [])
        .filter(({ edits }) => !repaired.has(JSON.stringify(edits)))
        .filter(({ isSafe, edits }) => !isSafe || isHarmless(applyEdits(entry.text, edits)))
        .map((fix) => offer(fix));
      const silencer = silenced.has(finding.rule) ? undefined : silenceFix(analysis, finding.rule);
      silenced.add(finding.rule);
      if (silencer) yield [offer(silencer, true)];
    }
    const { compared } = file.findings;
    // A fix that deletes a game must not rest on what the other game was before an edit.
    if (compared.clashesOf(entry).length > 0) while (!file.findings.work(() => true)) yield [];
    for (const clash of compared.clashesOf(entry)) {
      const finding = placeClash(clash, entry, lines);
      if (lines.offsetOf(finding.range.start) > end || lines.offsetOf(finding.range.end) < start) continue;
      yield clashFixes(file, entry, clash).map((fix) => ({
        ...fix,
        isPreferred: false,
        silences: false,
        finding,
      }));
      const silencer = !silenced.has(finding.rule) && silenceFix(analysis, finding.rule);
      if (!silencer) continue;
      silenced.add(finding.rule);
      const edits = placeEdits(withLineEnds(silencer.edits, entry.text, file.lineEnd), lines);
      yield [{ title: silencer.title, edits, isPreferred: false, silences: true, finding }];
    }
  }
}

export interface FixAllOffer {
  title: string;
  /** Absent in the offer for all rules. */
  rule?: string;
}

/** Wider versions of the safe fixes on offer, where they would do more. */
export function fixAllOffers(file: OpenFile, fixes: QuickFix[]): FixAllOffer[] {
  const rules = [...new Set(fixes.filter((fix) => fix.isPreferred).map((fix) => fix.finding.rule))];
  const offers = rules
    .filter((rule) => file.findings.count(rule) > 1)
    .map((rule) => ({ title: `Fix every ${rule} in this file`, rule }));
  return rules.length > 0 && file.findings.count() > file.findings.count(rules[0])
    ? [...offers, { title: "Apply all safe fixes in this file" }]
    : offers;
}
