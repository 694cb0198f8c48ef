import type { Finding, Severity } from "../lint/rule";
import { isLineEnd, type LineTable, type Range } from "../text/lines";
import type { Edit, Span } from "../text/span";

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

export const rangeOfRegion = ({ line, column, endLine, endColumn }: Region): Range => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: endLine - 1, character: endColumn - 1 },
});

/** A finding as the command reports it. Games count from 1. */
export interface Reported extends Region {
  game: number;
  rule: string;
  severity: Severity;
  message: string;
  excerpt: Excerpt;
  suggestions?: ReportedRepair[];
  fix?: ReportedRepair;
  /** For a rule over several games: its own file, which may be an earlier one than is being read, and the earlier place. */
  file?: string;
  related?: Region & { file: string };
}

export type ReportedEdit = Region & { text: string };

export interface ReportedRepair {
  title: string;
  edits: ReportedEdit[];
}

export const reportedRepairOf = (
  { title, edits }: { title: string; edits: Edit[] },
  lines: LineTable,
): ReportedRepair => ({
  title,
  edits: edits.map((edit) => ({ ...regionOf(lines.rangeOf(edit)), text: edit.text })),
});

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

type PublicFinding = Omit<Reported, "excerpt"> & { file: string };

/** A finding with the fields of the command's JSON, in their order. */
export function publicFinding(file: string, finding: Reported): PublicFinding {
  const { game, line, column, endLine, endColumn, rule, severity, message, suggestions, related } = finding;
  const fields: PublicFinding = { file, game, line, column, endLine, endColumn, rule, severity, message };
  if (finding.fix) fields.fix = finding.fix;
  if (suggestions) fields.suggestions = suggestions;
  if (related) fields.related = related;
  return fields;
}

/** The faulty characters with what is around them on their line. */
export interface Excerpt {
  before: string;
  fault: string;
  after: string;
}

const CONTEXT = 60;
const LONGEST_FAULT = 90;
const isLowSurrogate = (code: number): boolean => code >= 0xdc00 && code <= 0xdfff;

export function excerptAround(text: string, at: Span): Excerpt {
  const forward = (from: number, limit: number): number => {
    let end = from;
    while (
      end < text.length &&
      !isLineEnd(text.charCodeAt(end)) &&
      (end < limit || isLowSurrogate(text.charCodeAt(end)))
    )
      end++;
    return end;
  };
  let start = at.start;
  while (
    start > 0 &&
    !isLineEnd(text.charCodeAt(start - 1)) &&
    (start > at.start - CONTEXT || isLowSurrogate(text.charCodeAt(start)))
  )
    start--;
  const faultEnd = forward(at.start, Math.min(at.end, at.start + LONGEST_FAULT));
  const end = forward(faultEnd, faultEnd + CONTEXT / 2);
  const isCutBefore = start > 0 && !isLineEnd(text.charCodeAt(start - 1));
  const isCutAfter = end < text.length && !isLineEnd(text.charCodeAt(end));
  return {
    before: (isCutBefore ? "…" : "") + text.slice(start, at.start),
    fault: text.slice(at.start, faultEnd),
    after: text.slice(faultEnd, end) + (isCutAfter ? "…" : ""),
  };
}
