// The findings of rules over several games, kept up to date without checking the other games again.
import type { Key } from "../../chess/key";
import type { Entry } from "../../document/document";
import type { ComparingRule } from "../../lint/linter";
import type { Claim, Severity } from "../../lint/rule";
import type { LineTable } from "../../text/lines";
import type { PlacedFinding } from "./finding-store";

interface Held {
  rule: ComparingRule;
  claim: Claim;
  entry: Entry;
  /** The claim that it clashes with, if it does. */
  first: Held | undefined;
}

const inOrder = (a: Held, b: Held): number =>
  a.entry.index - b.entry.index || a.claim.at.start - b.claim.at.start;

export class Clashes {
  /** Most keys have one claim, and get no list. */
  private readonly byKey = new Map<ComparingRule, Map<Key, Held | Set<Held>>>();
  private readonly byEntry = new Map<Entry, Held[]>();
  /** The lists whose members have changed. */
  private readonly due = new Set<Set<Held>>();
  private readonly counts = { error: 0, warning: 0, hint: 0 };
  private readonly clashing = new Map<Entry, Set<Held>>();

  add(entry: Entry, rule: ComparingRule, claims: Claim[]): void {
    if (claims.length === 0) return;
    const groups = this.byKey.get(rule) ?? new Map<Key, Held | Set<Held>>();
    this.byKey.set(rule, groups);
    const added = claims.map((claim): Held => ({ rule, claim, entry, first: undefined }));
    this.byEntry.set(entry, this.byEntry.get(entry)?.concat(added) ?? added);
    for (const held of added) {
      const known = groups.get(held.claim.key);
      const group = known && (known instanceof Set ? known : new Set([known])).add(held);
      groups.set(held.claim.key, group ?? held);
      if (group) this.due.add(group);
    }
  }

  remove(entry: Entry): void {
    for (const held of this.byEntry.get(entry) ?? []) {
      const groups = this.byKey.get(held.rule);
      const group = groups?.get(held.claim.key);
      this.setFirst(held, undefined);
      if (group instanceof Set && group.delete(held) && group.size > 0) this.due.add(group);
      else groups?.delete(held.claim.key);
    }
    this.byEntry.delete(entry);
  }

  /** By severity. */
  get totals(): Readonly<Record<Severity, number>> {
    this.settle();
    return this.counts;
  }

  has(entry: Entry): boolean {
    this.settle();
    return this.clashing.has(entry);
  }

  /** `linesOf` lets the findings of one list share their tables. */
  findingsOf(entry: Entry, linesOf: (entry: Entry) => LineTable): PlacedFinding[] {
    this.settle();
    return [...(this.clashing.get(entry) ?? [])].sort(inOrder).flatMap(({ rule, claim, first }) => {
      if (!first) return [];
      const range = linesOf(first.entry).rangeOf(first.claim.at);
      return {
        rule: rule.name,
        severity: rule.severity,
        message: rule.describe(claim, first.claim, `line ${range.start.line + 1}`),
        range: linesOf(entry).rangeOf(claim.at),
        related: { range, message: rule.related },
      };
    });
  }

  private settle(): void {
    if (this.due.size === 0) return;
    for (const group of this.due) {
      const [first, ...later] = [...group].sort(inOrder);
      const values = new Set<number>();
      if (first) this.setFirst(first, undefined);
      for (const held of later) {
        const { rule, claim } = held;
        const isRepeat = rule.reportsValueOnce && values.has(claim.value);
        values.add(claim.value);
        this.setFirst(held, !isRepeat && rule.clashes(claim, first.claim) ? first : undefined);
      }
    }
    this.due.clear();
  }

  private setFirst(held: Held, first: Held | undefined): void {
    if (held.first === first) return;
    const { entry, rule } = held;
    this.counts[rule.severity] += (first ? 1 : 0) - (held.first ? 1 : 0);
    held.first = first;
    const clashing = this.clashing.get(entry) ?? new Set<Held>();
    if (first) clashing.add(held);
    else clashing.delete(held);
    if (clashing.size > 0) this.clashing.set(entry, clashing);
    else this.clashing.delete(entry);
  }
}
