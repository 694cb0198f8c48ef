import type { Span } from "../../text/span";

export interface Suggestion {
  kind: "move" | "tag" | "value" | "result" | "glyph" | "game";
  label: string;
  detail?: string;
  /** What typing is matched against, if not the label. */
  filter?: string;
  text: string;
  /** The same with tab stops, for an editor that has them. */
  snippet?: string;
}

export interface Suggestions {
  /** What a suggestion replaces. */
  at: Span;
  items: Suggestion[];
  /** More typing may bring others. */
  isPartial?: boolean;
}
