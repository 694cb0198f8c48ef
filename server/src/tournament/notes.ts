// What a reader of the standings should know about games that they count twice, or not at all.
import { countOf } from "../text/wording";
import { CopyFinder } from "./copy-finder";
import type { Standings } from "./standings";
import type { Summary } from "./summary";

/** Gives a test that takes one event's games in their order, and passes those that `duplicate-game` reports. */
export function startFindingRepeats(): (game: Summary) => boolean {
  const copies = new CopyFinder();
  return (game) => (copies.add(game) ?? copies.rivalOf(game)) !== undefined;
}

/** Empty if there is nothing to say. */
export const noteOf = ({ selfGames }: Standings, repeats: number): string =>
  [
    repeats > 0 && `The table counts ${countOf(repeats, "duplicate game")}, which duplicate-game reports.`,
    selfGames.size > 0 &&
      `The table leaves out ${countOf(selfGames.size, "game")} with one player on both sides.`,
  ]
    .filter(Boolean)
    .join(" ");
