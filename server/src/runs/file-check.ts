import type { ComparingRule } from "../lint/comparing/comparison";
import { StreamingHost } from "../lint/comparing/streaming";
import { LineTable } from "../text/lines";
import { regionOf, type Reported, reportedOf, type RunResult } from "./check-run";
import { RunPlacer } from "./run-placer";

/** Takes the checked runs of one file in order. */
export class FileCheck {
  readonly placer = new RunPlacer();

  constructor(
    private readonly file: string,
    private readonly host = new StreamingHost(),
  ) {}

  /** A run's findings at their places in the file, with those that earlier games bring. */
  findingsOf(result: RunResult, originals: string[], rules: readonly ComparingRule[]): Reported[] {
    const { file, placer } = this;
    const { findings, facts, fixedTexts: texts = originals } = result;
    const { origin: start, entryCount } = placer;
    placer.place(result);
    const compared = (facts ? this.host.findingsOf(facts, rules, { file, start, texts }) : []).map(
      ({ finding, origin, related }): Reported => {
        const text = texts[origin.index];
        const reported = reportedOf(
          finding,
          entryCount + origin.index + 1,
          text,
          new LineTable(text, origin),
        );
        reported.related = related && { file: related.file, ...regionOf(related.range) };
        return reported;
      },
    );
    if (compared.length === 0) return findings;
    return [...findings, ...compared].sort((a, b) => a.line - b.line || a.column - b.column);
  }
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
