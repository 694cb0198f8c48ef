import type { Severity } from "../../lint/rule";
import type { Reported } from "../../operations/reported";
import type { Tally } from "../../operations/repeats";

export interface Totals {
  files: number;
  games: number;
  positions: number;
  fixes: number;
  bySeverity: Record<Severity, number>;
}

/** An output format. It returns its text piece by piece, so that nothing is kept. */
export interface ReportFormat {
  start(): string;
  add(file: string, finding: Reported): string;
  /** For a format that shows only so many warnings or hints of a rule. `count` takes some of the rest at once. */
  repeats?: { most: number; count(folded: Tally): void };
  finish(totals: Totals): string;
}
