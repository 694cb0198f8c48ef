// What this program writes into comments, and so must always read.

import { Span } from "../../text/span";

export const IGNORE = "arbiter-ignore";

const KEPT_MARKER = /^(?:[!?\s]|\$\d+|\{[^}]*\})*?\{[^}]*?(\[%illegal(?:\s+(\w+))?\s*\])/d;

/** The `[%illegal]` among the comments of a move, with the origin square that it names. */
export function keptMarkerOf(text: string, move: Span): (Span & { origin: string }) | undefined {
  const match = KEPT_MARKER.exec(text.slice(move.end, move.end + 2000));
  const [start, end] = match?.indices?.[1] ?? [];
  return start === undefined || end === undefined
    ? undefined
    : { start: move.end + start, end: move.end + end, origin: match?.[2] ?? "" };
}
