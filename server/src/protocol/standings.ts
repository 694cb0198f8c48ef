import { RequestType } from "vscode-languageserver-protocol";
import type { PlaceParams, TextPosition } from "./places";

/** Asks for the table of the event at a place. The answer is null where the game names no player. */
export const STANDINGS_REQUEST = new RequestType<PlaceParams, StandingsView | null, void>("pgn/standings");

/** All strings are plain text. */
export interface StandingsView {
  title: string;
  summary: string;
  /** The kind of event, and what orders its players. */
  ranking: string;
  /** What the table leaves out or cannot know, a line for each topic. Empty if there is nothing to say. */
  note: string;
  /** What the signs and tie-breaks in this table mean. Empty if it has none. */
  legend: string;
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
