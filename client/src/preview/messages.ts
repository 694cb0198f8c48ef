// What the preview's panel and its webview say to each other.
import type { BoardSteps, BoardView } from "../../../server/src/protocol";

export type Step = keyof BoardSteps;

export type PreviewRequest = { type: "ready" } | { type: "flip" } | { type: "step"; step: Step };

export interface PreviewUpdate {
  view: BoardView | null;
  flipped: boolean;
}
