import { analyze, type FileType, holdsChess } from "../analysis/file-type";
import { applySafeFixes } from "../lint/fixing";
import type { Linter } from "../lint/linter";
import type { Finding, Severity } from "../lint/rule";
import { LineTable, type Place, placeAfter } from "../text/lines";
import { type Excerpt, excerptAround } from "./excerpt";

/** A finding as the command reports it. Lines, columns and games count from 1. */
export interface Reported {
  game: number;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  rule: string;
  severity: Severity;
  message: string;
  excerpt: Excerpt;
}

export interface RunOptions {
  type: FileType;
  fix: boolean;
  lineEnd: string;
}

/** Places count from the start of the run, so that it can be checked without knowing what came before. */
export interface RunResult {
  findings: Reported[];
  /** How many games or positions it holds. */
  entryCount: number;
  end: Place;
  fixCount: number;
  /** The entries after fixing, if any changed. */
  fixedTexts?: string[];
}

/** Checks a run of games. With `fix`, the findings are those that remain, placed in the fixed text. */
export function checkRun(texts: string[], linter: Linter, options: RunOptions): RunResult {
  let isChess = false;
  const lint = (text: string): Finding[] => {
    const analysis = analyze(options.type, text, linter.settings);
    isChess = holdsChess(analysis);
    return linter.lint(analysis);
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
    if (isChess) result.entryCount++;
    let lines: LineTable | undefined;
    for (const { at, rule, severity, message } of findings) {
      const { start, end } = (lines ??= new LineTable(text, result.end)).rangeOf(at);
      result.findings.push({
        game: index + 1,
        line: start.line + 1,
        column: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
        rule,
        severity,
        message,
        excerpt: excerptAround(text, at),
      });
    }
    result.end = placeAfter(result.end, text);
  });
  return result;
}

/** Moves the findings of one run after another to their places in the file. */
export class RunPlacer {
  entryCount = 0;
  private origin: Place = { line: 0, character: 0 };

  place({ findings, entryCount, end }: RunResult): Reported[] {
    const { line, character } = this.origin;
    for (const finding of findings) {
      finding.game += this.entryCount;
      if (finding.line === 1) finding.column += character;
      if (finding.endLine === 1) finding.endColumn += character;
      finding.line += line;
      finding.endLine += line;
    }
    this.entryCount += entryCount;
    this.origin = { line: line + end.line, character: end.character + (end.line === 0 ? character : 0) };
    return findings;
  }
}
