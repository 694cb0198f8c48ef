import { type Configuration, resolveSettings } from "../../config/configuration";
import type { FileType } from "../../document/file-type";
import { writeGame } from "../../format/write-game";
import { PositionList } from "../../game/position-list";
import { readPositions } from "../../game/positions";
import { analyzeRecord } from "../../game/record";
import { openingEdits } from "../../openings/tags";
import { withLineEnds } from "../../text/edits";
import { applyEdits } from "../../text/span";
import { gameOfRecord } from "../record-game";
import { faultOfGame, isChess, type ReadRun, readRun } from "./read-run";

export interface ConvertRunOptions {
  type: FileType;
  addsOpenings: boolean;
  lineEnd: string;
}

export interface ConvertResult extends ReadRun {
  /** By index, the entries that do not stay as they are. */
  changed: Map<number, string>;
}

const positions = new PositionList();

/** Turns a run of games or positions into PGN. */
export function convertRun(
  texts: string[],
  configuration: Configuration,
  { type, addsOpenings, lineEnd }: ConvertRunOptions,
): ConvertResult {
  const settings = resolveSettings(configuration);
  const changed = new Map<number, string>();
  const run = readRun(texts, (text, index) => {
    if (type !== "pgn") {
      const record = analyzeRecord(text, type === "epd", settings);
      if (!isChess(record)) return false;
      const tree = gameOfRecord(record);
      if ("reason" in tree) return tree;
      changed.set(index, writeGame(tree).replaceAll("\n", lineEnd));
      return undefined;
    }
    const game = readPositions(text, settings, positions);
    if (!isChess(game)) return false;
    const fault = faultOfGame(game, settings);
    const edits = addsOpenings && !fault ? openingEdits(game) : [];
    if (edits.length > 0) changed.set(index, applyEdits(text, withLineEnds(edits, text, lineEnd)));
    return fault;
  });
  return { ...run, changed };
}
