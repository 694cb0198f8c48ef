import type { Severity } from "../../lint/rule";
import type { Reported } from "../../operations/reported";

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
  finish(totals: Totals): string;
}
