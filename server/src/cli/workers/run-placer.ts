import type { Place } from "../../text/lines";
import type { Region, Reported, RunResult } from "./check-run";

/** Moves the findings of one run after another to their places in the file. */
export class RunPlacer {
  entryCount = 0;
  private origin: Place = { line: 0, character: 0 };

  place({ findings, entryCount, end }: RunResult): Reported[] {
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
    this.entryCount += entryCount;
    this.origin = { line: line + end.line, character: end.character + (end.line === 0 ? character : 0) };
    return findings;
  }
}
