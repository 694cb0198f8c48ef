import { writeFen } from "../chess/fen/fen";
import { NO_MOVE } from "../chess/move";
import type { PositionRecord } from "../game/record";
import { endOfLine } from "../text/lines";
import { mergedTags } from "../tree/merged-tags";
import { emptyNode, type GameTree } from "../tree/tree";
import { type Fault, faultOfRecord } from "./read-run";

/** A position of a FEN or EPD file as a game without moves. Its operations, and the lines above it, become comments. */
export function gameOfRecord(record: PositionRecord): GameTree | Fault {
  const { text, fen } = record;
  const [start, fault] = [fen?.position, faultOfRecord(record)];
  if (!fen || !start || fault) return fault ?? { reason: "It holds no position.", at: 0 };
  const operations = text.slice(fen.span.end, endOfLine(text, fen.span.end));
  const comments = [...text.slice(0, fen.span.start).split(/[\r\n]+/), operations]
    .map((line) => line.trim())
    .filter((line) => line !== "");
  return {
    heading: [],
    tags: mergedTags([["FEN", writeFen(start)]], start.variant, "*"),
    start,
    root: { ...emptyNode(NO_MOVE), comments },
    result: "*",
  };
}
