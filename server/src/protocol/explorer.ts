import { NotificationType, RequestType } from "vscode-languageserver-protocol";
import type { MoveCount } from "../collection/positions/move-counts";
import type { QueryMistake } from "./games";
import type { PlaceParams, TextPosition } from "./places";

/**
 * Asks what the workspace has from the position at a place, and starts the index if need be. The answer is an
 * `ExplorerView` of what is indexed so far, or null where there is no position.
 */
export const EXPLORER_REQUEST = new RequestType<ExplorerParams, ExplorerView | null, void>("pgn/explorer");

export interface ExplorerParams extends PlaceParams {
  /** Only the games that meet it count. */
  query?: string;
}

/** From the server, to a client that has asked for the explorer or a list of games: its answers may have changed. */
export const INDEX_CHANGED = new NotificationType<object>("pgn/indexChanged");

export type { MoveCount };

/** Every string but `uri` is plain text that may come from the user's files. */
export interface ExplorerGame {
  uri: string;
  /** Where the cursor shows the position. */
  position: TextPosition;
  title: string;
  details: string;
  result: string;
  /** The move that it goes on with. */
  san?: string;
}

export interface ExplorerView {
  moves: MoveCount[];
  /** The first few of the `gameCount` other games and positions that have this one. */
  games: ExplorerGame[];
  gameCount: number;
  isComplete: boolean;
  /** How far an index that is not complete has come, once it has taken long enough to say. */
  percent?: number;
  /** Says which files the index has left out, if any. */
  notice?: string;
  mistake?: QueryMistake;
}

/** A search for workspace symbols stops at this many games. */
export const MOST_SYMBOLS = 300;

export const CHESS_FILES = "**/*.{pgn,fen,epd,PGN,FEN,EPD}";

/** From a server that cannot reach a workspace folder, if the client's options say `listsFiles`. */
export const LIST_FILES_REQUEST = new RequestType<ListFilesParams, ListedFile[], void>("pgn/listFiles");

export interface ListFilesParams {
  /** The folder whose PGN, FEN and EPD files are wanted, at any depth. A file gives itself. */
  uri: string;
}

export interface ListedFile {
  uri: string;
  /** In bytes. */
  size: number;
  /** Any number that changes when the file does. */
  modified: number;
}
