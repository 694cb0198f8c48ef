import { headerOf } from "../../collection/header";
import { Matcher, type Query } from "../../collection/query";
import { joinFields, playersOf } from "../../collection/titles";
import { type Configuration, resolveSettings } from "../../config/configuration";
import type { FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { markedResult } from "../../game/outcome";
import type { PositionRecord } from "../../game/record";
import { faultOfGame, faultOfRecord, isChess, type ReadRun, readRun, type Spot } from "../../runs/read-run";
import { gameOfRecord } from "../../runs/record-game";
import { endOfLine } from "../../text/lines";
import { excerpt } from "../../text/wording";
import { writeGame } from "../../tree/write-game";

export interface SearchRunOptions {
  type: FileType;
  query: Query;
  /** What a match is to carry as its `text`: a line that describes it, or a position's form as a game. */
  describes?: "title" | "game";
}

export interface Match extends Spot {
  /** In its run. */
  index: number;
  ply: number;
  text?: string;
}

export interface SearchResult extends ReadRun {
  matches: Match[];
}

const LONGEST_TITLE = 200;

function titleOfGame(game: GameHead): string {
  const header = headerOf(game.syntax.tags, markedResult(game));
  const details = joinFields(", ", header.event, header.dateText, header.result);
  return [playersOf(header), details].filter(Boolean).join(", ");
}

function describeRecord(record: PositionRecord, at: number, describes: "title" | "game"): string | undefined {
  const { text } = record;
  if (describes === "title") return excerpt(text.slice(at, endOfLine(text, at)), LONGEST_TITLE);
  const tree = gameOfRecord(record);
  return "reason" in tree ? undefined : writeGame(tree);
}

/** Searches a run of games or positions. */
export function searchRun(
  texts: string[],
  configuration: Configuration,
  { type, query, describes }: SearchRunOptions,
): SearchResult {
  const settings = resolveSettings(configuration);
  const matches: Match[] = [];
  const matcher = new Matcher(query);
  const run = readRun(texts, (text, index, spotAt) => {
    const { entry, hit } = matcher.find(type, text, settings);
    if (!isChess(entry)) return false;
    if (hit) {
      const match: Match = { ...spotAt(hit.at), index, ply: hit.ply };
      if (entry.kind === "record") match.text = describes && describeRecord(entry, hit.at, describes);
      else if (describes === "title") match.text = titleOfGame(entry);
      matches.push(match);
    }
    return entry.kind === "game" ? faultOfGame(entry, settings) : faultOfRecord(entry);
  });
  return { ...run, matches };
}
