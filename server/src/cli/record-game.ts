import { writeFen } from "../chess/fen/fen";
import { NO_MOVE } from "../chess/move";
import { mergedTags } from "../game/merged-tags";
import type { PositionRecord } from "../game/record";
import { emptyNode, type GameTree } from "../game/tree";
import { endOfLine } from "../text/lines";

/** A position of a FEN or EPD file as a game without moves. Its operations, and the lines above it, become comments. */
export function gameOfRecord({ text, fen }: PositionRecord): GameTree | undefined {
  const start = fen?.position;
  if (!fen || !start) return undefined;
  const operations = text.slice(fen.span.end, endOfLine(text, fen.span.end));
  const comments = [...text.slice(0, fen.span.start).split(/[\r\n]+/), operations]
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const setUp = new Map([["FEN", writeFen(start)]]);
  return {
    heading: [],
    tags: mergedTags([{ tags: setUp, result: "*" }], start.variant, true),
    start,
    root: { ...emptyNode(NO_MOVE), comments },
    result: "*",
  };
}
