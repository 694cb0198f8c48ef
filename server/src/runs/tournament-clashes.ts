import { type Keeper, type Page, type Seat, Summary } from "../collection/summary";
import { valueOf } from "../edit/tags";
import { type RuleClash, startJudging, type TournamentRule } from "../lint/tournament-judges";
import { readTags } from "../pgn/header";
import { tagNamed } from "../pgn/syntax";
import { LineTable, type Place, placeFrom } from "../text/lines";
import { lastPassing } from "../text/span";
import { type Region, type Reported, reportedOf, whereIs } from "./check-run";
import { Column, type RunSummaries } from "./summaries";

/** Games are compared within blocks of this many, so that a file of any size is checked in bounded memory. */
export const MOST_COMPARED = 500_000;

/** Where a run starts. */
export interface RunStart {
  file: string;
  origin: Place;
  entryCount: number;
}

/** The summaries of a run, which know their places in the file. */
class PlacedRun implements Keeper {
  readonly page: Page;
  private readonly spots: Int32Array;

  constructor(
    private readonly start: RunStart,
    { page, spots }: RunSummaries,
  ) {
    this.page = page;
    this.spots = spots;
  }

  gameAt(at: number): PlacedGame {
    return new PlacedGame(this, at);
  }

  private rowOf({ at }: Summary): number {
    const { spots } = this;
    const isNoLater = (index: number): boolean => spots[index * Column.Count + Column.Offset] <= at;
    return Column.Count * lastPassing(spots.length / Column.Count, isNoLater);
  }

  private placeAt(spot: number): Place {
    return placeFrom(this.start.origin, { line: this.spots[spot], character: this.spots[spot + 1] });
  }

  private regionOfName({ game, side }: Seat): Region & { file: string } {
    const spot = this.rowOf(game) + Column.Names + 3 * side;
    const { line, character } = this.placeAt(spot);
    return {
      file: this.start.file,
      line: line + 1,
      column: character + 1,
      endLine: line + 1,
      endColumn: character + 1 + this.spots[spot + 2],
    };
  }

  reported(row: number, { rule, tag, earlier, describe }: RuleClash, texts: string[]): Reported {
    const { file, entryCount } = this.start;
    const index = this.spots[row + Column.Index];
    const text = texts[index];
    const found = tagNamed({ tags: readTags(text) }, tag);
    const related = earlier && (earlier.game as PlacedGame).keeper.regionOfName(earlier);
    const finding = {
      rule: rule.name,
      severity: rule.severity,
      at: found ? valueOf(found) : { start: 0, end: 0 },
      message: describe(related ? whereIs(related, file) : ""),
    };
    const lines = new LineTable(text, this.placeAt(row + Column.Line));
    return Object.assign(reportedOf(finding, entryCount + index + 1, text, lines), { related });
  }
}

class PlacedGame extends Summary {
  constructor(
    private readonly run: PlacedRun,
    at: number,
  ) {
    super(run.page, at);
  }

  override get keeper(): PlacedRun {
    return this.run;
  }
}

/** Holds each game against those before it, so the findings still stream in order. */
export class TournamentClashes {
  /** By the rules at work, since each folder's configuration may have others. */
  private readonly judges = new Map<string, { judge: ReturnType<typeof startJudging>; count: number }>();
  hasStartedOver = false;

  findingsOf(
    start: RunStart,
    summaries: RunSummaries,
    texts: string[],
    rules: readonly TournamentRule[],
  ): Reported[] {
    const key = rules.map(({ name, severity }) => name + severity).join();
    const block = this.judges.get(key) ?? { judge: startJudging(rules), count: 0 };
    this.judges.set(key, block);
    const findings: Reported[] = [];
    const run = new PlacedRun(start, summaries);
    const { spots } = summaries;
    for (let row = 0; row < spots.length; row += Column.Count) {
      if (block.count++ === MOST_COMPARED) {
        Object.assign(block, { judge: startJudging(rules), count: 1 });
        this.hasStartedOver = true;
      }
      const clashes = block.judge(run.gameAt(spots[row + Column.Offset]));
      if (clashes.length > 0) findings.push(...clashes.map((clash) => run.reported(row, clash, texts)));
    }
    return findings;
  }
}
