import { readableStartOf } from "../game/readable-start";
import { TreeMerger } from "../tree/merge";
import { describeDisagreement } from "../tree/merged-lines";
import { escapeLinesOf, type GameTree, gameTreeOf } from "../tree/tree";
import { type Batch, type BatchEntry, locate, type Message } from "./batch";
import { read } from "./read";

/** Two annotated books can disagree on thousands of moves. */
export const MOST_NAMED = 20;

interface Merged {
  /** The indices of the entries that were not merged: prose, and what cannot be read. */
  leftOver: number[];
  disagreements: Message[];
}

/**
 * Joins games into one tree for each start position, on one thread. Reading the trees on others does not pay:
 * holding a batch of them, and passing it on, costs about as much as it saves.
 */
export class Merging {
  readonly merger: TreeMerger;
  escapeCount = 0;
  disagreementCount = 0;

  constructor(private readonly plies: number | undefined) {
    this.merger = new TreeMerger({ plies });
  }

  /** It stops once the merger `isTooLong`. */
  add(batch: Batch): Merged {
    const merged: Merged = { leftOver: [], disagreements: [] };
    for (const entry of batch) {
      const found = this.treeOf(entry);
      if (!found && entry.text.trim() !== "") merged.leftOver.push(entry.index);
      for (const disagreement of found ? this.merger.add(found.tree, found.isCut) : [])
        if (this.disagreementCount++ < MOST_NAMED)
          merged.disagreements.push({
            ...locate(entry, entry.text.search(/\S/)),
            text: describeDisagreement(disagreement),
          });
      if (this.merger.isTooLong) break;
    }
    return merged;
  }

  /** A fault after the half-moves that are wanted does not matter. */
  private treeOf(entry: BatchEntry): { tree: GameTree; isCut: boolean } | undefined {
    const { game, tree: whole } = read(entry, "tree");
    const start = game && !whole && this.plies && readableStartOf(game, this.plies, entry.settings);
    const tree = start ? gameTreeOf(start) : whole;
    if (!tree || "reason" in tree) return undefined;
    entry.fault = undefined;
    if (game) this.escapeCount += escapeLinesOf(game.syntax).length;
    return { tree, isCut: !whole };
  }
}
