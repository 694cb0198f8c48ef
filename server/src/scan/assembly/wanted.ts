// The positions that a search looks for, and how far a game must be played to meet them.
import { MOST_WANTED } from "../tree-layout";
import { Board, BOARD_SIZE } from "./board";
import { NO_SQUARE, Squares } from "./squares";
import { ALL_HOME, hasAtLeast, HomePawns, homePawnsOf, Material, materialOf, Summary } from "./summary";

export const NOT_WANTED = -1;

/** What a position must still have, for a wanted one to follow. */
@unmanaged
export class Needs {
  rights: Squares;
  home: HomePawns;
  men: i32;

  @inline areMetBy(board: Board): bool {
    return (
      board.menCount >= this.men &&
      (this.home & ~homePawnsOf(board)) === 0 &&
      (this.rights & ~board.rights) === 0
    );
  }

  /** No board meets these. */
  @inline reset(): void {
    this.rights = ~u64(0);
    this.home = ALL_HOME;
    this.men = NO_BOARD;
  }

  @inline admit(target: Needs): void {
    this.rights &= target.rights;
    this.home &= target.home;
    this.men = min(this.men, target.men);
  }
}
const NO_BOARD = 65;
const NEEDS_SIZE = 16;

@unmanaged
class Target extends Needs {
  key: u64;
  material: Material;
  /** The next in the same slot of `BY_HOME`, as it is written there. */
  next: i32;
}
const TARGET_SIZE = 40;
const TARGETS = memory.data(TARGET_SIZE * MOST_WANTED, 8);

/** Two hash tables. A slot holds a target's number plus 1, or 0. */
const SLOTS = 8 * MOST_WANTED;
const BY_KEY = memory.data(2 * SLOTS, 2);
const BY_HOME = memory.data(2 * SLOTS, 2);

const BOARD = memory.data(BOARD_SIZE, 16);
const OF_ANY_GAME = memory.data(NEEDS_SIZE, 8);
const OF_ONE_GAME = memory.data(NEEDS_SIZE, 8);
let count = 0;

function targetAt(number: i32): Target {
  return changetype<Target>(TARGETS + usize(number * TARGET_SIZE));
}

function slotIn(table: usize, hash: i32): usize {
  return table + (usize(hash & (SLOTS - 1)) << 1);
}

function homeSlot(home: HomePawns): usize {
  return slotIn(BY_HOME, (home * 0x61c88647) >>> 16);
}

export function wantNothing(): void {
  count = 0;
  memory.fill(BY_KEY, 0, 2 * SLOTS);
  memory.fill(BY_HOME, 0, 2 * SLOTS);
  needsOfAnyGame().reset();
}

/** Enough for a position of another variant, which no proven game has. */
export function wantKey(key: f64): void {
  const target = targetAt(count++);
  target.key = u64(i64(key));
  let hash = i32(target.key);
  while (load<u16>(slotIn(BY_KEY, hash)) !== 0) hash++;
  store<u16>(slotIn(BY_KEY, hash), count);
}

/** Gives the last key its 64 pieces, and its rooks that may castle as a bit for each file. */
export function wantBoard(pieces: usize, whiteRooks: i32, blackRooks: i32): void {
  const board = changetype<Board>(BOARD);
  const target = targetAt(count - 1);
  board.setUp(pieces, 0, u64(whiteRooks) | (u64(blackRooks) << 56), NO_SQUARE);
  target.rights = board.rights;
  target.home = homePawnsOf(board);
  target.men = board.menCount;
  target.material = materialOf(board);
  target.next = load<u16>(homeSlot(target.home));
  store<u16>(homeSlot(target.home), count);
  needsOfAnyGame().admit(target);
}

/** The number of the wanted position with a key, or `NOT_WANTED`. */
export function targetOf(key: u64): i32 {
  let hash = i32(key);
  let number = i32(load<u16>(slotIn(BY_KEY, hash))) - 1;
  while (number !== NOT_WANTED && targetAt(number).key !== key)
    number = i32(load<u16>(slotIn(BY_KEY, ++hash))) - 1;
  return number;
}

export function needsOfAnyGame(): Needs {
  return changetype<Needs>(OF_ANY_GAME);
}

/** Those of the targets whose home pawns the game has at some time, and whose material it may have. Null if there are none. */
export function needsOf(summary: Summary): Needs | null {
  const needs = changetype<Needs>(OF_ONE_GAME);
  const staying = needsOfAnyGame().home;
  let departures = summary.departures;
  needs.reset();
  for (let home = ALL_HOME; (staying & ~home) === 0; departures >>= 4) {
    for (let next = i32(load<u16>(homeSlot(home))); next !== 0; next = targetAt(next - 1).next) {
      const target = targetAt(next - 1);
      if (target.home === home && hasAtLeast(target.material, summary.least)) needs.admit(target);
    }
    const leaving = 1 << i32(departures & 15);
    if ((home & leaving) === 0) break;
    home ^= leaving;
  }
  return needs.men === NO_BOARD ? null : needs;
}
