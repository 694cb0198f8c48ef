// What the preview's panel and its page say to each other.
import type {
  ActionResult,
  EngineView,
  ExplorerView,
  GamePage,
  PreviewAction,
  PreviewSteps,
  PreviewView,
  QueryCompletions,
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

export const isSameText = (a: Source | undefined, b: Source | undefined): boolean =>
  a?.uri === b?.uri && a?.version === b?.version;

export const isSamePlace = (a: Source | undefined, b: Source | undefined): boolean =>
  isSameText(a, b) &&
  a?.position.line === b?.position.line &&
  a?.position.character === b?.position.character;

/** What the page keeps for the panel across a reload of the window. */
export interface SavedState {
  source: Source;
  flipped: boolean;
}

/** Without a source, it applies wherever the requests before it have led: keys come faster than boards. */
export interface ActionRequest {
  action: PreviewAction;
  source?: Source;
}

export interface Outcome extends Pick<ActionResult, "refusal" | "field" | "taken"> {
  /** Where the action left off, wherever the cursor has gone since. */
  reached?: Source;
}

export interface PreviewRequests {
  ready(): void;
  flip(): void;
  nextColors(): void;
  toggleExplorer(): void;
  toggleEngine(): void;
  openGame(uri: string, position: TextPosition): void;
  step(step: Step): void;
  runFileCommand(command: FileCommand): void;
  /** Answered after the board that shows its outcome. */
  act(request: ActionRequest): Outcome;
  /** Answered once the board shows the outcome of all that has been asked. */
  catchUp(): void;
  games(query: string, skip: number): GamePage | null;
  /** From now on the explorer counts only the games that meet it. */
  filterExplorer(query: string): void;
  /** With the values of the games in this file, or in the workspace. */
  complete(scope: "file" | "workspace", query: string, offset: number): QueryCompletions;
}

export interface ViewUpdate extends SavedState {
  type: "view";
  view: PreviewView | null;
  /** Present if the text cannot be changed. */
  whyReadOnly?: string;
  colors: string;
  autoplaySeconds: number;
  showsExplorer: boolean;
  showsEngine: boolean;
}

export interface ExplorerUpdate {
  type: "explorer";
  view: ExplorerView | null;
  source: Source;
  query: string;
}

export type PreviewUpdate =
  ViewUpdate | ExplorerUpdate | { type: "engine"; view: EngineView; source: Source };
