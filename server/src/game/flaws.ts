import type { GameSyntax } from "../pgn/syntax";
import { lastPassing, type Span } from "../text/span";
import type { Replay } from "./replay";

/** Where a game has anything but legal moves, well numbered and exactly written. */
export class Flaws {
  private readonly starts: number[];

  constructor({ rareTokens }: GameSyntax, replay: Replay) {
    this.starts = [
      ...rareTokens.filter(({ kind }) => kind === "unknown"),
      ...[...replay.failures, ...replay.kept, ...replay.misspellings].map(({ node }) => node),
      ...replay.nullMoves,
      ...replay.wrongNumbers.flat().map(({ token }) => token),
    ]
      .map(({ start }) => start)
      .sort((a, b) => a - b);
  }

  areIn({ start, end }: Span): boolean {
    const { starts } = this;
    const last = lastPassing(starts.length, (index) => starts[index] < end);
    return last >= 0 && starts[last] >= start;
  }
}
