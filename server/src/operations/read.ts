// The one way into an entry. The caller says how much it needs, and the rest is skipped.
import { writeFen } from "../chess/fen/fen";
import { NO_MOVE } from "../chess/move";
import { holdsChess } from "../document/file-type";
import { analyzeGame, type Game, type GameHead, hasMoves } from "../game/game";
import type { PositionList } from "../game/position-list";
import { readHead, readPositions } from "../game/positions";
import { analyzeRecord, type PositionRecord } from "../game/record";
import type { GameSettings } from "../game/settings";
import { faultOfGame, faultOfRecord, faultOfRefusal } from "../lint/faults";
import { endOfLine } from "../text/lines";
import { mergedTags } from "../tree/merged-tags";
import { emptyNode, type GameTree, gameTreeOf } from "../tree/tree";
import type { BatchEntry } from "./batch";

/**
 * The tags and the result, a list to fill with the game's positions, the parsed and replayed moves, or a tree to change.
 * The first two are several times faster, since a flawless game is only scanned.
 */
type Needs = "header" | PositionList | "moves" | "tree";

/** A PGN file gives a `game`, and a FEN or EPD file a `record`. Prose or comments alone give neither. */
interface Reading<Read extends GameHead> {
  game?: Read;
  record?: PositionRecord;
  /** For `tree`, unless the entry has a fault. A position is a game without moves. */
  tree?: GameTree;
}

type Readable = Pick<BatchEntry, "type" | "source"> & { settings: GameSettings } & Partial<
    Pick<BatchEntry, "holdsChess" | "fault">
  >;

function gameOf({ source, settings }: Readable, needs: Needs): GameHead {
  if (needs === "header") return readHead(source, settings);
  return typeof needs === "string"
    ? analyzeGame(source.text, settings)
    : readPositions(source, settings, needs);
}

/** Also sets the entry's `holdsChess` and `fault`. An entry with a fault is still given, as far as it can be read. */
export function read(entry: Readable, needs: "moves" | "tree"): Reading<Game>;
export function read(entry: Readable, needs: Needs): Reading<GameHead>;
export function read(entry: Readable, needs: Needs): Reading<GameHead> {
  const { type, source, settings } = entry;
  const found = type === "pgn" ? gameOf(entry, needs) : analyzeRecord(source.text, type === "epd", settings);
  // Only a game can be scanned.
  entry.holdsChess = (found.kind === "game" && !hasMoves(found)) || holdsChess(found);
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

/** A position's operations, and the lines above it, become comments. */
function treeOfRecord({ text, fen }: PositionRecord): GameTree | undefined {
  if (!fen?.position) return undefined;
  const { position: start, span } = fen;
  const operations = text.slice(span.end, endOfLine(text, span.end));
  const comments = [...text.slice(0, span.start).split(/[\r\n]+/), operations]
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const tags = mergedTags([["FEN", writeFen(start)]], start.variant, "*");
  return { heading: [], tags, start, root: { ...emptyNode(NO_MOVE), comments }, result: "*" };
}
