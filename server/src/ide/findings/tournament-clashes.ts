// The findings of the rules over a tournament. An edit has only its event, or the games with its first moves, judged again.
import { groupOf, type Scope } from "../../collection/occasions";
import { Summarizer } from "../../collection/summarize";
import { type Page, SEAT_TAGS, Summary } from "../../collection/summary";
import type { Entry, Splice } from "../../document/document";
import { valueOf } from "../../edit/tags";
import type { GameHead } from "../../game/game";
import type { Severity } from "../../lint/rule";
import { type RuleClash, startJudging, type TournamentRule } from "../../lint/tournament-judges";
import { readTags } from "../../pgn/header";
import { tagNamed } from "../../pgn/syntax";
import type { LineTable, Range } from "../../text/lines";
import type { PlacedFinding } from "./finding-store";

/** In words. A page is freed once edits have replaced all its games. */
const PAGE_LENGTH = 16_000;

/** The games between two pauses. One event or opening can fill a whole file. */
const BATCH = 100;
const FEW_CLASHES = 2000;

export class Member extends Summary {
  constructor(
    page: Page,
    at: number,
    /** Undefined once the game is gone. */
    public entry: Entry | undefined,
  ) {
    super(page, at);
  }
}

const NONE: readonly RuleClash[] = [];

/** The games of each event, or of each opening, with their findings. */
class Groups {
  readonly clashes = new Map<Member, readonly RuleClash[]>();
  readonly totals: Record<Severity, number> = { error: 0, warning: 0, hint: 0 };
  private readonly members = new Map<number, Member[]>();
  private readonly due = new Set<number>();
  private begun: { key: number; steps: Generator<void> } | undefined;

  constructor(
    readonly scope: Scope,
    private readonly rules: readonly TournamentRule[],
  ) {}

  of(member: Member): readonly Member[] {
    return this.members.get(groupOf(member, this.scope)) ?? [];
  }

  add(member: Member): void {
    const key = groupOf(member, this.scope);
    if (key === 0 || this.rules.length === 0) return;
    const group = this.members.get(key);
    if (group) group.push(member);
    else this.members.set(key, [member]);
    // A game alone can be at odds with its event, but copies nothing.
    if (group || this.scope === "event") this.due.add(key);
  }

  /** The member must have lost its entry, or be about to get another summary. */
  remove(member: Member): void {
    const key = groupOf(member, this.scope);
    const group = this.members.get(key);
    if (!group) return;
    if (member.entry) group.splice(group.indexOf(member), 1);
    this.record(member, NONE);
    this.due.add(key);
  }

  private record(member: Member, found: readonly RuleClash[]): void {
    for (const { rule } of this.clashes.get(member) ?? NONE) this.totals[rule.severity]--;
    for (const { rule } of found) this.totals[rule.severity]++;
    if (found.length > 0) this.clashes.set(member, found);
    else this.clashes.delete(member);
  }

  /** True when nothing is left. */
  work(isTimeUp: () => boolean): boolean {
    // A group that has changed since the pause starts over.
    if (this.begun && this.due.has(this.begun.key)) this.begun = undefined;
    if (!this.resume(isTimeUp)) return false;
    for (const key of this.due) {
      this.due.delete(key);
      this.begun = { key, steps: this.judge(key) };
      if (!this.resume(isTimeUp)) return false;
      if (isTimeUp()) break;
    }
    return this.due.size === 0;
  }

  /** True once no group is half judged. */
  private resume(isTimeUp: () => boolean): boolean {
    while (this.begun && !this.begun.steps.next().done) if (isTimeUp()) return false;
    this.begun = undefined;
    return true;
  }

  private *judge(key: number): Generator<void> {
    const indexOf = ({ entry }: Member): number => entry?.index ?? 0;
    const group = (this.members.get(key) ?? [])
      .filter(({ entry }) => entry)
      .sort((a, b) => indexOf(a) - indexOf(b));
    if (group.length > 0) this.members.set(key, group);
    else this.members.delete(key);
    const judge = startJudging(this.rules);
    let count = 0;
    for (const member of group) {
      this.record(member, judge(member));
      if (++count % BATCH === 0) yield;
    }
  }
}

export class TournamentClashes {
  private summarizer = new Summarizer();
  private readonly members = new Map<Entry, Member>();
  readonly events: Groups;
  private readonly openings: Groups;

  constructor(private readonly rules: readonly TournamentRule[]) {
    const groupsOf = (scope: Scope): Groups =>
      new Groups(
        scope,
        rules.filter((rule) => rule.scope === scope),
      );
    this.events = groupsOf("event");
    this.openings = groupsOf("opening");
  }

  /** A game that is being typed in keeps its place, so that its event is judged again only if its tags change. */
  noteEdit({ removed, fresh }: Splice): void {
    for (const entry of removed) {
      const member = this.members.get(entry);
      if (!member) continue;
      this.members.delete(entry);
      member.entry = removed.length === 1 && fresh.length === 1 ? fresh[0] : undefined;
      if (member.entry) this.members.set(member.entry, member);
      else for (const groups of [this.events, this.openings]) groups.remove(member);
    }
  }

  add(entry: Entry, game: GameHead, silenced: number): void {
    if (this.rules.length === 0) return;
    if (this.summarizer.length > PAGE_LENGTH) {
      Object.assign(this.summarizer.page, this.summarizer.packed());
      this.summarizer = new Summarizer();
    }
    const fresh = new Member(this.summarizer.page, this.summarizer.add(game, silenced), entry);
    const known = this.members.get(entry);
    const hasTags = known?.hasTagsOf(fresh);
    const hasMoves = hasTags && known?.hasMovesOf(fresh);
    const changed = hasMoves ? [] : hasTags ? [this.openings] : [this.events, this.openings];
    if (known) for (const groups of changed) groups.remove(known);
    const member = known ? Object.assign(known, fresh) : fresh;
    this.members.set(entry, member);
    for (const groups of changed) groups.add(member);
  }

  /** True when nothing is left. */
  work(isTimeUp: () => boolean): boolean {
    return this.events.work(isTimeUp) && this.openings.work(isTimeUp);
  }

  /** The number of findings by severity, and a quick test of whether an entry may have any. */
  survey(): { mayHave(entry: Entry): boolean; totals: Record<Severity, number> } {
    const { events, openings } = this;
    const totals = { ...events.totals };
    for (const severity of ["error", "warning", "hint"] as const)
      totals[severity] += openings.totals[severity];
    // Listing many at each keystroke would cost more than asking each entry until the editor's list is full.
    if (events.clashes.size + openings.clashes.size > FEW_CLASHES) return { mayHave: () => true, totals };
    const indices = new Set(
      [...events.clashes.keys(), ...openings.clashes.keys()].map(({ entry }) => entry?.index),
    );
    return { mayHave: ({ index }) => indices.has(index), totals };
  }

  memberOf(entry: Entry): Member | undefined {
    return this.members.get(entry);
  }

  clashesOf(entry: Entry): readonly RuleClash[] {
    const member = this.members.get(entry);
    if (!member) return NONE;
    return [this.openings, this.events]
      .flatMap(({ clashes }) => clashes.get(member) ?? NONE)
      .filter(isCurrent);
  }
}

export const earlierEntryOf = ({ earlier }: RuleClash): Entry | undefined =>
  (earlier?.game as Member | undefined)?.entry;

/** Until its group is judged again, a finding may link to a game that is gone. */
const isCurrent = (clash: RuleClash): boolean => !clash.earlier || earlierEntryOf(clash) !== undefined;

/** `linesOf` lets the findings of one list share their tables. */
export function placeClash(
  clash: RuleClash,
  entry: Entry,
  linesOf: (entry: Entry) => LineTable,
): PlacedFinding {
  const rangeOf = (game: Entry, name: string): Range => {
    const tag = tagNamed({ tags: readTags(game.text) }, name);
    return linesOf(game).rangeOf(tag ? valueOf(tag) : { start: 0, end: 0 });
  };
  const { rule, earlier } = clash;
  const other = earlierEntryOf(clash);
  const range = earlier && other && rangeOf(other, SEAT_TAGS[earlier.side]);
  return {
    rule: rule.name,
    severity: rule.severity,
    message: clash.describe(range ? `line ${range.start.line + 1}` : ""),
    range: rangeOf(entry, clash.tag),
    related: range && { range, message: rule.related },
  };
}
