import type {
  GameList,
  GameListParams,
  GameView,
  PreviewView,
  RowSpan,
} from "../../../../server/src/protocol";
import type { SavedState } from "../../games/messages";
import type { ScrollWish } from "../table-scroll";
import type { RowCache } from "./rows";

/** What decides the games of a list and their order. */
export type Search = Pick<GameListParams, "scope" | "query" | "sort" | "position">;

/** The list on show, which may lag behind what is typed. */
export interface Shown {
  search: Search;
  list: GameList;
  rows: RowCache;
}

/** Rows of the list on show. */
export interface Marks {
  /** The game on the board. */
  current: number;
  /** Where a selection with Shift starts. */
  anchor: number;
  selected: RowSpan[];
}

export interface ShownBoard {
  view: PreviewView;
  game: GameView;
  /** Changes with each game that is put on the board. */
  visit: number;
}

export interface GamesState extends SavedState {
  /** Set while the switch is on. */
  position?: Search["position"];
  shown?: Shown;
  marks: Marks;
  scroll?: ScrollWish;
  board?: ShownBoard;
  /** Why the current game is not on the board. */
  boardProblem?: string;
  flipped: boolean;
  colors?: string;
  /** Why there is no list. */
  failure?: string;
  isActing?: boolean;
}

export const NO_MARKS: Marks = { current: 0, anchor: 0, selected: [] };

export const searchOf = ({ scopes, chosen, query, sort, position }: GamesState): Search => ({
  scope: scopes[chosen].scope,
  query,
  sort,
  position,
});

export const isSame = <T>(a: T, b: T): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The list on show is the one that the box, the switch and the headings ask for. */
export const isUpToDate = (state: GamesState): boolean =>
  !state.failure && isSame(state.shown?.search, searchOf(state));
