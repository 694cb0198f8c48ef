// What the FEN panel and its webview say to each other.
import type { FenReport, ValidateFenParams } from "../../../server/src/protocol";

export type FenRequest =
  | { type: "ready" }
  | { type: "validate"; id: number; input: ValidateFenParams }
  | { type: "copy"; input: ValidateFenParams };

export type FenUpdate =
  | { type: "fill"; input: ValidateFenParams }
  /** Answers the request with the same `id`. The report is null if the server gave none. */
  | { type: "report"; id: number; report: FenReport | null }
  | { type: "copied"; succeeded: boolean };
