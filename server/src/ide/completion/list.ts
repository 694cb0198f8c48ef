import type { Place, Range } from "../../text/lines";
import type { OpenFile } from "../open-file";
import { completionsAt } from "./completion";
import type { Completion } from "./item";

export interface CompletionList {
  /** What an item replaces. */
  range: Range;
  /** In the order to show them, and with the file's own line ends. */
  items: Completion[];
  /** More typing may bring others. */
  isPartial: boolean;
}

export function completionList(file: OpenFile, at: Place, isAutomatic: boolean): CompletionList | undefined {
  const { entry, analysis, offset } = file.locate(at);
  if (analysis.kind !== "game") return undefined;
  const found = completionsAt(file.document, analysis, offset, new Date());
  // A quote that closes a value must not bring up moves.
  if (!found || (isAutomatic && found.items[0]?.kind === "move")) return undefined;
  const { lineEnd } = file;
  const withFileLineEnds = (item: Completion): Completion => ({
    ...item,
    text: item.text.replaceAll("\n", lineEnd),
    snippet: item.snippet?.replaceAll("\n", lineEnd),
  });
  return {
    range: entry.lines().rangeOf(found.at),
    items: lineEnd === "\n" ? found.items : found.items.map(withFileLineEnds),
    isPartial: found.isPartial ?? false,
  };
}
