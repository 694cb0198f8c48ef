import { RequestType } from "vscode-languageserver-protocol";
import type { PlacedEdit, PlaceParams } from "./places";

/** The server's command behind "Repair the whole game". It takes a `PlaceParams`, lists the changes, and asks. */
export const REPAIR_COMMAND = "pgn.repair.game";

/** Asks for the likeliest legal game behind the one at a place. */
export const REPAIR_REQUEST = new RequestType<PlaceParams, RepairResult | null, void>("pgn/repair");

export interface RepairResult {
  /** For the text as it was when the request was sent. */
  edits: PlacedEdit[];
  /** Plain text, one for each. */
  changes: string[];
  /** Why there are none. */
  refusal?: string;
}
