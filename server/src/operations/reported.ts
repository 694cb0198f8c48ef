import type { Finding, Severity } from "../lint/rule";
import type { LineTable, Range } from "../text/lines";
import { type Excerpt, excerptAround } from "./excerpt";

/** Lines and columns count from 1. */
export interface Region {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export function regionOf({ start, end }: Range): Region {
  return {
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
}

/** A finding as the command reports it. Games count from 1. */
export interface Reported extends Region {
  game: number;
  rule: string;
  severity: Severity;
  message: string;
  excerpt: Excerpt;
  suggestions?: ReportedRepair[];
  /** For a rule over several games: its own file, which may be an earlier one than is being read, and the earlier place. */
  file?: string;
  related?: Region & { file: string };
}

export interface ReportedRepair {
  title: string;
  edits: (Region & { text: string })[];
}

export function reportedOf(
  { at, rule, severity, message }: Finding,
  game: number,
  text: string,
  lines: LineTable,
): Reported {
  const { line, column, endLine, endColumn } = regionOf(lines.rangeOf(at));
  return {
    game,
    line,
    column,
    endLine,
    endColumn,
    rule,
    severity,
    message,
    excerpt: excerptAround(text, at),
    // All findings have one shape, so that the first with a link does not undo compiled code.
    file: undefined,
    related: undefined,
  };
}

/** A finding with the fields of the command's JSON, in their order. */
export function publicFinding(file: string, finding: Reported): Omit<Reported, "excerpt"> & { file: string } {
  const { game, line, column, endLine, endColumn, rule, severity, message, suggestions, related } = finding;
  return {
    ...{ file, game, line, column, endLine, endColumn, rule, severity, message },
    ...(suggestions && { suggestions }),
    ...(related && { related }),
  };
}
