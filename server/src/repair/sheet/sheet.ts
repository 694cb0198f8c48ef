// A game's main line, ready for the search.
import { NO_MOVE } from "../../chess/move";
import type { Position } from "../../chess/position";
import type { Game } from "../../game/game";
import type { Replay } from "../../game/replay";
import { keptOrigin } from "../../game/resolve";
import { keptMarkerOf } from "../../pgn/annotations/markers";
import { CAPTURE_MARK, Cell, CHECK_MARK, type Habits } from "./cell";
import { type Word, wordsOf } from "./words";

interface SheetEntry {
  word: Word;
  cell: Cell;
  /** What an earlier repair replaced, which may be right after all. */
  original: Cell | undefined;
  /** It is marked as played though illegal, and the replay has not refused that. */
  isKept: boolean;
  /** How many half-moves the numbers say are missing, at this word or near it. */
  gap: number;
}

export class Sheet {
  readonly entries: SheetEntry[];
  readonly habits: Habits;

  private constructor(
    readonly replay: Replay,
    words: Word[],
  ) {
    const { text, start, language } = replay;
    const habits = (this.habits = {
      language,
      writesCaptures: words.some((word) => CAPTURE_MARK.test(word.text)),
      writesChecks: words.some((word) => CHECK_MARK.test(word.text)),
    });
    const refused = new Set(replay.failures.map(({ node }) => node));
    this.entries = words.map((word) => ({
      word,
      cell: new Cell(
        word.text,
        start,
        habits,
        word.node && keptOrigin(text, word.node, start),
        word.node && replay.moves[word.node.index],
      ),
      original: word.original === undefined ? undefined : new Cell(word.original, start, habits),
      isKept:
        word.node !== undefined && keptMarkerOf(text, word.node) !== undefined && !refused.has(word.node),
      gap: 0,
    }));
    let last = { index: 0, ply: words[0]?.claimedPly ?? start.ply };
    for (const [index, { claimedPly }] of words.entries()) {
      if (claimedPly === undefined) continue;
      const gap = claimedPly - last.ply - (index - last.index);
      if (gap > 0) for (const entry of this.entries.slice(last.index, index + 1)) entry.gap = gap;
      last = { index, ply: claimedPly };
    }
  }

  static of({ syntax, replay }: Game): Sheet | undefined {
    const words = replay && wordsOf(syntax, replay.start.moveNumber, replay.end !== undefined);
    return words && new Sheet(replay, words);
  }

  /** The index of the first word from `first` that cannot be played as it stands, looking no further than `end`. */
  reachFrom(start: Position, first: number, end: number): number {
    const position = start.clone();
    let index = first;
    for (; index < end; index++) {
      const move = this.entries[index].cell.firstFit(position);
      if (move === NO_MOVE) break;
      position.play(move);
    }
    return index;
  }
}
