// The part of `merge` that needs no other game: reading each as a tree. `TreeMerger` then joins them.
import { readFen, startPosition, writeFen } from "../chess/fen/fen";
import { variantNamed } from "../chess/variants/registry";
import { standard } from "../chess/variants/standard";
import { dropMovesAfter } from "../export/cut";
import { readableStartOf } from "../game/readable-start";
import { escapeLinesOf, type GameTree, gameTreeOf } from "../tree/tree";
import { type Batch, locate } from "./batch";
import { read } from "./read";

/** A tree as plain data, which a position is not. */
interface PackedTree extends Omit<GameTree, "start"> {
  fen: string;
  variant: string;
  /** The names of the cells, if the variant can name them in two ways. */
  cells: string;
}

export interface Trees {
  /** `line` counts from the start of the batch. `isCut` says that a fault after the wanted moves was cut off. */
  games: { tree: PackedTree; isCut: boolean; line: number }[];
  /** The indices of the entries that cannot be merged: prose, and what cannot be read. */
  leftOver: number[];
  escapeCount: number;
}

function pack({ start, ...rest }: GameTree): PackedTree {
  const { variant, geometry } = start;
  const cells =
    variant === variantNamed(variant.name) ? "" : geometry.squares.map((at) => geometry.nameOf(at)).join();
  return { ...rest, fen: writeFen(start), variant: variant.name, cells };
}

export function unpack({ fen, variant: name, cells, ...rest }: PackedTree): GameTree {
  const named = variantNamed(name) ?? standard;
  const variant = named.dialectFor?.(cells) ?? named;
  const start = fen === variant.startFen ? startPosition(variant) : readFen(variant, fen).position;
  if (!start) throw new Error(`${fen} was written, but cannot be read.`);
  return { ...rest, start };
}

export function readTrees(batch: Batch, { plies }: { plies?: number }): Trees {
  const trees: Trees = { games: [], leftOver: [], escapeCount: 0 };
  for (const entry of batch) {
    const { game, tree: whole } = read(entry, "tree");
    const start = game && !whole && plies && readableStartOf(game, plies, entry.settings);
    const tree = start ? gameTreeOf(start) : whole;
    if (!tree || "reason" in tree) {
      if (entry.text.trim() !== "") trees.leftOver.push(entry.index);
      continue;
    }
    entry.fault = undefined;
    if (game) trees.escapeCount += escapeLinesOf(game.syntax).length;
    // One more half-move shows the merger that the game went on.
    if (plies) dropMovesAfter(tree.root, plies + 1);
    trees.games.push({ tree: pack(tree), isCut: !whole, line: locate(entry, entry.text.search(/\S/)).line });
  }
  return trees;
}
