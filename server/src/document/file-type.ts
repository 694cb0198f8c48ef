import { unescapeFen } from "../chess/fen/spacing";
import { analyzeGame, type Game } from "../game/game";
import { analyzeRecord, type PositionRecord } from "../game/record";
import { scannedEndOfGame } from "../game/scanned-ends";
import type { GameSettings } from "../game/settings";
import { conflictsIn } from "../pgn/conflicts";
import { endOfRecord, positionLine } from "../pgn/epd";
import { readTags } from "../pgn/header";
import { parseGame } from "../pgn/parser";
import { isGame } from "../pgn/syntax";
import { textOf } from "../text/span";
import type { Splitter } from "./splitting";

export const FILE_TYPES = ["pgn", "fen", "epd"] as const;
export type FileType = (typeof FILE_TYPES)[number];

/** What one entry of a file holds. */
export type Analysis = Game | PositionRecord;

export const fileTypeNamed = (name: string): FileType | undefined =>
  FILE_TYPES.find((type) => type === name.toLowerCase());

export const fileTypeOfPath = (path: string): FileType | undefined =>
  fileTypeNamed(/\.(\w+)$/.exec(path)?.[1] ?? "");

/** For text without a telling name, such as standard input. The markers of a conflict tell nothing. */
export function fileTypeOfText(head: string): FileType {
  const body = head.replace(/^[<=|>]{7}.*/gm, "");
  const line = positionLine(body);
  const first = line ? unescapeFen(textOf(body, line)) : "";
  if (!/^[\w~]+(?:\/[\w~]*){4}/.test(first)) return "pgn";
  return /^(?:\S+\s+){2}\S+(?:\s+\S+)?(?:\s+[-+\d]+){2,3}$/.test(first) ? "fen" : "epd";
}

export const splitterOf = (type: FileType): Splitter => (type === "pgn" ? scannedEndOfGame : endOfRecord);

export function analyze(type: FileType, text: string, settings: GameSettings, earlier?: Game): Analysis {
  return type === "pgn"
    ? analyzeGame(text, settings, earlier)
    : analyzeRecord(text, type === "epd", settings);
}

/** False for an entry of comments or prose alone. */
export const holdsChess = (analysis: Analysis): boolean =>
  analysis.kind === "game" ? isGame(analysis.syntax) : (analysis.fen ?? analysis.conflicts) !== undefined;

/** What `holdsChess` would say, without playing the moves. */
export const textHoldsChess = (type: FileType, text: string): boolean =>
  type === "pgn"
    ? readTags(text).length > 0 || isGame(parseGame(text))
    : positionLine(text) !== undefined || conflictsIn(text).length > 0;
