import { valueOf } from "../edit/tags";
import { type RuleClash, startJudging, type TournamentRule } from "../lint/tournament-judges";
import { readTags } from "../pgn/header";
import { tagNamed } from "../pgn/syntax";
import { LineTable, type Place, placeFrom } from "../text/lines";
import { type Page, type Seat, Summary } from "../tournament/summary";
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

class PlacedGame extends Summary {
  constructor(
    private readonly start: RunStart,
    private readonly spots: Int32Array,
    page: Page,
    private readonly row: number,
  ) {
    super(page, spots[row + Column.Offset]);
  }

  private placeAt(column: number): Place {
    const { start, spots, row } = this;
    return placeFrom(start.origin, { line: spots[row + column], character: spots[row + column + 1] });
  }

  regionOfName({ side }: Seat): Region & { file: string } {
    const { line, character } = this.placeAt(Column.Names + 3 * side);
    const length = this.spots[this.row + Column.Names + 3 * side + 2];
    return {
      file: this.start.file,
      line: line + 1,
      column: character + 1,
      endLine: line + 1,
      endColumn: character + 1 + length,
    };
  }

  reported({ rule, tag, earlier, describe }: RuleClash, texts: string[]): Reported {
    const { file, entryCount } = this.start;
    const index = this.spots[this.row + Column.Index];
    const text = texts[index];
    const found = tagNamed({ tags: readTags(text) }, tag);
    const related = earlier && (earlier.game as PlacedGame).regionOfName(earlier);
    const finding = {
      rule: rule.name,
      severity: rule.severity,
      at: found ? valueOf(found) : { start: 0, end: 0 },
      message: describe(related ? whereIs(related, file) : ""),
    };
    const lines = new LineTable(text, this.placeAt(Column.Line));
    return { ...reportedOf(finding, entryCount + index + 1, text, lines), related };
  }
}

/** Holds each game against those before it, so the findings still stream in order. */
export class TournamentClashes {
  /** By the rules at work, since each folder's configuration may have others. */
  private readonly judges = new Map<string, { judge: ReturnType<typeof startJudging>; count: number }>();
  hasStartedOver = false;

  findingsOf(
    start: RunStart,
    { page, spots }: RunSummaries,
    texts: string[],
    rules: readonly TournamentRule[],
  ): Reported[] {
    const key = rules.map(({ name, severity }) => name + severity).join();
    const block = this.judges.get(key) ?? { judge: startJudging(rules), count: 0 };
    this.judges.set(key, block);
    const findings: Reported[] = [];
    for (let row = 0; row < spots.length; row += Column.Count) {
      if (block.count++ === MOST_COMPARED) {
        Object.assign(block, { judge: startJudging(rules), count: 1 });
        this.hasStartedOver = true;
      }
      const game = new PlacedGame(start, spots, page, row);
      const clashes = block.judge(game);
      if (clashes.length > 0) findings.push(...clashes.map((clash) => game.reported(clash, texts)));
    }
    return findings;
  }
}
