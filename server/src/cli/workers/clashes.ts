import type { Key } from "../../chess/key";
import { RULES } from "../../lint/registry";
import type { Claim } from "../../lint/rule";
import type { Region, Reported, RunResult } from "./check-run";

interface First {
  place: Region & { file: string };
  claim: Claim;
  /** The values that have clashed with it. */
  reported?: Set<number>;
}

const COMPARISONS = new Map(RULES.map(({ name, comparison }) => [name, comparison]));

/** Holds each claim against the first with its key. That is all it keeps, so the findings still stream in order. */
export class Clashes {
  private readonly firsts = new Map<string, Map<Key, First>>();

  /** A run's findings, once they are placed, with those that its claims bring. */
  findingsOf(file: string, { findings, claims }: RunResult): Reported[] {
    const clashes: Reported[] = [];
    for (const { claim, ...reported } of claims) {
      const { rule, line, column, endLine, endColumn } = reported;
      const firsts = this.firsts.get(rule) ?? new Map<Key, First>();
      this.firsts.set(rule, firsts);
      const first = firsts.get(claim.key);
      const comparison = COMPARISONS.get(rule);
      if (!first) firsts.set(claim.key, { place: { file, line, column, endLine, endColumn }, claim });
      else if (comparison?.clashes(claim, first.claim) && !first.reported?.has(claim.value)) {
        if (comparison.reportsValueOnce) (first.reported ??= new Set()).add(claim.value);
        const related = first.place;
        const where = `line ${related.line}${related.file === file ? "" : ` of ${related.file}`}`;
        clashes.push({ ...reported, message: comparison.describe(claim, first.claim, where), related });
      }
    }
    if (clashes.length === 0) return findings;
    return [...findings, ...clashes].sort((a, b) => a.line - b.line || a.column - b.column);
  }
}
