// The one way into an entry. The caller says how much it needs, and the rest is skipped.
import { analyzeGame, type Game, type GameHead } from "../game/game";
import { PositionList } from "../game/position-list";
import { readHead, readPositions } from "../game/positions";
import { analyzeRecord, type PositionRecord } from "../game/record";
import type { GameSettings } from "../game/settings";
import { faultOfGame, faultOfRecord, faultOfRefusal, isChess } from "../runs/read-run";
import { gameOfRecord } from "../runs/record-game";
import { type GameTree, gameTreeOf } from "../tree/tree";
import type { Entry } from "./batch";

/** `header` and `positions` are several times faster than the others, since a flawless game is only skimmed. */
export type Needs = "header" | "positions" | "moves" | "tree";

/** A PGN file gives a `game`, and a FEN or EPD file a `record`. Prose or comments alone give neither. */
export interface Reading<Read extends GameHead> {
  game?: Read;
  record?: PositionRecord;
  /** For `tree`, unless the entry has a fault. A position is a game without moves. */
  tree?: GameTree;
}

type Readable = Pick<Entry, "type" | "text"> & { settings: GameSettings } & Partial<
    Pick<Entry, "holdsChess" | "fault">
  >;

/** Those of the last game that was read for its `positions`. */
export const positions = new PositionList();

function gameOf({ text, settings }: Readable, needs: Needs): GameHead {
  if (needs === "header") return readHead(text, settings);
  return needs === "positions" ? readPositions(text, settings, positions) : analyzeGame(text, settings);
}

/** Also sets the entry's `holdsChess` and `fault`. An entry with a fault is still given, as far as it can be read. */
export function read(entry: Readable, needs: "moves" | "tree"): Reading<Game>;
export function read(entry: Readable, needs: Needs): Reading<GameHead>;
export function read(entry: Readable, needs: Needs): Reading<GameHead> {
  const { type, text, settings } = entry;
  const found = type === "pgn" ? gameOf(entry, needs) : analyzeRecord(text, type === "epd", settings);
  entry.holdsChess = isChess(found);
  if (!entry.holdsChess) return {};
  if (found.kind === "record") {
    entry.fault = faultOfRecord(found);
    return { record: found, tree: needs === "tree" && !entry.fault ? treeOfRecord(found) : undefined };
  }
  if (needs !== "tree") {
    entry.fault = faultOfGame(found, settings);
    return { game: found };
  }
  const tree = gameTreeOf(found as Game);
  if (!("reason" in tree)) return { game: found, tree };
  entry.fault = faultOfRefusal(found as Game, tree);
  return { game: found };
}

function treeOfRecord(record: PositionRecord): GameTree | undefined {
  const tree = gameOfRecord(record);
  return "reason" in tree ? undefined : tree;
}
