import { editsOf } from "../lint/fixing";
import { silencing } from "../lint/silencing";
import type { LineTable } from "../text/lines";
import type { Edit } from "../text/span";
import { type Placed, placed, type Range } from "./finding-store";
import type { OpenFile } from "./open-file";

export interface PlacedEdit {
  range: Range;
  newText: string;
}

export const placedEdits = (edits: readonly Edit[], lines: LineTable): PlacedEdit[] =>
  edits.map((edit) => ({ range: lines.rangeOf(edit), newText: edit.text }));

export interface QuickFix {
  title: string;
  edits: PlacedEdit[];
  isPreferred: boolean;
  /** It hides the finding instead of mending it. */
  silences: boolean;
  finding: Placed;
}

/** A selection can cover a whole database, and a menu cannot. */
const MOST_ENTRIES = 20;
const MOST_FINDINGS = 20;

export function quickFixes(file: OpenFile, range: Range): QuickFix[] {
  return file.document
    .entriesIn(range.start, range.end)
    .slice(0, MOST_ENTRIES)
    .flatMap((entry) => {
      const lines = entry.lines();
      const [start, end] = [lines.offsetOf(range.start), lines.offsetOf(range.end)];
      const findings = file.lint(entry).filter(({ at }) => at.start <= end && at.end >= start);
      const silenced = new Set<string>();
      return findings.slice(0, MOST_FINDINGS).flatMap((finding) => {
        const silencer = silenced.has(finding.rule)
          ? undefined
          : silencing(file.analysisOf(entry), finding.rule);
        silenced.add(finding.rule);
        return [...(finding.fixes?.() ?? []), ...(silencer ? [silencer] : [])].map((fix) => ({
          silences: fix === silencer,
          title: fix.title,
          edits: placedEdits(editsOf(fix, entry.text, file.lineEnd), lines),
          isPreferred: fix.isSafe,
          finding: placed(finding, lines),
        }));
      });
    });
}
