// Runs the rules over several games on files that are read once. A game is held only against those before it, so
// its findings can be printed at once.
import { PageWriter, summariesOf } from "../../collection/store";
import type { Page } from "../../collection/summary";
import type { Subject } from "../../game/ignore-lists";
import { type Place, placeFrom, type Range } from "../../text/lines";
import { countOf } from "../../text/wording";
import type { Linter } from "../linter";
import type { Finding } from "../rule";
import {
  type ComparingRule,
  type Fact,
  factOf,
  type PlacedClaim,
  rangeOfEarlier,
  type RuleClash,
  spanOfClash,
  startJudging,
} from "./comparison";

/** Games are compared within blocks of this many, so that a file of any size is checked in bounded memory. */
const MOST_COMPARED = 500_000;

/** An entry's index in its run, with its place in the run or, once the host has it, in a file. */
interface Origin extends Place {
  index: number;
  file: string;
}

/** The facts of a run of entries, as plain data that can pass between threads. */
export interface RunFacts {
  page: Page;
  /** The index, line and character of each game on the page. */
  origins: number[];
  claims: PlacedClaim[];
}

/** All runs of a thread share it, since fresh memory is slow to touch. */
const writer = new PageWriter();

export class FactCollector {
  private readonly origins: number[] = [];
  private readonly claims: PlacedClaim[] = [];
  private readonly needsSummaries: boolean;

  constructor(
    private readonly linter: Linter,
    private readonly rules: readonly ComparingRule[],
  ) {
    // A run that threw has left its games there.
    if (writer.count > 0) writer.take();
    this.needsSummaries = rules.some((rule) => !rule.claimsOf);
  }

  /** `index` and `start` count from the start of the run. */
  add(subject: Subject, index: number, { line, character }: Place): void {
    if (this.needsSummaries && subject.kind === "game") {
      writer.add(subject);
      this.origins.push(index, line, character);
    }
    const origin: Origin = { index, line, character, file: "" };
    for (const claim of this.linter.claimsOf(this.rules, subject, origin)) this.claims.push(claim);
  }

  finish(): RunFacts {
    return { page: writer.take(), origins: this.origins, claims: this.claims };
  }
}

/** A finding in the entry with this index in its run, which starts at `origin` in the file. */
export interface StreamedFinding {
  finding: Finding;
  origin: Place & { index: number };
  related?: { file: string; range: Range };
}

const originOf = (fact: Fact): Origin => fact.origin as Origin;

function streamed(clash: RuleClash, origin: Origin, texts: readonly string[]): StreamedFinding {
  const { rule, earlier } = clash;
  const related = earlier && { file: originOf(factOf(earlier)).file, range: rangeOfEarlier(earlier) };
  const file = related && related.file !== origin.file ? ` of ${related.file}` : "";
  const message = clash.describe(related ? `line ${related.range.start.line + 1}${file}` : "");
  const at = spanOfClash(clash, texts[origin.index]);
  return { finding: { rule: rule.name, severity: rule.severity, at, message }, origin, related };
}

interface Block {
  judge: ReturnType<typeof startJudging>;
  count: number;
}

/** What the rules have seen so far: of one file, or of several. */
export class StreamingHost {
  private readonly blocks = new Map<string, Block>();
  private hasStartedOver = false;

  /** Takes the runs in order. `start` is where this one starts in its file, and `texts` are its entries. */
  findingsOf(
    { page, origins, claims }: RunFacts,
    rules: readonly ComparingRule[],
    { file, start, texts }: { file: string; start: Place; texts: readonly string[] },
  ): StreamedFinding[] {
    const placed = (index: number, place: Place): Origin => {
      const { line, character } = placeFrom(start, place);
      return { index, line, character, file };
    };
    const games = summariesOf(page, (row) =>
      placed(origins[3 * row], { line: origins[3 * row + 1], character: origins[3 * row + 2] }),
    );
    for (const claim of claims) claim.origin = placed(originOf(claim).index, claim.origin);
    const findings: StreamedFinding[] = [];
    for (const rule of rules) {
      const block = this.blockOf(rule);
      for (const fact of rule.claimsOf ? claims : games) {
        if (!rule.claimsOf && block.count++ === MOST_COMPARED) {
          Object.assign(block, { judge: startJudging(rule), count: 1 });
          this.hasStartedOver = true;
        }
        // Each folder's configuration may give the rule another severity.
        for (const clash of block.judge(fact))
          findings.push(streamed({ ...clash, rule }, originOf(fact), texts));
      }
    }
    return findings;
  }

  private blockOf(rule: ComparingRule): Block {
    const block = this.blocks.get(rule.name) ?? { judge: startJudging(rule), count: 0 };
    this.blocks.set(rule.name, block);
    return block;
  }

  /** What to tell the user if games went uncompared since this was last asked. */
  takeNotice(): string | undefined {
    const { hasStartedOver } = this;
    this.hasStartedOver = false;
    return hasStartedOver
      ? `games were compared with each other only within blocks of ${countOf(MOST_COMPARED, "game")}.`
      : undefined;
  }
}
