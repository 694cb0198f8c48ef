// Packs the game that was just scanned, for the position index. Its moves keep the order of play.
import { Link, MOST_PLIES, MOST_POSITIONS } from "../layout";
import { HEAD_SIZE, SIZE_SHIFT, TreeFlag } from "../tree-layout";
import { Board, BOARD_SIZE } from "./board";
import { lineAt } from "./lines";
import { fromOf, kindOf, NO_MOVE, toOf } from "./move";
import { BISHOP, BLACK, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from "./pieces";
import { columnOfMove, lineOfMove, linkOf, moveTo, positionCount } from "./positions";
import { bitOf, NO_SQUARE, Squares } from "./squares";
import { startBoard } from "./start";
import { ALL_HOME, homeAmong, homePawnsOf, materialOf, Summary, SUMMARY_SIZE, withoutOne } from "./summary";

/** On a move that has a later alternative. Play comes back to the position before it at the matching `LINE_END`. */
export const FORK = 0x8000;
export const LINE_END = NO_MOVE;

/** Followed by the 64 pieces. */
@unmanaged
class OwnStart {
  rights: Squares;
  turn: i16;
  leapingPawn: i16;
}
const PIECES_AT = 12;
const OWN_START_SIZE = PIECES_AT + 64;

const TREE = memory.data(HEAD_SIZE + SUMMARY_SIZE + OWN_START_SIZE + 4 * MOST_POSITIONS, 16);
/** The line, column and length of each position's move. */
const PLACES = memory.data(12 * MOST_POSITIONS, 4);
/** By ply, where the latest move is in the tree. */
const LATEST = memory.data(4 * (MOST_PLIES + 1), 4);

const BACK_RANK = memory.data<i32>([ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK]);
const CORNERS: Squares = (u64(0x81) << 56) | 0x81;
const USUAL_PIECES = memory.data(64, 16);
const USUAL_START = memory.data(BOARD_SIZE, 16);

/** It is set up at first use, when the words of the keys are there. */
function usualStart(): Board {
  const board = changetype<Board>(USUAL_START);
  if (board.rights !== 0) return board;
  for (let file: usize = 0; file < 8; file++) {
    const role = load<i32>(BACK_RANK + 4 * file);
    store<u8>(USUAL_PIECES + file, pieceOf(WHITE, role));
    store<u8>(USUAL_PIECES + file, pieceOf(WHITE, PAWN), 8);
    store<u8>(USUAL_PIECES + file, pieceOf(BLACK, PAWN), 48);
    store<u8>(USUAL_PIECES + file, pieceOf(BLACK, role), 56);
  }
  board.setUp(USUAL_PIECES, WHITE, CORNERS, NO_SQUARE);
  return board;
}

function writeOwnStart(at: usize, board: Board): void {
  const start = changetype<OwnStart>(at);
  start.rights = board.rights;
  start.turn = i16(board.turn);
  start.leapingPawn = i16(board.leapingPawn);
  for (let square = 0; square < 64; square++) store<u8>(at + usize(square), board.pieceOn(square), PIECES_AT);
}

/** Sets up the start of the packed game whose summary is at an address. Gives where its moves are. */
export function readStart(summary: usize, flags: i32, board: Board): usize {
  const at = summary + SUMMARY_SIZE;
  if ((flags & TreeFlag.HasOwnStart) === 0) {
    board.copy(usualStart());
    return at;
  }
  const start = changetype<OwnStart>(at);
  board.setUp(at + PIECES_AT, start.turn, start.rights, start.leapingPawn);
  return at + OWN_START_SIZE;
}

function writeMoves(from: usize): usize {
  let at = from;
  for (let index = 1; index < positionCount(); index++) {
    const latest = LATEST + (usize(linkOf(index, Link.Ply) >> 1) << 2);
    if (linkOf(index, Link.Parent) !== index - 1) {
      const alternative = load<usize>(latest);
      store<u16>(alternative, load<u16>(alternative) | u16(FORK));
      store<u16>(at, LINE_END);
      at += 2;
    }
    store<usize>(latest, at);
    store<u16>(at, moveTo(index));
    at += 2;
  }
  return at;
}

function summarize(summary: Summary): void {
  let least = materialOf(lineAt(0).board);
  let departures: u64 = 0;
  let shift: u64 = 0;
  let last: u64 = 0;
  let home = ALL_HOME;
  // The pawns that the start lacks leave first.
  let leaving = ALL_HOME & ~homePawnsOf(startBoard());
  for (let index = 1; ; index++) {
    for (; leaving !== 0; leaving &= leaving - 1, shift += 4) {
      last = u64(ctz(leaving));
      home ^= leaving & -leaving;
      departures |= last << shift;
    }
    if (index === positionCount()) break;
    const move = moveTo(index);
    const kind = kindOf(move);
    const touched = bitOf(fromOf(move)) | bitOf(toOf(move));
    leaving = home & homeAmong(touched, touched);
    if (kind >= KNIGHT && kind <= QUEEN) least = withoutOne(least, toOf(move) < 8 ? BLACK : WHITE, kind);
  }
  for (; shift < 64; shift += 4) departures |= last << shift;
  summary.least = least;
  summary.departures = departures;
}

function listPlaces(): void {
  for (let index = 0; index < positionCount(); index++) {
    const at = PLACES + usize(12 * index);
    store<i32>(at, lineOfMove(index));
    store<i32>(at, columnOfMove(index), 4);
    store<i32>(at, linkOf(index, Link.MoveEnd) - linkOf(index, Link.MoveStart), 8);
  }
}

/** Gives the size of the tree at `treeAddress`, and lists the places at `placesAddress`. */
export function packTree(): usize {
  const hasOwnStart = startBoard().key() !== usualStart().key();
  const start = TREE + HEAD_SIZE + SUMMARY_SIZE;
  const moves = start + usize(hasOwnStart) * OWN_START_SIZE;
  if (hasOwnStart) writeOwnStart(start, startBoard());
  const end = writeMoves(moves);
  const hasVariations = i32(end - moves) > 2 * (positionCount() - 1);
  if (hasVariations) memory.fill(TREE + HEAD_SIZE, 0, SUMMARY_SIZE);
  else summarize(changetype<Summary>(TREE + HEAD_SIZE));
  const flags = (hasOwnStart ? TreeFlag.HasOwnStart : 0) | (hasVariations ? TreeFlag.HasVariations : 0);
  store<i32>(TREE, (i32(end - TREE) << SIZE_SHIFT) | flags);
  listPlaces();
  return end - TREE;
}

export function treeAddress(): usize {
  return TREE;
}

export function placesAddress(): usize {
  return PLACES;
}
