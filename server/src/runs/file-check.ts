import type { TournamentRule } from "../lint/tournament-judges";
import type { Reported, RunResult } from "./check-run";
import { Clashes } from "./clashes";
import { RunPlacer } from "./run-placer";
import { TournamentClashes } from "./tournament-clashes";

/** What the rules over several games have seen so far: of one file, or of all. */
export class Comparisons {
  readonly clashes = new Clashes();
  readonly tournament = new TournamentClashes();
}

/** Takes the checked runs of one file in order. */
export class FileCheck {
  readonly placer = new RunPlacer();

  constructor(
    private readonly file: string,
    private readonly rules: readonly TournamentRule[],
    private readonly comparisons = new Comparisons(),
  ) {}

  /** A run's findings at their places in the file, with those that earlier games bring. */
  findingsOf(result: RunResult, texts: string[]): Reported[] {
    const { file, placer } = this;
    const { clashes, tournament } = this.comparisons;
    const { findings, summaries, fixedTexts = texts } = result;
    const start = { file, origin: placer.origin, entryCount: placer.entryCount };
    placer.place(result);
    const compared = [
      ...clashes.findingsOf(file, result),
      ...(summaries ? tournament.findingsOf(start, summaries, fixedTexts, this.rules) : []),
    ];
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
