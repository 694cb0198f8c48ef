import type { Position } from "../../chess/position";
import type { Edit, Span } from "../../text/span";

export interface Completion {
  kind: "move" | "tag" | "value" | "result" | "glyph" | "game";
  label: string;
  detail?: string;
  /** Of a move, in English. */
  san?: string;
  /** What typing is matched against, if not the label. */
  filter?: string;
  text: string;
  /** The same with tab stops, for an editor that has them. */
  snippet?: string;
  /** What changes elsewhere in the game. */
  otherEdits?: Edit[];
}

export interface Completions {
  /** What a suggestion replaces. */
  at: Span;
  items: Completion[];
  /** More typing may bring others. */
  isPartial?: boolean;
  /** That from which the moves are played. */
  position?: Position;
}
