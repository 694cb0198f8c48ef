import { type Analysis, type FileType, holdsChess } from "../document/file-type";
import { FactCollector, type RunFacts } from "../lint/comparing/streaming";
import { applySafeFixes } from "../lint/fixing";
import type { Linted, Linter } from "../lint/linter";
import type { Finding, Severity } from "../lint/rule";
import { repairsFor } from "../repair/repairs";
import { LineTable, type Place, placeAfter, type Range } from "../text/lines";
import { type Excerpt, excerptAround } from "./excerpt";

const MOST_SUGGESTIONS = 3;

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
  /** For a rule over several games: the earlier place. */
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
    related: undefined,
  };
}

function suggestionsFor(
  finding: Finding,
  analysis: Analysis,
  lines: LineTable,
): ReportedRepair[] | undefined {
  const repairs = repairsFor(analysis, finding).slice(0, MOST_SUGGESTIONS);
  if (repairs.length === 0) return undefined;
  return repairs.map(({ title, edits }) => ({
    title,
    edits: edits.map((edit) => ({ ...regionOf(lines.rangeOf(edit)), text: edit.text })),
  }));
}

export interface RunOptions {
  type: FileType;
  fix: boolean;
  suggest: boolean;
  lineEnd: string;
}

/** Places count from the start of the run, so that it can be checked without knowing what came before. */
export interface RunResult {
  findings: Reported[];
  /** For the rules over several games. */
  facts?: RunFacts;
  /** How many games or positions it holds. */
  entryCount: number;
  end: Place;
  fixCount: number;
  /** The entries after fixing, if any changed. */
  fixedTexts?: string[];
}

/** Checks a run of games. With `fix`, the findings are those that remain, placed in the fixed text. */
export function checkRun(texts: string[], linter: Linter, options: RunOptions): RunResult {
  let analysis: Analysis | undefined;
  let subject: Linted["subject"] | undefined;
  const facts = new FactCollector(linter, linter.comparingRules(options.type));
  const lint = (text: string): Finding[] => {
    const linted = linter.lintText(options.type, text);
    ({ analysis, subject } = linted);
    return linted.findings;
  };
  const result: RunResult = {
    findings: [],
    entryCount: 0,
    end: { line: 0, character: 0 },
    fixCount: 0,
  };
  texts.forEach((original, index) => {
    const { text, findings, fixCount } = options.fix
      ? applySafeFixes(options.type, original, lint, options.lineEnd)
      : { text: original, findings: lint(original), fixCount: 0 };
    if (text !== original) (result.fixedTexts ??= [...texts])[index] = text;
    result.fixCount += fixCount;
    if (!analysis || holdsChess(analysis)) result.entryCount++;
    if (findings.length > 0) {
      const lines = new LineTable(text, result.end);
      for (const finding of findings) {
        const reported = reportedOf(finding, index + 1, text, lines);
        if (options.suggest && analysis) reported.suggestions = suggestionsFor(finding, analysis, lines);
        result.findings.push(reported);
      }
    }
    if (subject) facts.add(subject, index, result.end);
    result.end = placeAfter(result.end, text);
  });
  result.facts = facts.finish();
  return result;
}
