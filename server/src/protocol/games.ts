// The Games view. Every string but a `uri` and an `svg` is plain text that may come from the user's files.
import { NotificationType, RequestType } from "vscode-languageserver-protocol";
import type { PlaceParams, TextPosition } from "./places";
import type { PreviewView } from "./preview";

/** The addresses of PGN files and of folders, open or not, in the workspace or not. None means the whole workspace. */
export type GameScope = string[];

/** Offsets in a query's text. `end` is past the last character. */
export interface QuerySpan {
  start: number;
  end: number;
}

export interface QueryMistake extends QuerySpan {
  message: string;
}

export type GameColumn = keyof ListedGame;

export interface GameSort {
  column: GameColumn;
  isDescending: boolean;
}

/** Rows of a list, from 0. `end` is past the last. */
export interface RowSpan {
  start: number;
  end: number;
}

/** Games of a list, in the list's order. The spans ascend and do not touch. All that match are one span. */
export interface GameSelection {
  list: number;
  rows: RowSpan[];
}

/**
 * Asks for the games that match, of those indexed so far, and starts the index if need be. A list never changes:
 * `INDEX_CHANGED` says when to ask for a new one. The server keeps it until `GAME_LIST_RELEASED`.
 */
export const GAME_LIST_REQUEST = new RequestType<GameListParams, GameList, void>("pgn/gameList");

export const GAME_LIST_RELEASED = new NotificationType<{ list: number }>("pgn/gameListReleased");

export interface GameListParams {
  scope: GameScope;
  query: string;
  /** The first decides first. Games that are equal in all of them stay in file order. */
  sort: GameSort[];
  /** Only games that reach this position, as a `BoardView` gives it. */
  position?: { fen: string; variant?: string };
  /** Selections of earlier lists, to be found again in this one. */
  follow?: GameSelection[];
  /** A place in an open file, whose game is to be found in this list. */
  find?: PlaceParams;
}

export interface GameList {
  id: number;
  /** How many games match, and how many the scope has. */
  count: number;
  total: number;
  /** How many files the scope has. */
  fileCount: number;
  /** The query cannot be read, and the list is empty. */
  mistake?: QueryMistake;
  /** The query's fields that are neither built in nor a tag of any game of the scope. */
  unknownFields: string[];
  summary: GamesSummary;
  /**
   * For each of `follow`, the rows that its games have now, after any edit to them or around them. A game that is
   * gone, that no longer matches, or that cannot be told for sure is left out.
   */
  followed: RowSpan[][];
  /** The row of `find`. */
  found?: number;
  /** These three are as in `ExplorerView`. */
  isComplete: boolean;
  percent?: number;
  notice?: string;
}

/** From one side's view. `games` counts the unfinished ones too. */
export interface Tally {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface GamesSummary {
  /** From White's side. */
  results: ColorSummary;
  /** Where the query names a player, and one such player is in every game that matches. */
  player?: PlayerSummary;
}

/** From the player's side. */
export interface PlayerSummary {
  name: string;
  white: ColorSummary;
  black: ColorSummary;
}

export interface ColorSummary extends Tally {
  /** The commonest first, at most `MOST_OPENINGS`. A name is a family's, such as "Sicilian Defense". */
  openings: (Tally & { name: string })[];
}

export const MOST_OPENINGS = 8;

/** Asks for some rows of a list. The answer is null if the list is not kept. */
export const GAME_ROWS_REQUEST = new RequestType<{ list: number } & RowSpan, ListedGame[] | null, void>(
  "pgn/gameRows",
);

/** What is not known is empty, or 0. */
export interface ListedGame {
  /** Which game of its file it is, from 1. To sort by it is to sort in file order. */
  number: number;
  /** The file's name. */
  file: string;
  white: string;
  whiteElo: number;
  black: string;
  blackElo: number;
  result: string;
  date: string;
  event: string;
  round: string;
  eco: string;
  opening: string;
  /** Of the main line. */
  plies: number;
  /** How many errors and warnings the game has by itself. */
  findings: number;
}

export interface RowParams {
  list: number;
  row: number;
}

/**
 * Asks for the preview of a row's game, as if its text were a read-only document of its own. The answer is null if
 * the list is not kept, or the file no longer has that game.
 */
export const GAME_BOARD_REQUEST = new RequestType<GameBoardParams, PreviewView | null, void>("pgn/gameBoard");

/** A place in a game. Without any of these, or if the game has no such place, it is the end of the main line. */
export interface GamePlace {
  /** One of the `steps` of an earlier answer. */
  position?: TextPosition;
  /** The `id` of a move. */
  move?: number;
  /** Where the game first has this position. */
  fen?: string;
}

export interface GameBoardParams extends RowParams, GamePlace {
  flipped?: boolean;
  /** As in `PreviewParams`. */
  knownGame?: string;
}

/** Asks where the editor can open a row's game, at that place in it or else at its start. Null as for its board. */
export const GAME_LOCATION_REQUEST = new RequestType<RowParams & GamePlace, GameLocation | null, void>(
  "pgn/gameLocation",
);

export interface GameLocation {
  /** A `LONE_SCHEME` address, if the file is too large for the editor. */
  uri: string;
  position: TextPosition;
}

/** Asks what may be typed at a place in a query: fields, and the values that the scope's games have. */
export const QUERY_COMPLETION_REQUEST = new RequestType<QueryCompletionParams, QueryCompletions, void>(
  "pgn/queryCompletion",
);

export interface QueryCompletionParams {
  scope: GameScope;
  query: string;
  offset: number;
}

/** An item replaces the span. The best come first, and there are a few dozen at most. */
export interface QueryCompletions extends QuerySpan {
  items: QueryCompletion[];
}

export interface QueryCompletion {
  label: string;
  /** What is written, with any quotes. After a field, such as `white:`, the box asks again. */
  text: string;
  /** Such as what a field means, or "18 games". */
  detail?: string;
}
