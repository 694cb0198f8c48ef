// The positions of the last game, the start first. They come in the order of play, in which a move follows its variations.
import { Link, MOST_PLIES, MOST_POSITIONS, GameField } from "../layout";
import { CASTLING, fromOf, kindOf, Move, toOf } from "./move";
import { report, reported } from "./report";

export const KEYS = memory.data(8 * MOST_POSITIONS, 8);
export const LINKS = memory.data(4 * Link.Count * MOST_POSITIONS, 16);
/** The move that leads to each, and its line and column. */
const MOVES = memory.data(12 * MOST_POSITIONS, 4);

export const MAIN_LINE = memory.data(2 * MOST_PLIES, 2);
/** For 64 origins, 64 targets and 8 kinds. The TypeScript fills it from chess/move.ts. */
export const CODES = memory.data(2 * (64 + 64 + 8), 2);

/** A move as it is written. */
@unmanaged
export class Written {
  start: i32;
  end: i32;
  line: i32;
  column: i32;
}

export function positionCount(): i32 {
  return reported(GameField.PositionCount);
}

export function keyAt(index: i32): u64 {
  return u64(i64(load<f64>(usize(index) << 3, KEYS)));
}

export function linkOf(index: i32, link: Link): i32 {
  return load<i32>(usize(index * Link.Count + link) << 2, LINKS);
}

export function moveTo(index: i32): Move {
  return load<i32>(usize(12 * index), MOVES);
}

export function lineOfMove(index: i32): i32 {
  return load<i32>(usize(12 * index), MOVES + 4);
}

export function columnOfMove(index: i32): i32 {
  return load<i32>(usize(12 * index), MOVES + 8);
}

/** Gives its index. `ply` is as `Link.Ply`. */
export function addPosition(key: u64, parent: i32, ply: i32, move: Move, written: Written): i32 {
  const index = positionCount();
  const links = usize(index * Link.Count) << 2;
  store<f64>(usize(index) << 3, f64(i64(key)), KEYS);
  store<i32>(links, parent, LINKS + 4 * Link.Parent);
  store<i32>(links, written.start, LINKS + 4 * Link.MoveStart);
  store<i32>(links, written.end, LINKS + 4 * Link.MoveEnd);
  store<i32>(links, ply, LINKS + 4 * Link.Ply);
  store<i32>(usize(12 * index), move, MOVES);
  store<i32>(usize(12 * index), written.line, MOVES + 4);
  store<i32>(usize(12 * index), written.column, MOVES + 8);
  report(GameField.PositionCount, index + 1);
  return index;
}

function codeAt(index: i32): i32 {
  return load<u16>(usize(index) << 1, CODES);
}

/** A castling goes by its wing alone. */
export function setMainMove(ply: i32, move: Move): void {
  const code =
    kindOf(move) === CASTLING
      ? i32(toOf(move) < fromOf(move))
      : codeAt(fromOf(move)) + codeAt(64 + toOf(move)) + codeAt(128 + kindOf(move));
  store<u16>(usize(ply) << 1, code, MAIN_LINE);
}
