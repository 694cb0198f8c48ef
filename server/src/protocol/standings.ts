import { RequestType } from "vscode-languageserver-protocol";
import type { PlaceParams, TextPosition } from "./places";

/** Asks for the table of the event at a place. The answer is null where the game names no player. */
export const STANDINGS_REQUEST = new RequestType<PlaceParams, StandingsView | null, void>("pgn/standings");

/** All strings are plain text. */
export interface StandingsView {
  title: string;
  summary: string;
  /** On games that count twice or not at all. Empty without any. */
  note: string;
  headings: string[];
  /** A cell is text, or the results of some games. */
  rows: (string | StandingsResult[])[][];
}

export interface StandingsResult {
  text: string;
  /** The round and the players. */
  label: string;
  /** Where the game starts. */
  position: TextPosition;
}
