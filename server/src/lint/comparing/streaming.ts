// Runs the rules over several games on files that are read once. Most findings need only the earlier games, and are
// given at once. The rest come at the end.
import { PageWriter, summariesOf } from "../../collection/store";
import { type Page, type Seat, SEAT_TAGS } from "../../collection/summary";
import type { Subject } from "../../game/ignore-lists";
import { escapeTagValue } from "../../pgn/tags/tag-pair";
import { LineTable, type Place, type Range } from "../../text/lines";
import { countOf } from "../../text/wording";
import type { Linter } from "../linter";
import type { Finding } from "../rule";
import {
  type ComparingRule,
  type Fact,
  factOf,
  Judging,
  type LateClash,
  type PlacedClaim,
  rangeInFile,
  type RuleClash,
  spanOfClash,
} from "./comparison";

/** Games are compared within blocks of this many, so that a file of any size is checked in bounded memory. */
const GAMES_A_BLOCK = 500_000;

/** An entry's number and place: in its batch or, once the host has it, in its file. */
interface Origin extends Place {
  number: number;
  /** Always in its batch. */
  index: number;
  file: string;
  /** Others are compared with it, but its own findings are not wanted. */
  isLeftOut?: boolean;
}

/** Its game's text is gone when a later one links to it, so it keeps `at` as a range. */
interface KeptClaim extends PlacedClaim {
  range: Range;
}

/** The facts of a batch of entries, as plain data that can pass between threads. */
export interface BatchFacts {
  page: Page;
  /** The index, number, line and character of each game on the page. */
  origins: number[];
  claims: KeptClaim[];
}

/** All batches of a thread share it, since fresh memory is slow to touch. */
const writer = new PageWriter();

export class FactCollector {
  private readonly origins: number[] = [];
  private readonly claims: KeptClaim[] = [];
  private readonly needsSummaries: boolean;
  private readonly needsClaims: boolean;

  constructor(
    private readonly linter: Linter,
    private readonly rules: readonly ComparingRule[],
  ) {
    // A batch that threw has left its games there.
    if (writer.count > 0) writer.take();
    this.needsSummaries = rules.some((rule) => !rule.claimsOf);
    this.needsClaims = rules.some((rule) => rule.claimsOf);
  }

  /** All of `entry` counts from the start of the batch. */
  add(subject: Subject, entry: { index: number; number: number; origin: Place }): void {
    const { index, number } = entry;
    const { line, character } = entry.origin;
    if (this.needsSummaries && subject.kind === "game") {
      writer.add(subject);
      this.origins.push(index, number, line, character);
    }
    if (!this.needsClaims) return;
    const origin: Origin = { index, number, line, character, file: "" };
    let lines: LineTable | undefined;
    for (const { key, at, value, words, rule } of this.linter.claimsOf(this.rules, subject, origin)) {
      lines ??= new LineTable(subject.kind === "game" ? subject.syntax.text : subject.text);
      this.claims.push({ key, at, value, words, rule, origin, range: lines.rangeOf(at) });
    }
  }

  finish(): BatchFacts {
    return { page: writer.take(), origins: this.origins, claims: this.claims };
  }
}

/** A finding in `text`, which starts at `origin`. */
export interface StreamedFinding {
  finding: Finding;
  text: string;
  origin: Origin;
  related?: { file: string; range: Range };
}

const originOf = (fact: Fact): Origin => fact.origin as Origin;

function streamed(clash: RuleClash, origin: Origin, text: string): StreamedFinding {
  const { rule, earlier } = clash;
  const related = earlier && {
    file: originOf(factOf(earlier)).file,
    range: rangeInFile(factOf(earlier), (earlier as Seat | KeptClaim).range),
  };
  const file = related && related.file !== origin.file ? ` of ${related.file}` : "";
  const message = clash.describe(related ? `line ${related.range.start.line + 1}${file}` : "");
  const finding = { rule: rule.name, severity: rule.severity, at: spanOfClash(clash, text), message };
  return { finding, text, origin, related };
}

/** The game's text is gone by the end, so its one tag is written again. */
function streamedLate({ seat, clash }: LateClash): StreamedFinding {
  const { start, end } = rangeInFile(seat.game, seat.range);
  const opening = `[${SEAT_TAGS[seat.side]} "`;
  const origin = { ...originOf(seat.game), line: start.line, character: start.character - opening.length };
  const at = { start: opening.length, end: opening.length + end.character - start.character };
  return streamed({ ...clash, at }, origin, `${opening}${escapeTagValue(seat.name)}"]`);
}

/** What the rules have seen so far: of one file, or of several. */
export class StreamingHost {
  private readonly blocks = new Map<string, { judging: Judging; count: number; late: StreamedFinding[] }>();
  private hasStartedOver = false;

  constructor(private readonly gamesABlock = GAMES_A_BLOCK) {}

  /** Takes the batches in order. `count` games or positions of the file come before this one, which starts at `start`. */
  findingsOf(
    { page, origins, claims }: BatchFacts,
    rules: readonly ComparingRule[],
    {
      file,
      count,
      start,
      textAt,
      leftOut,
    }: { file: string; count: number; start: Place; textAt(index: number): string; leftOut?: Set<number> },
  ): StreamedFinding[] {
    const placed = (index: number, number: number, line: number, character: number): Origin => ({
      index,
      number: count + number,
      line: start.line + line,
      character: line === 0 ? start.character + character : character,
      file,
      isLeftOut: leftOut?.has(index),
    });
    const games = summariesOf(page, (row) =>
      placed(origins[4 * row], origins[4 * row + 1], origins[4 * row + 2], origins[4 * row + 3]),
    );
    for (const claim of claims) {
      const { index, number, line, character } = originOf(claim);
      claim.origin = placed(index, number, line, character);
    }
    const findings: StreamedFinding[] = [];
    const report = (fact: Fact, clash: RuleClash): void => {
      const origin = originOf(fact);
      if (!origin.isLeftOut) findings.push(streamed(clash, origin, textAt(origin.index)));
    };
    for (const rule of rules) {
      const block = this.blocks.get(rule.name) ?? { judging: new Judging(rule), count: 0, late: [] };
      this.blocks.set(rule.name, block);
      // Each folder's configuration may give the rule another severity.
      block.judging.rule = rule;
      if (rule.claimsOf) block.judging.add(claims, report);
      else
        for (let done = 0; done < games.length;) {
          if (block.count === this.gamesABlock) {
            // They wait for the end too, so that their place does not depend on where a batch ends.
            for (const late of block.judging.finish()) block.late.push(streamedLate(late));
            block.judging = new Judging(rule);
            block.count = 0;
            this.hasStartedOver = true;
          }
          const part = games.slice(done, done + this.gamesABlock - block.count);
          block.judging.add(part, report);
          block.count += part.length;
          done += part.length;
        }
    }
    return findings;
  }

  /** The findings that had to wait for the last game. */
  finish(): StreamedFinding[] {
    return [...this.blocks.values()].flatMap(({ judging, late }) =>
      late.concat(judging.finish().map(streamedLate)).filter(({ origin }) => !origin.isLeftOut),
    );
  }

  /** What to tell the user if games went uncompared since this was last asked. */
  takeNotice(): string | undefined {
    const { hasStartedOver } = this;
    this.hasStartedOver = false;
    return hasStartedOver
      ? `games were compared with each other only within blocks of ${countOf(this.gamesABlock, "game")}.`
      : undefined;
  }
}
