// What this program writes into comments, and so must always read.

import { MoveNode } from "../syntax";
import { Command, commandsIn } from "./commands";

export const IGNORE = "arbiter-ignore";
/** The commands of a repair: what stood in a move's place, the rivals of a move, and the words taken out after it. */
export const [WRITTEN, DOUBT, REMOVED] = ["written", "doubt", "removed"];

/** The `[%illegal]` among the comments of a move. Its operand, if any, is the square that the move came from. */
export function keptMarkerOf(text: string, { notes }: MoveNode): Command | undefined {
  return notes
    .flatMap((note) => (note.kind === "comment" ? commandsIn(text, note) : []))
    .find(({ name }) => name === "illegal");
}

export const holdsMarker = (comment: string): boolean =>
  comment.includes(IGNORE) || comment.includes("[%illegal");
