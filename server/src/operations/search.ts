import { headerOfGame } from "../collection/header";
import { Matcher, type Query } from "../collection/query";
import { joinFields, playersOf } from "../collection/titles";
import type { GameHead } from "../game/game";
import { endOfLine } from "../text/lines";
import { excerpt } from "../text/wording";
import { writeGame } from "../tree/write-game";
import { type Batch, type BatchEntry, locate, type Location } from "./batch";
import { read } from "./read";

interface SearchOptions {
  query: Query;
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

export function searchEntries(batch: Batch, { query, describes, onlyCounts }: SearchOptions): Searched {
  let count = 0;
  const matches: Match[] = [];
  const matcher = new Matcher(query);
  for (const entry of batch) {
    const { game, record } = read(entry, matcher.positions);
    const found = game ?? record;
    const hit = found && matcher.find(found, entry.settings);
    if (!hit) continue;
    count++;
    if (onlyCounts) continue;
    const match: Match = { ...locate(entry, hit.at), index: entry.index, ply: hit.ply };
    if (!game) match.text = describes && describePosition(entry, hit.at, describes);
    else if (describes === "title") match.text = titleOfGame(game);
    matches.push(match);
  }
  return { count, matches };
}
