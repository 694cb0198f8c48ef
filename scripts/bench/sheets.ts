import { analyzeGame } from "../../server/src/game/game";
import { textOf } from "../../server/src/text/span";
import { corpusFile, gamesIn, generatedGames } from "./games";
import { written } from "./slips";

export function movesOf(text: string): string[] {
  return analyzeGame(text, {}).syntax.mainLine.moves.map((node) => textOf(text, node));
}

/** The games of at least ten moves that the model of play was not fitted to. */
export const unseenGames = (name: string): string[][] =>
  gamesIn(corpusFile(name) ?? generatedGames())
    .filter((_, index) => index % 2 === 1)
    .map(movesOf)
    .filter((moves) => moves.length >= 20);

/** The ply at which a slip shows, if it does. */
export function failureIn(cells: string[]): number | undefined {
  const { syntax, replay } = analyzeGame(written(cells), {});
  const isShort = syntax.mainLine.moves.length < cells.filter(Boolean).length;
  return replay?.failures[0]?.node.ply ?? (isShort ? cells.length : undefined);
}

export const percent = (count: number, total: number): string => `${((100 * count) / total).toFixed(1)}%`;
