import { RequestType } from "vscode-languageserver-protocol";
import type { TextPosition, TextRange } from "./places";

/** Asks for the edits that merge the games that a range touches. */
export const MERGE_REQUEST = new RequestType<MergeParams, MergeResult | null, void>("pgn/merge");

export interface MergeParams {
  textDocument: { uri: string };
  range: TextRange;
  /** Another open file, to get their lines. The edits are then for that file. */
  into?: { uri: string };
}

/** The strings are plain text that may quote the user's files. */
export interface MergeResult {
  edits: { range: TextRange; newText: string }[];
  /** Why there are no edits. */
  refusal?: string;
  /** Where the change begins, and what it is. */
  cursor?: TextPosition;
  summary?: string;
}
