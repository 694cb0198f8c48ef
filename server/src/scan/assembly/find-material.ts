// Whether the main line of a packed game passes through a material.
import { HEAD_SIZE, MATERIAL_BITS, SIZE_SHIFT, TreeFlag } from "../tree-layout";
import { Board, BOARD_SIZE } from "./board";
import { QUEEN } from "./pieces";
import { hasAtLeast, Material, materialOf, Summary } from "./summary";
import { FORK, LINE_END, readStart } from "./tree";

const BOARD = memory.data(BOARD_SIZE, 16);

function bothSides(white: i32, black: i32): Material {
  return u64(white) | (u64(black) << u64(QUEEN * MATERIAL_BITS));
}

/** Each side is half of a `Material`, and may be either colour. `men` counts the kings too. */
export function reachesMaterial(tree: usize, side: i32, otherSide: i32, men: i32): bool {
  const head = load<u32>(tree);
  if ((head & TreeFlag.IsKeyed) !== 0) return false;
  const one = bothSides(side, otherSide);
  const other = bothSides(otherSide, side);
  const least = changetype<Summary>(tree + HEAD_SIZE).least;
  if (!hasAtLeast(one, least) && !hasAtLeast(other, least)) return false;
  const board = changetype<Board>(BOARD);
  const end = tree + usize(head >> SIZE_SHIFT);
  let at = readStart(tree + HEAD_SIZE, head, board);
  for (let depth = 0; board.menCount >= men; at += 2) {
    if (board.menCount === men && (materialOf(board) === one || materialOf(board) === other)) return true;
    if (at >= end) break;
    const move = i32(load<u16>(at));
    if (move === LINE_END) depth--;
    else if ((move & FORK) !== 0) depth++;
    else if (depth === 0) board.make(move);
  }
  return false;
}
