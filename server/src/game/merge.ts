// Joins games into one tree for each start position. The trees that are given are never changed.
import { type Key, keyOf } from "../chess/key";
import { ILLEGAL, NO_MOVE } from "../chess/move";
import type { Variant } from "../chess/variant";
import { citationOf, mergedTags, type Source, type Tags } from "./merged-tags";
import { emptyNode, type GameTree, type TreeNode } from "./tree";

export interface MergeOptions {
  /** Each line is cut after this many half-moves. */
  plies?: number;
  /** A source's comment also lists its other tags that the merged game lacks. */
  keepsAllTags?: boolean;
}

/** Writing a game may break a comment's lines anew. */
const wordsOf = (comment: string): string => comment.trim().replace(/\s+/g, " ");

function mainLineOf(root: TreeNode): TreeNode[] {
  const line: TreeNode[] = [];
  for (let node = root.children.at(0); node; node = node.children.at(0)) line.push(node);
  return line;
}

/** PGN can continue a finished game only in a variation that repeats its last move. */
function endMainLineAt(root: TreeNode, length: number): void {
  const line = [root, ...mainLineOf(root)];
  const last = line[length];
  if (length === 0 || last.children.length === 0) return;
  const markers = last.move & ILLEGAL ? (last.comments.join("").match(/\[%illegal[^\]]*\]/) ?? []) : [];
  const repeated = { ...emptyNode(last.move), comments: [...markers], children: last.children };
  last.children = [];
  line[length - 1].children.splice(1, 0, repeated);
}

/** The games of one start position. */
class Merge {
  private readonly root = emptyNode(NO_MOVE);
  private readonly heading: string[] = [];
  private readonly headingWords = new Set<string>();
  /** A first move may gather a comment from every game, which is too many to search. */
  private readonly commentWords = new Map<TreeNode, Set<string>>();
  /** Each with the node where its main line ends. */
  private readonly sources: (Source & { end: TreeNode })[] = [];
  private readonly start: GameTree["start"];
  private readonly firstLength: number;

  constructor(
    first: GameTree,
    private readonly options: MergeOptions,
  ) {
    this.start = first.start;
    this.firstLength = mainLineOf(first.root).length;
  }

  add({ heading, tags, result, root }: GameTree, plies = Infinity): void {
    // Within one heading a line may well repeat, as a rule above and below a title does.
    const newLines = heading.filter((line) => !this.headingWords.has(wordsOf(line)));
    for (const line of newLines) {
      this.heading.push(line);
      this.headingWords.add(wordsOf(line));
    }
    let end = this.root;
    const pending = [{ from: root, to: this.root, ply: 0, isMainLine: true }];
    // The loop also visits what it adds. Going ply by ply keeps the moves in the order of the text.
    for (const { from, to, ply, isMainLine } of pending) {
      this.addNotes(from, to);
      if (isMainLine) end = to;
      if (ply >= plies) continue;
      for (const child of from.children)
        pending.push({
          from: child,
          to: childOf(to, child.move),
          ply: ply + 1,
          isMainLine: isMainLine && child === from.children[0],
        });
    }
    this.sources.push({ tags: new Map(tags), result, end });
  }

  private addNotes(from: TreeNode, to: TreeNode): void {
    for (const nag of from.nags) if (!to.nags.includes(nag)) to.nags.push(nag);
    for (const comment of from.leadingComments) this.addComment(to, to.leadingComments, comment);
    for (const comment of from.comments) this.addComment(to, to.comments, comment);
  }

  private addComment(node: TreeNode, comments: string[], comment: string): void {
    if (node.comments.length + node.leadingComments.length > 0) {
      const known =
        this.commentWords.get(node) ?? new Set([...node.leadingComments, ...node.comments].map(wordsOf));
      this.commentWords.set(node, known);
      const words = wordsOf(comment);
      if (known.has(words)) return;
      known.add(words);
    }
    comments.push(comment);
  }

  /** As a new game, with what its sources have in common. */
  finish(): GameTree {
    const { sources, options } = this;
    const isWholeGame = sources.length === 1 && this.firstLength <= (options.plies ?? Infinity);
    const result = isWholeGame ? sources[0].result : "*";
    return this.finishAs(mergedTags(sources, this.start.variant, isWholeGame), result);
  }

  finishAs(tags: Tags, result: string): GameTree {
    const { root, heading, start } = this;
    if (result !== "*") endMainLineAt(root, this.firstLength);
    const merged = { tags: new Map(tags), result };
    for (const source of this.sources) {
      const citation = citationOf(source, merged, this.options.keepsAllTags ?? false);
      if (citation) this.addComment(source.end, source.end.comments, citation);
    }
    const { length } = mainLineOf(root);
    const recounted: Tags = tags.map(([name, value]) => [
      name,
      name === "PlyCount" && length !== this.firstLength ? String(length) : value,
    ]);
    return { heading, tags: recounted, start, root, result };
  }
}

function childOf(parent: TreeNode, move: TreeNode["move"]): TreeNode {
  for (const child of parent.children) if (child.move === move) return child;
  const child = emptyNode(move);
  // Most nodes get one child, and `push` would make room for many.
  if (parent.children.length === 0) parent.children = [child];
  else parent.children.push(child);
  return child;
}

/** Takes games one at a time, so that they need not all be held. */
export class TreeMerger {
  private readonly byStart = new Map<Variant, Map<Key, Merge>>();
  private readonly merges: Merge[] = [];

  constructor(private readonly options: MergeOptions = {}) {}

  add(tree: GameTree): void {
    const { variant } = tree.start;
    const byKey = this.byStart.get(variant) ?? new Map<Key, Merge>();
    const key = keyOf(tree.start);
    let merge = byKey.get(key);
    if (!merge) {
      merge = new Merge(tree, this.options);
      this.merges.push(merge);
      this.byStart.set(variant, byKey.set(key, merge));
    }
    merge.add(tree, this.options.plies);
  }

  /** In the order in which their starts first came. */
  finish(): GameTree[] {
    return this.merges.map((merge) => merge.finish());
  }
}

/** One game for each start position, with every line once and every comment and glyph. */
export function mergeTrees(trees: GameTree[], options: MergeOptions = {}): GameTree[] {
  const merger = new TreeMerger(options);
  for (const tree of trees) merger.add(tree);
  return merger.finish();
}

const haveSameStart = ({ start: one }: GameTree, { start: other }: GameTree): boolean =>
  one.variant === other.variant && keyOf(one) === keyOf(other);

/**
 * The target with the source's lines and notes. They must have the same start, and `plies` cuts only the source.
 * A finished target keeps its main line, unless it has no move to hang a variation on.
 */
export function mergeInto(target: GameTree, source: GameTree, options: MergeOptions = {}): GameTree {
  if (!haveSameStart(target, source)) throw new Error("The games start from different positions.");
  const merge = new Merge(target, options);
  merge.add(target);
  merge.add(source, options.plies);
  return merge.finishAs(target.tags, target.result);
}
