// Goes through packed trees, and lists the wanted positions and those that follow them.
import { HEAD_SIZE, Hit, HitFlag, KEYED_SIZE, SIZE_SHIFT, Step, TreeFlag } from "../tree-layout";
import { BOARD_SIZE, boardAt } from "./board";
import { DEEPEST } from "./lines";
import { Summary } from "./summary";
import { FORK, LINE_END, readStart } from "./tree";
import { Needs, needsOf, needsOfAnyGame, NOT_WANTED, targetOf } from "./wanted";

const NO_HIT: usize = 0;
const HIT_SIZE: usize = 4 * Hit.Count;

/** By depth: the board of each open line, and where it forked the index of that position and its hit. */
const BOARDS = memory.data(BOARD_SIZE * (DEEPEST + 1), 16);
const FORKS = memory.data(8 * DEEPEST, 4);
const NO_NEEDS = memory.data(offsetof<Needs>(), 8);

let entry = 0;
/** Where the next rows go. */
let hits: usize = 0;
let steps: usize = 0;
/** Every position is a step then, and none is a hit. */
let listsAll = false;

/** Gives the hit, if it is one. */
function noteIfWanted(key: u64, index: i32, isMainLine: bool): usize {
  const target = targetOf(key);
  if (target === NOT_WANTED || listsAll) return NO_HIT;
  store<i32>(hits, entry, 4 * Hit.Entry);
  store<i32>(hits, index, 4 * Hit.Index);
  store<i32>(hits, target, 4 * Hit.Target);
  store<i32>(hits, isMainLine ? HitFlag.IsMainLine : 0, 4 * Hit.Flags);
  hits += HIT_SIZE;
  return hits - HIT_SIZE;
}

/** `hit` is that of the parent. */
function addStep(key: u64, index: i32, parent: i32, isMainLine: bool, hit: usize): void {
  if (hit !== NO_HIT) store<i32>(hit, load<i32>(hit, 4 * Hit.Flags) | HitFlag.GoesOn, 4 * Hit.Flags);
  store<f64>(steps, f64(i64(key)));
  store<i32>(steps, entry, 4 * Step.Entry);
  store<i32>(steps, index, 4 * Step.Index);
  store<i32>(steps, parent, 4 * Step.Parent);
  store<i32>(steps, i32(isMainLine), 4 * Step.IsMainLine);
  steps += 4 * Step.Count;
}

/** Among the hits from `first` on, which are in order. */
function hitAt(index: i32, first: usize): usize {
  for (let hit = hits - HIT_SIZE; hit >= first; hit -= HIT_SIZE) {
    const own = load<i32>(hit, 4 * Hit.Index);
    if (own <= index) return own === index ? hit : NO_HIT;
  }
  return NO_HIT;
}

function searchKeys(from: usize, end: usize): void {
  const firstHit = hits;
  for (let at = from, index = 0; at < end; at += KEYED_SIZE, index++) {
    const key = u64(i64(load<f64>(at)));
    const link = load<i32>(at, 8);
    const hit = hitAt(link >> 1, firstHit);
    if (hit !== NO_HIT || listsAll) addStep(key, index, link >> 1, (link & 1) === 1, hit);
    noteIfWanted(key, index, (link & 1) === 1);
  }
}

/** Plays from the first board, each line for as long as it meets the needs. */
function searchMoves(from: usize, end: usize, needs: Needs): void {
  let board = boardAt(BOARDS, 0);
  let depth = 0;
  let index = 0;
  let parent = 0;
  let hit = noteIfWanted(board.key(), 0, true);
  if (listsAll) addStep(board.key(), 0, -1, true, NO_HIT);
  for (let at = from; at < end;) {
    const move = i32(load<u16>(at));
    at += 2;
    if (move === LINE_END) {
      board = boardAt(BOARDS, --depth);
      parent = load<i32>(usize(depth) << 3, FORKS);
      hit = load<usize>(usize(depth) << 3, FORKS + 4);
      continue;
    }
    if ((move & FORK) !== 0) {
      store<i32>(usize(depth) << 3, parent, FORKS);
      store<usize>(usize(depth) << 3, hit, FORKS + 4);
      boardAt(BOARDS, ++depth).copy(board);
      board = boardAt(BOARDS, depth);
    }
    board.make(move);
    index++;
    if (hit !== NO_HIT || listsAll) addStep(board.key(), index, parent, depth === 0, hit);
    parent = index;
    hit = noteIfWanted(board.key(), index, depth === 0);
    if (needs.areMetBy(board)) continue;
    if (depth === 0) return;
    // The rest of the line is only counted, with its own variations.
    for (let open = 0; ; at += 2) {
      const skipped = i32(load<u16>(at));
      if (skipped === LINE_END && open === 0) break;
      open += skipped === LINE_END ? -1 : i32((skipped & FORK) !== 0);
      index += i32(skipped !== LINE_END);
    }
  }
}

function searchGame(from: usize, end: usize, flags: i32): void {
  const needs = listsAll
    ? changetype<Needs>(NO_NEEDS)
    : (flags & TreeFlag.HasVariations) !== 0
      ? needsOfAnyGame()
      : needsOf(changetype<Summary>(from));
  if (needs === null) return;
  searchMoves(readStart(from, flags, boardAt(BOARDS, 0)), end, needs);
}

/** The rows go from `firstHit` up to `endOfHits`, and from `firstStep` up to `endOfSteps`. With `all`, every position is a step. */
export function searchTrees(
  from: usize,
  end: usize,
  firstEntry: i32,
  firstHit: usize,
  firstStep: usize,
  all: bool,
): void {
  entry = firstEntry;
  hits = firstHit;
  steps = firstStep;
  listsAll = all;
  for (let at = from; at < end; entry++) {
    const head = load<u32>(at);
    const next = at + max<usize>(head >> SIZE_SHIFT, HEAD_SIZE);
    if ((head & TreeFlag.IsKeyed) !== 0) searchKeys(at + HEAD_SIZE, next);
    else searchGame(at + HEAD_SIZE, next, head);
    at = next;
  }
}

export function endOfHits(): usize {
  return hits;
}

export function endOfSteps(): usize {
  return steps;
}
