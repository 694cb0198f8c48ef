import type { Counter } from "../lint/head-checks";
import type { Finding, Severity } from "../lint/rule";

/** A number of findings of one rule. */
export interface Tally {
  rule: string;
  severity: Severity;
  count: number;
}

/** Counts the warnings and hints of a batch that a report would not show, so that they need not be placed or sent. */
export class Repeats implements Counter {
  /** Each count starts below 0, by as many as are shown. */
  private readonly byRule = new Map<string, Tally>();

  constructor(private readonly mostShown = Infinity) {}

  /** Takes the findings in their order, and says whether this one is only counted. */
  folds({ rule, severity }: Finding): boolean {
    if (severity === "error") return false;
    let folded = this.byRule.get(rule);
    if (!folded) this.byRule.set(rule, (folded = { rule, severity, count: -this.mostShown }));
    return ++folded.count > 0;
  }

  /** Once no more of a rule's findings will be shown, they need not even be made. */
  takes({ rule }: Pick<Finding, "rule">, count: number): boolean {
    const folded = this.byRule.get(rule);
    if (!folded || folded.count < 0) return false;
    folded.count += count;
    return true;
  }

  get folded(): Tally[] {
    return [...this.byRule.values()].filter(({ count }) => count > 0);
  }
}
