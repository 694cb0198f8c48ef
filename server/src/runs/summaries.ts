// The summaries of a run of games, with what the main thread needs to place a finding among them.
import { Summarizer } from "../collection/summarize";
import type { Page } from "../collection/summary";
import type { GameHead } from "../game/game";
import { CR, LF, type Place } from "../text/lines";

/** The numbers that each game has in `spots`. Places count from 0, and from the start of the run. */
export const enum Column {
  /** Of the summary in the page, and of the entry in the run. */
  Offset,
  Index,
  Line,
  Character,
  /** The line, character and length of White's name, and then of Black's. */
  Names,
  Count = Names + 6,
}

export interface RunSummaries {
  page: Page;
  spots: Int32Array;
}

/** All runs of a thread fill one page, since fresh memory is slow to touch. */
const summarizer = new Summarizer();

export class RunSummarizer {
  private readonly spots: Int32Array;
  private length = 0;

  constructor(mostGames: number) {
    summarizer.clear();
    this.spots = new Int32Array(mostGames * Column.Count);
  }

  add(game: GameHead, silenced: number, index: number, origin: Place): void {
    const { spots, length } = this;
    spots[length + Column.Offset] = summarizer.add(game, silenced);
    spots[length + Column.Index] = index;
    spots[length + Column.Line] = origin.line;
    spots[length + Column.Character] = origin.character;
    this.placeNames(game, origin);
    this.length += Column.Count;
  }

  finish(): RunSummaries {
    return { page: summarizer.packed(), spots: this.spots.subarray(0, this.length) };
  }

  /** A sound tag holds no line end, so only the text between tags is read. */
  private placeNames({ syntax: { text, tags } }: GameHead, origin: Place): void {
    let { line } = origin;
    let lineStart = -origin.character;
    let at = 0;
    let placed = 0;
    for (const { name, start, end, valueSpan, fault } of tags) {
      for (const stop = fault ? valueSpan.start : start; at < stop; at++) {
        const code = text.charCodeAt(at);
        if (code === LF || (code === CR && text.charCodeAt(at + 1) !== LF)) {
          line++;
          lineStart = at + 1;
        }
      }
      if (!fault) at = end;
      const bit = name === "White" ? 1 : name === "Black" ? 2 : 0;
      if (bit === 0 || (placed & bit) !== 0) continue;
      const spot = this.length + Column.Names + 3 * (bit - 1);
      this.spots[spot] = line;
      this.spots[spot + 1] = valueSpan.start - lineStart;
      this.spots[spot + 2] = valueSpan.end - valueSpan.start;
      if ((placed |= bit) === 3) return;
    }
  }
}
