// What the standings panel and its webview say to each other.
import type { StandingsView, TextPosition } from "../../../server/src/protocol";

export type StandingsRequest = { type: "ready" } | { type: "open"; position: TextPosition };

export interface StandingsUpdate {
  view: StandingsView | null;
}
