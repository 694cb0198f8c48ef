// Whether an ECO code may be right for a game. A code covers many more lines than the table has positions for:
// those with the same moves in another order, or with others in between. So a near miss counts too.
import { startPosition } from "../chess/fen/fen";
import { keyOf } from "../chess/key";
import { type Move, NULL_MOVE } from "../chess/move";
import { readSan } from "../chess/notation/san";
import { findMove } from "../chess/notation/written-move";
import { BLACK, type Color, EMPTY, PAWN, roleOf, WHITE } from "../chess/piece";
import type { Position } from "../chess/position";
import { standard } from "../chess/variants/standard";
import { type GameHead, hasMoves } from "../game/game";
import { PositionList } from "../game/position-list";
import { listPositions } from "../game/positions";
import { isOpeningCertain } from "./certainty";
import { emptiedFilesOf, pawnOn, type Placement, placementsOf } from "./placements";
import { OPENING_PLIES, openingAt, rootsOf } from "./table";

/** Most games have shown their code by now, so the rest of their opening is not listed. */
const EARLY_PLIES = 14;
/** In characters. A longer game with variations is a tree of many openings, and too much to list after every key. */
const LONGEST_LISTED = 50_000;
/** How many half-moves later than in the table's line a piece may reach its square. */
const DELAY = 10;
/** One piece in this many may never get there. */
const PIECES_PER_MISS = 6;

const list = new PositionList();

function reaches(game: GameHead, code: string, mostPlies: number): boolean {
  listPositions(game, list, mostPlies);
  for (let index = 0; index < list.count; index++)
    if (list.plyOf(index) <= mostPlies && openingAt(list.keys[index])?.eco === code) return true;
  return false;
}

/** The first moves of a main line that is known to be legal. */
function openingMoves(game: GameHead): Move[] {
  if (hasMoves(game))
    return game.syntax.mainLine.moves
      .slice(0, OPENING_PLIES)
      .flatMap((node) => game.replay?.moves[node.index] ?? []);
  listPositions(game, list, OPENING_PLIES);
  const moves: Move[] = [];
  const position = startPosition(standard).clone();
  for (let index = 1; index < list.count; index++) {
    if (!list.isMainLine(index)) continue;
    const written = readSan(position.geometry, game.syntax.text, list.startOf(index), list.endOf(index));
    if (!written) break;
    const move = findMove(position, written);
    moves.push(move);
    position.play(move);
  }
  return moves;
}

interface Played {
  /** The ply at which each piece first stood on each square. */
  arrivals: Map<Placement, number>;
  /** The ply at which a side first had no pawn on each file. */
  emptyings: Map<number, number>;
  /** The positions on the way that the table lacks. */
  unnamed: Placement[][];
  end: Position;
  plyCount: number;
}

function play(moves: Move[]): Played {
  const arrivals = new Map<Placement, number>();
  const emptyings = new Map<number, number>();
  const unnamed: Placement[][] = [];
  const end = startPosition(standard).clone();
  for (const [index, move] of moves.entries()) {
    end.play(move);
    const placements = placementsOf(end);
    for (const placement of placements) if (!arrivals.has(placement)) arrivals.set(placement, index + 1);
    for (const file of emptiedFilesOf(end)) if (!emptyings.has(file)) emptyings.set(file, index + 1);
    if (!openingAt(keyOf(end))) unnamed.push(placements);
  }
  return { arrivals, emptyings, unnamed, end, plyCount: moves.length };
}

interface Root {
  position: Position;
  placements: Placement[];
  emptiedFiles: number[];
  /** About how many half-moves lead to it. A capture hides two. */
  plyCount: number;
}

const roots = new Map<string, Root[]>();

function measuredRootsOf(code: string): Root[] {
  const measure = (position: Position): Root => {
    const placements = placementsOf(position);
    const pieces = [...position.geometry.squares].filter((square) => position.board[square] !== EMPTY);
    return {
      position,
      placements,
      emptiedFiles: emptiedFilesOf(position),
      plyCount: placements.length + 2 * (32 - pieces.length),
    };
  };
  const measured = roots.get(code) ?? rootsOf(code).map(measure);
  roots.set(code, measured);
  return measured;
}

/** Any game with d4, Nf3 and Nf6 has nearly all the placements of a Petroff in which both e-pawns were taken. */
const makesSameTrades = ({ emptyings }: Played, { emptiedFiles, plyCount }: Root): boolean =>
  emptiedFiles.every((file) => (emptyings.get(file) ?? Infinity) <= plyCount + DELAY);

function comesNear({ arrivals }: Played, { placements, plyCount }: Root): boolean {
  const missed = placements.filter((placement) => (arrivals.get(placement) ?? Infinity) > plyCount + DELAY);
  return missed.length * PIECES_PER_MISS <= placements.length;
}

/**
 * C20 to C99 are the open games. A King's Indian or a Sicilian may come to have e4, e5, Nf3 and Nf6 too, but a c-pawn
 * has gone two squares by then.
 */
function mayBeOpenGame({ arrivals }: Played): boolean {
  const plyOf = (color: Color, square: string): number => arrivals.get(pawnOn(color, square)) ?? Infinity;
  return Math.max(plyOf(WHITE, "e4"), plyOf(BLACK, "e5")) <= Math.min(plyOf(WHITE, "c4"), plyOf(BLACK, "c5"));
}

/** A code may start a move sooner than its first name does: E00 is 1. d4 Nf6 2. c4 e6, which has none. */
const passesJustBefore = ({ unnamed }: Played, { placements }: Root): boolean =>
  unnamed.some((own) => own.length === placements.length - 1 && own.every((one) => placements.includes(one)));

/** A game that is still being typed, or was given up early. Pawns do not go back, so those at home tell. */
function stopsOnWayTo({ end, plyCount }: Played, root: Root): boolean {
  const start = startPosition(standard).board;
  const isAtHome = ({ board }: Position, square: number): boolean =>
    roleOf(start[square]) === PAWN && board[square] === start[square];
  return (
    plyCount < root.plyCount &&
    [...end.geometry.squares].every((square) => isAtHome(end, square) || !isAtHome(root.position, square))
  );
}

/** False only if the game's opening is known, and is not one that the code can cover. */
export function mayCover(code: string, game: GameHead): boolean {
  const { text } = game.syntax;
  if (game.variant !== standard || game.fen || (text.length > LONGEST_LISTED && text.includes("(")))
    return true;
  if (reaches(game, code, EARLY_PLIES) || reaches(game, code, OPENING_PLIES)) return true;
  if (!isOpeningCertain(game)) return true;
  const [moves, candidates] = [openingMoves(game), measuredRootsOf(code)];
  if (moves.length === 0 || moves.includes(NULL_MOVE) || candidates.length === 0) return true;
  const played = play(moves);
  if (/^C[2-9]/.test(code) && !mayBeOpenGame(played)) return false;
  const isNear = (root: Root): boolean =>
    (comesNear(played, root) && makesSameTrades(played, root)) || passesJustBefore(played, root);
  if (candidates.some(isNear)) return true;
  // A long line has moved so many pawns that nearly any start would lead to it.
  const shortest = Math.min(...candidates.map(({ plyCount }) => plyCount));
  return candidates.some((root) => root.plyCount <= shortest + 1 && stopsOnWayTo(played, root));
}
