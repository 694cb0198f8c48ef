import { type Key, keyOf } from "../../chess/key";
import { type Configuration, resolveSettings } from "../../config/configuration";
import type { FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { markedResult, taggedResult } from "../../game/outcome";
import { PositionList } from "../../game/position-list";
import { readPositions } from "../../game/positions";
import { analyzeRecord, type PositionRecord } from "../../game/record";
import type { GameSettings } from "../../game/settings";
import { knownValue, playersOf, shortDateOf } from "../../pgn/header";
import { faultOfGame, faultOfRecord, isChess, type ReadRun, readRun, type Spot } from "../../runs/read-run";
import { gameOfRecord } from "../../runs/record-game";
import { endOfLine } from "../../text/lines";
import { excerpt, folded } from "../../text/wording";
import { writeGame } from "../../tree/write-game";
import { earlierHit, type Hit } from "./hit";
import { findMaterial, hasMaterial } from "./material";
import { type Query } from "./query";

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
const positions = new PositionList();

function hasTags(tags: readonly { name: string; value: string }[], query: Query): boolean {
  const isPlaying = (words: string[]): boolean =>
    tags.some(
      ({ name, value }) =>
        (name === "White" || name === "Black") && words.every((word) => folded(value).includes(word)),
    );
  return (
    query.players.every(isPlaying) &&
    query.tags.every(([wanted, text]) =>
      tags.some(({ name, value }) => name.toLowerCase() === wanted && folded(value).includes(text)),
    )
  );
}

function findKey(list: PositionList, key: Key, inVariations: boolean): Hit | undefined {
  const { keys, count } = list;
  let best: Hit | undefined;
  for (let index = 0; index < count; index++)
    if (keys[index] === key && (inVariations || list.isMainLine(index)))
      best = earlierHit(best, {
        at: list.startOf(index),
        ply: list.plyOf(index),
        isMainLine: list.isMainLine(index),
      });
  return best;
}

/** `positions` must be the game's. */
function findInGame(game: GameHead, settings: GameSettings, query: Query): Hit | undefined {
  const { key, material, inVariations } = query;
  const { text, tags } = game.syntax;
  if (!hasTags(tags, query)) return undefined;
  const hit = key === undefined ? undefined : findKey(positions, key, inVariations);
  if (key !== undefined && !hit) return undefined;
  if (!material) return hit ?? { at: tags.at(0)?.start ?? text.search(/\S/), ply: 0, isMainLine: true };
  const materialHit = findMaterial(game, settings, material, inVariations);
  return materialHit && (hit ?? materialHit);
}

/** The operations of an EPD line stand for tags. */
function findInRecord({ fen, operations }: PositionRecord, query: Query): Hit | undefined {
  const { key, material } = query;
  const tags = operations.map(({ opcode, operands }) => ({
    name: opcode.text,
    value: operands.map(({ text }) => text).join(" "),
  }));
  const isMatch =
    fen?.position &&
    hasTags(tags, query) &&
    (key === undefined || (fen.knowsTurn && keyOf(fen.position) === key)) &&
    (!material || hasMaterial(fen.position, material));
  return isMatch ? { at: fen.span.start, ply: 0, isMainLine: true } : undefined;
}

function titleOfGame(game: GameHead): string {
  const { tags } = game.syntax;
  const result = markedResult(game) ?? taggedResult(game) ?? "*";
  return [playersOf(tags), knownValue(tags, "Event"), shortDateOf(tags), result].filter(Boolean).join(", ");
}

function describeRecord(record: PositionRecord, at: number, describes: "title" | "game"): string | undefined {
  const { text } = record;
  if (describes === "title") return excerpt(text.slice(at, endOfLine(text, at)), LONGEST_TITLE);
  const tree = gameOfRecord(record);
  return "reason" in tree ? undefined : writeGame(tree);
}

/** Searches a run of games or positions. Each is read to its end, since those that cannot be read are named, but played only while the position can come. */
export function searchRun(
  texts: string[],
  configuration: Configuration,
  { type, query, describes }: SearchRunOptions,
): SearchResult {
  const settings = resolveSettings(configuration);
  const matches: Match[] = [];
  positions.fewestMen = query.menCount ?? 0;
  const run = readRun(texts, (text, index, spotAt) => {
    const entry =
      type === "pgn"
        ? readPositions(text, settings, positions)
        : analyzeRecord(text, type === "epd", settings);
    if (!isChess(entry)) return false;
    const hit = entry.kind === "game" ? findInGame(entry, settings, query) : findInRecord(entry, query);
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
