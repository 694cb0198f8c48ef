// Lists a game's positions and moves, by the scan where it can and otherwise from the replay.
import { keyOf } from "../chess/key";
import { shortCodeOf } from "../chess/move";
import type { Position } from "../chess/position";
import type { Line } from "../pgn/syntax";
import { analyzeGame, type Game, type GameHead, hasMoves, startSpanOf } from "./game";
import { NO_PARENT, type PositionList } from "./position-list";
import { analyzeRecord, type PositionRecord } from "./record";
import { scanGame } from "./scan-game";
import { scanRecord } from "./scanned-record";
import type { GameSettings } from "./settings";
import type { Source } from "./source";
import { wasPlayed } from "./walk";

const NO_LINES: readonly Line[] = [];

function listReplayed(game: Game, list: PositionList, mostPlies: number): void {
  const { syntax, replay } = game;
  list.count = 0;
  if (!replay) return;
  const { start, end } = startSpanOf(syntax);
  list.add(keyOf(replay.start), NO_PARENT, start, end, true);
  // `walk` copies the position at every move, which takes several times as long as the keys do.
  const pending = [{ line: syntax.mainLine, position: replay.start.clone(), parent: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { line, position } = next;
    let { parent } = next;
    for (const node of line.moves) {
      if (list.plyOf(parent) >= mostPlies) break;
      for (const variation of node.variations ?? NO_LINES)
        pending.push({ line: variation, position: position.clone(), parent });
      if (!wasPlayed(replay, node)) break;
      position.play(replay.moves[node.index]);
      parent = list.add(keyOf(position), parent, node.start, node.end, line.depth === 0);
    }
  }
}

/** Fills `list` for a game that has been read. With `mostPlies`, later positions may be left out. */
export function listPositions(game: GameHead, list: PositionList, mostPlies = Infinity): void {
  if (hasMoves(game)) listReplayed(game, list, mostPlies);
  else game.scanned?.listPositions(list);
}

/** A flawless game gives only its head. Once a line of it has fewer men than `fewestMen`, its moves are not proven. */
export const readHead = (source: Source | string, settings: GameSettings, fewestMen = 0): GameHead =>
  scanGame(source, settings, fewestMen) ??
  analyzeGame(typeof source === "string" ? source : source.text, settings);

/** Reads a game and fills `list` with each position that its moves reach. */
export function readPositions(source: Source | string, settings: GameSettings, list: PositionList): GameHead {
  const game = readHead(source, settings, list.fewestMen);
  listPositions(game, list);
  return game;
}

/** Fills `list` with the position of a line of a FEN or EPD file, if it has one. `known` spares reading it again. */
export function listRecord(
  text: string,
  isEpd: boolean,
  settings: GameSettings,
  list: PositionList,
  known?: PositionRecord,
): void {
  const scanned = known ? undefined : scanRecord(text, isEpd, settings, false)?.scanned;
  const fen = scanned ? undefined : (known ?? analyzeRecord(text, isEpd, settings)).fen;
  const found = fen?.position ? { ...fen.span, key: keyOf(fen.position) } : scanned;
  list.count = 0;
  if (found) list.add(found.key, NO_PARENT, found.start, found.end, true);
}

export const startPositionOf = (game: GameHead): Position | undefined =>
  hasMoves(game) ? game.replay?.start : game.scanned?.start;

/** The main line as far as it can be played. The next game may overwrite it. */
export function mainLineCodesOf(game: GameHead): Uint16Array {
  if (game.scanned) return game.scanned.mainLine;
  const { syntax, replay } = game as Game;
  const codes = new Uint16Array(syntax.mainLine.moves.length);
  let length = 0;
  for (const node of syntax.mainLine.moves) {
    if (!replay || !wasPlayed(replay, node)) break;
    codes[length++] = shortCodeOf(replay.moves[node.index]);
  }
  return codes.subarray(0, length);
}
