// What the standings panel and its page say to each other.
import type { StandingsView, TextPosition } from "../../../server/src/protocol";

export interface StandingsRequests {
  ready(): void;
  /** Puts the cursor on the game that starts there. */
  openGame(position: TextPosition): void;
}

export interface StandingsUpdate {
  /** Null if the cursor is in no event. */
  view: StandingsView | null;
}
