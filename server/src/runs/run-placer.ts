import { type Place, placeFrom } from "../text/lines";
import type { Region, RunResult } from "./check-run";
import type { ReadRun, Spot } from "./read-run";

/** Moves the findings of one run after another to their places in the file. */
export class RunPlacer {
  entryCount = 0;
  origin: Place = { line: 0, character: 0 };

  place({ findings, entryCount, end }: RunResult): void {
    const { line, character } = this.origin;
    const shift = (region: Region): void => {
      if (region.line === 1) region.column += character;
      if (region.endLine === 1) region.endColumn += character;
      region.line += line;
      region.endLine += line;
    };
    for (const finding of findings) {
      finding.game += this.entryCount;
      shift(finding);
      finding.suggestions?.forEach(({ edits }) => edits.forEach(shift));
    }
    this.pass(entryCount, end);
  }

  /** For the commands that only point at games. */
  placeSpots({ unreadable, entryCount, end }: ReadRun, others: Spot[]): void {
    for (const spot of [...unreadable, ...others]) {
      if (spot.line === 1) spot.column += this.origin.character;
      spot.line += this.origin.line;
      spot.game += this.entryCount;
    }
    this.pass(entryCount, end);
  }

  private pass(entryCount: number, end: Place): void {
    this.entryCount += entryCount;
    this.origin = placeFrom(this.origin, end);
  }
}
