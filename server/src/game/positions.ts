// Lists a game's positions, by the skim where it can and otherwise from the replay.
import { keyOf } from "../chess/key";
import type { Position } from "../chess/position";
import { type MoveNode, previousMove } from "../pgn/syntax";
import { analyzeGame, type Game, type GameHead, hasMoves, startSpanOf } from "./game";
import { NO_PARENT, type PositionList } from "./position-list";
import type { GameSettings } from "./settings";
import { skimAgain, skimGame } from "./skim/skim";
import { playedMoves, walk } from "./walk";

function listReplayed(game: Game, list: PositionList, mostPlies: number): void {
  const { syntax, replay } = game;
  list.count = 0;
  if (!replay) return;
  const { start, end } = startSpanOf(syntax);
  list.add(keyOf(replay.start), NO_PARENT, start, end, true);
  const indices = new Int32Array(syntax.moves.length);
  const indexOf = (node: MoveNode | undefined): number => (node ? indices[node.index] : 0);
  const played = playedMoves(syntax, replay);
  const next = (node?: MoveNode): readonly MoveNode[] =>
    list.plyOf(indexOf(node)) < mostPlies ? played.next(node) : [];
  for (const { node, after } of walk({ ...played, next }))
    indices[node.index] = list.add(
      keyOf(after),
      indexOf(previousMove(node)),
      node.start,
      node.end,
      node.line.depth === 0,
    );
}

/** Fills `list` for a game that has been read. With `mostPlies`, later positions may be left out. */
export function listPositions(game: GameHead, list: PositionList, mostPlies = Infinity): void {
  if (hasMoves(game)) listReplayed(game, list, mostPlies);
  else skimAgain(game, list, mostPlies);
}

/** Reads a game and fills `list` with each position that its moves reach. A flawless game gives only its head. */
export function readPositions(text: string, settings: GameSettings, list: PositionList): GameHead {
  const head = skimGame(text, settings, false, list);
  if (head) return head;
  const game = analyzeGame(text, settings);
  listReplayed(game, list, Infinity);
  return game;
}

export const startPositionOf = (game: GameHead): Position | undefined =>
  hasMoves(game) ? game.replay?.start : game.skimmed?.start;
