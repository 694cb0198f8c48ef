import type { Document, Entry } from "../analysis/document";
import type { Finding, Severity } from "../lint/rule";
import { LineTable, type Place, type Range } from "../text/lines";

/** A finding by line and column. It holds on to no tree, so that many are cheap to keep. */
export interface Placed {
  rule: string;
  severity: Severity;
  message: string;
  range: Range;
  related?: { range: Range; message: string };
}

export function placed({ rule, severity, message, at, related }: Finding, lines: LineTable): Placed {
  return {
    rule,
    severity,
    message,
    range: lines.rangeOf(at),
    related: related && { range: lines.rangeOf(related), message: related.message },
  };
}

function shifted(finding: Placed, { line, character }: Entry): Placed {
  const place = (at: Place): Place => ({
    line: at.line + line,
    character: at.character + (at.line === 0 ? character : 0),
  });
  const range = ({ start, end }: Range): Range => ({ start: place(start), end: place(end) });
  const { related } = finding;
  return {
    ...finding,
    range: range(finding.range),
    related: related && { range: range(related.range), message: related.message },
  };
}

const NONE: readonly Placed[] = [];
const MOST_FOCUSED = 8;

export interface Shortlist {
  shown: Placed[];
  leftOut: Record<Severity, number>;
}

/** The findings of a file, kept per entry so that an edit makes only its own entries due for checking. */
export class FindingStore {
  private byEntry = new WeakMap<Entry, readonly Placed[]>();
  /** The entries that the user worked in last, the latest first. */
  private focused: Entry[] = [];
  /** All entries before this index are checked. */
  private checkedCount = 0;
  private hasLeftOut = false;

  constructor(
    private readonly document: Document,
    private readonly lint: (entry: Entry) => Finding[],
  ) {}

  noteEdit(fresh: Entry[]): void {
    this.focused = [...fresh, ...this.focused]
      .filter((entry) => this.isCurrent(entry))
      .slice(0, MOST_FOCUSED);
    // A deletion moves unchecked entries forward, so the count starts over. Passing checked ones is quick.
    this.checkedCount = 0;
  }

  /** The index of the entry that the user worked in last. */
  get focusIndex(): number {
    return this.focused[0]?.index ?? 0;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.checkedCount / this.document.entries.length;
  }

  /** Puts an entry's findings among those shown first. False if that changes nothing. */
  focus(entry: Entry): boolean {
    if (this.focused.includes(entry)) return false;
    this.focused = [entry, ...this.focused].slice(0, MOST_FOCUSED);
    return this.hasLeftOut && this.findingsOf(entry).length > 0;
  }

  forgetAll(): void {
    this.byEntry = new WeakMap();
    this.checkedCount = 0;
  }

  /** Undefined if the entry is still to be checked. */
  knownOf(entry: Entry): readonly Placed[] | undefined {
    return this.byEntry.get(entry);
  }

  /** The findings so far, of one rule or of all. */
  count(rule?: string): number {
    let count = 0;
    for (const entry of this.document.entries) {
      for (const finding of this.findingsOf(entry)) if (rule === undefined || finding.rule === rule) count++;
    }
    return count;
  }

  /** Checks what is due, the edited entries first, until it is time to stop. True when nothing is left. */
  work(isTimeUp: () => boolean): boolean {
    const { entries } = this.document;
    for (const entry of this.focused) this.check(entry);
    while (this.checkedCount < entries.length) {
      if (this.check(entries[this.checkedCount++]) && isTimeUp()) break;
    }
    return this.checkedCount === entries.length;
  }

  /** At most `limit` findings: those of the games being edited first, then errors, warnings and hints. */
  select(limit: number): Shortlist {
    const totals = { error: 0, warning: 0, hint: 0 };
    const mostUrgent = (entries: readonly Entry[]): [Placed, Entry][] => {
      const found: Record<Severity, [Placed, Entry][]> = { error: [], warning: [], hint: [] };
      for (const entry of entries) {
        for (const finding of this.findingsOf(entry)) {
          totals[finding.severity]++;
          if (found[finding.severity].length < limit) found[finding.severity].push([finding, entry]);
        }
      }
      return [...found.error, ...found.warning, ...found.hint];
    };
    const others = this.document.entries.slice();
    for (const { index } of this.focused.toSorted((a, b) => b.index - a.index)) others.splice(index, 1);
    const shown = [...mostUrgent(this.focused), ...mostUrgent(others)]
      .slice(0, limit)
      .map(([finding, entry]) => shifted(finding, entry));
    for (const { severity } of shown) totals[severity]--;
    this.hasLeftOut = shown.length === limit;
    return { shown, leftOut: totals };
  }

  private isCurrent(entry: Entry): boolean {
    return this.document.entries[entry.index] === entry;
  }

  private findingsOf(entry: Entry): readonly Placed[] {
    return this.byEntry.get(entry) ?? NONE;
  }

  /** False if there was nothing to do. */
  private check(entry: Entry): boolean {
    if (this.byEntry.has(entry)) return false;
    // Marked first, so that a game that throws is not tried for ever.
    this.byEntry.set(entry, NONE);
    const findings = this.lint(entry);
    if (findings.length === 0) return true;
    const lines = new LineTable(entry.text);
    this.byEntry.set(
      entry,
      findings.map((finding) => placed(finding, lines)),
    );
    return true;
  }
}
