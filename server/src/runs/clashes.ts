import type { Key } from "../chess/key";
import { RULES } from "../lint/registry";
import type { Claim } from "../lint/rule";
import { type Region, type Reported, type RunResult, whereIs } from "./check-run";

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

  /** The findings that a run's claims bring, once they are placed. */
  findingsOf(file: string, { claims }: RunResult): Reported[] {
    const clashes: Reported[] = [];
    for (const { claim, reported } of claims) {
      const { rule, line, column, endLine, endColumn } = reported;
      const firsts = this.firsts.get(rule) ?? new Map<Key, First>();
      this.firsts.set(rule, firsts);
      const first = firsts.get(claim.key);
      const comparison = COMPARISONS.get(rule);
      if (!first) firsts.set(claim.key, { place: { file, line, column, endLine, endColumn }, claim });
      else if (comparison?.clashes(claim, first.claim) && !first.reported?.has(claim.value)) {
        if (comparison.reportsValueOnce) (first.reported ??= new Set()).add(claim.value);
        const related = first.place;
        clashes.push({
          ...reported,
          message: comparison.describe(claim, first.claim, whereIs(related, file)),
          related,
        });
      }
    }
    return clashes;
  }
}
