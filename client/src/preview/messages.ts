// What the preview's panel and its webview say to each other.
import type {
  GamePage,
  PreviewAction,
  PreviewSteps,
  PreviewView,
  TextPosition,
} from "../../../server/src/protocol";

export type Step = keyof PreviewSteps;

/** The text that a board was drawn from. A gesture quotes it, so that it is never applied to other text. */
export interface Source {
  uri: string;
  version: number;
  position: TextPosition;
}

/** What the webview keeps for the panel across a reload of the window. */
export interface SavedState {
  source: Source;
  flipped: boolean;
}

export type PreviewRequest =
  | { type: "ready" }
  | { type: "flip" }
  | { type: "step"; step: Step }
  | { type: "act"; action: PreviewAction; source: Source }
  | { type: "search"; id: number; query: string; skip: number };

export interface ViewUpdate extends SavedState {
  type: "view";
  view: PreviewView | null;
}

export type PreviewUpdate =
  | ViewUpdate
  /** Answers the search with the same `id`. */
  | { type: "games"; id: number; page: GamePage };
