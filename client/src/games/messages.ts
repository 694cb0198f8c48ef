// What the Games view's panel and its page say to each other.
import type {
  GameActionName,
  GameBoardParams,
  GameList,
  GameListParams,
  GamePlace,
  GameScope,
  GameSelection,
  GameSort,
  ListedGame,
  PlaceParams,
  PreviewView,
  QueryCompletionParams,
  QueryCompletions,
  RowParams,
  RowSpan,
} from "../../../server/src/protocol";

export interface NamedScope {
  name: string;
  scope: GameScope;
}

/** What the page keeps for the panel across a reload of the window. */
export interface SavedState {
  /** What the view was opened on, then wider scopes. `chosen` is the one on show. */
  scopes: NamedScope[];
  chosen: number;
  query: string;
  sort: GameSort[];
}

export interface Start extends SavedState {
  /** The cursor in the text, and the position there if a move has been played. */
  cursor?: { place: PlaceParams; fen?: string };
}

export interface GamesRequests {
  ready(): void;
  /** The list is kept until it is released, or the page is gone. */
  list(params: GameListParams): GameList | { failure: string };
  /** How many games such a list would have. */
  count(params: GameListParams): number;
  release(list: number): void;
  rows(params: { list: number } & RowSpan): ListedGame[] | null;
  board(params: GameBoardParams): PreviewView | null;
  complete(params: QueryCompletionParams): QueryCompletions;
  /** False if the game is no longer there. */
  open(params: RowParams & GamePlace): boolean;
  /** Answered when it is done, or given up. */
  act(name: GameActionName, selection: GameSelection): void;
  undo(): void;
  /** For the title, and for a page that loads again. */
  remember(state: SavedState): void;
}

/** An entry of a row's menu. */
export type MenuChoice = GameActionName | "open";

export type GamesUpdate =
  | { type: "menu"; name: MenuChoice }
  | ({ type: "start" } & Start)
  | { type: "colors"; colors: string }
  /** The files or the index have changed. */
  | { type: "changed" };
