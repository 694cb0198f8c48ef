// What the preview's panel and its webview say to each other.
import type {
  EngineView,
  ExplorerView,
  GamePage,
  PreviewAction,
  PreviewSteps,
  PreviewView,
  TextPosition,
} from "../../../server/src/protocol";

export type Step = keyof PreviewSteps;
export type FileCommand = "undo" | "redo" | "save";

export const BOARD_COLORS = ["brown", "green", "blue", "gray"];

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
  | { type: "nextColors" }
  | { type: "toggleExplorer" }
  | { type: "toggleEngine" }
  | { type: "openGame"; uri: string; position: TextPosition }
  | { type: "step"; step: Step }
  | { type: "file"; command: FileCommand }
  /** Without a source, it applies wherever the requests before it have led: keys come faster than boards. */
  | { type: "act"; id: number; action: PreviewAction; source?: Source }
  | { type: "catchUp"; id: number }
  | { type: "search"; id: number; query: string; skip: number };

export interface ViewUpdate extends SavedState {
  type: "view";
  view: PreviewView | null;
  isReadOnly: boolean;
  colors: string;
  autoplaySeconds: number;
  showsExplorer: boolean;
  showsEngine: boolean;
}

export type PreviewUpdate =
  | ViewUpdate
  | { type: "explorer"; view: ExplorerView | null; source: Source }
  | { type: "engine"; view: EngineView; source: Source }
  /** Each of these answers the request with the same `id`. */
  | { type: "done"; id: number; refusal?: string }
  | { type: "games"; id: number; page: GamePage };
