import { headerOfGame } from "../collection/header";
import { joinFields, playersOf } from "../collection/titles";
import type { GameHead } from "../game/game";
import type { PositionRecord } from "../game/record";
import { startOfGame } from "../pgn/syntax";
import { endOfLine } from "../text/lines";
import { excerpt } from "../text/wording";
import { writeGame } from "../tree/write-game";
import { type Batch, type BatchEntry, locate, type Location } from "./batch";
import { read } from "./read";

interface SearchOptions {
  /** What a match is to carry as its `text`: a line that describes it, or a position's form as a game. */
  describes?: "title" | "game";
  /** No match is listed, which spares decoding its game. */
  onlyCounts?: boolean;
}

export interface Match extends Location {
  /** In its batch. */
  index: number;
  ply: number;
  text?: string;
}

export interface Searched {
  count: number;
  matches: Match[];
}

const LONGEST_TITLE = 200;

function titleOfGame(game: GameHead): string {
  const header = headerOfGame(game);
  const details = joinFields(", ", header.event, header.dateText, header.result);
  return [playersOf(header), details].filter(Boolean).join(", ");
}

function describePosition(entry: BatchEntry, at: number, describes: "title" | "game"): string | undefined {
  const { text } = entry;
  if (describes === "title") return excerpt(text.slice(at, endOfLine(text, at)), LONGEST_TITLE);
  const { tree } = read(entry, "tree");
  return tree && writeGame(tree);
}

/** Where a match is, unless the query has found a position in it. */
function startOf(found: GameHead | PositionRecord): number {
  if (found.kind === "record") return found.fen?.span.start ?? 0;
  const { text, tags } = found.syntax;
  return startOfGame(text, tags);
}

function readMatch(entry: BatchEntry): GameHead | PositionRecord | undefined {
  const { selected } = entry;
  if (!selected) {
    const { game, record } = read(entry, "header");
    return game ?? (record?.fen?.position && record);
  }
  entry.fault = selected.fault;
  return selected.played;
}

/** Lists the entries that the batch's filter selects. */
export function searchEntries(batch: Batch, { describes, onlyCounts }: SearchOptions): Searched {
  let count = 0;
  const matches: Match[] = [];
  for (const entry of batch) {
    const found = readMatch(entry);
    if (!found) continue;
    count++;
    if (onlyCounts) continue;
    const { at, ply } = entry.selected?.hit ?? { at: startOf(found), ply: 0 };
    const match: Match = { ...locate(entry, at), index: entry.index, ply };
    if (found.kind === "record") match.text = describes && describePosition(entry, at, describes);
    else if (describes === "title") match.text = titleOfGame(found);
    matches.push(match);
  }
  return { count, matches };
}
