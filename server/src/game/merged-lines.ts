// The moves and notes of several games with one start, as one tree. The games that are given are never changed.
import { type Move, NO_MOVE } from "../chess/move";
import { moveNumberOf, writeSan } from "../chess/notation/san";
import { proseIn } from "../pgn/annotations/engine-comments";
import { type Contrary, introducing, MergedNotes } from "./merged-notes";
import { emptyNode, type MoveTree, treeMoves, type TreeNode } from "./tree";
import { walk } from "./walk";

/** A glyph or score that differed from an earlier game's, and so went into a comment. */
export interface Disagreement extends Contrary {
  /** Such as "12... Nf6". */
  move: string;
}

export const describeDisagreement = ({ move, kept, other }: Disagreement): string =>
  `${move} has "${kept}" and also "${other}". The first is kept, and the other is in a comment.`;

export interface AddOptions {
  /** Each line is cut after this many half-moves. */
  plies?: number;
  /** A variation that repeats one of its alternatives stays one, even if no comment leads into or out of it. */
  keepsRepeats?: boolean;
}

/** With its number and a space, on average. */
const MOVE_LENGTH = 6;

/** A move of the game that is being added, and its node in the merged tree. */
interface Pair {
  from: TreeNode;
  to: TreeNode;
  ply: number;
  isMainLine: boolean;
  /** No earlier game has it. */
  isNew: boolean;
}

/** Such as "Worse is", or the rest of a sentence: joining the variation to another would leave them dangling. */
const isFramed = (node: TreeNode): boolean =>
  node.leadingComments.length + node.commentsAfterVariation.length > 0;

function namesOf(tree: MoveTree, nodes: TreeNode[]): Map<TreeNode, string> {
  const names = new Map(nodes.map((node) => [node, "The start position"]));
  if (names.size === 0) return names;
  for (const { node, move, before } of walk(treeMoves(tree)))
    if (names.has(node)) names.set(node, `${moveNumberOf(before)} ${writeSan(before, move)}`);
  return names;
}

export class MergedLines {
  readonly root = emptyNode(NO_MOVE);
  readonly notes = new MergedNotes();
  private moveCount = 0;

  /** About the characters that the tree will take. */
  get length(): number {
    return MOVE_LENGTH * this.moveCount + this.notes.length;
  }

  /** `end` is where the game's main line ends in the tree. */
  add(
    tree: MoveTree,
    { plies = Infinity, keepsRepeats = false }: AddOptions = {},
  ): { end: TreeNode; disagreements: Disagreement[] } {
    const { notes, root } = this;
    const found: [TreeNode, Contrary][] = [];
    const note = (from: TreeNode, contraries: Contrary[]): void => {
      for (const contrary of contraries) found.push([from, contrary]);
    };
    const pairs: Pair[] = [{ from: tree.root, to: root, ply: 0, isMainLine: true, isNew: false }];
    const forks: [TreeNode, Pair[]][] = [];
    // The loop also visits what it adds. Going ply by ply keeps the moves in the order of the text.
    for (const pair of pairs) {
      const children = pair.ply < plies ? this.addMovesAfter(pair, keepsRepeats) : [];
      for (const child of children) pairs.push(child);
      if (children.length > 1) forks.push([pair.to, children]);
    }
    const mainLine = pairs.filter(({ isMainLine }) => isMainLine).map(({ to }) => to);
    note(tree.root, this.addIntroduction(tree, mainLine));
    for (const { from, to } of pairs) {
      note(from, notes.addComments(to, "leadingComments", from.leadingComments));
      if (to !== root) note(from, notes.addComments(to, "comments", from.comments));
      note(from, notes.addGlyphs(to, from.nags));
    }
    for (const [parent, alternatives] of forks) this.addCommentsAfterVariations(parent, alternatives);

    const names = namesOf(
      tree,
      found.map(([node]) => node),
    );
    return {
      end: mainLine[mainLine.length - 1],
      disagreements: found.map(([node, contrary]) => ({ move: names.get(node) ?? "", ...contrary })),
    };
  }

  private addMovesAfter({ from: source, to: parent, ply, isMainLine }: Pair, keepsRepeats: boolean): Pair[] {
    // Hot path: most moves have no alternative.
    if (source.children.length === 1) {
      const [from] = source.children;
      const known = parent.children.find(({ move }) => move === from.move);
      return [
        { from, to: known ?? this.addMove(parent, from.move), ply: ply + 1, isMainLine, isNew: !known },
      ];
    }
    // A move may be there more than once. This game's first takes the tree's first, and so on.
    const free = new Map<Move, TreeNode[]>();
    for (const node of parent.children.toReversed()) {
      if (!free.get(node.move)?.push(node)) free.set(node.move, [node]);
    }
    const joinable = new Map<Move, TreeNode>();
    return source.children.map((from, index) => {
      const { move } = from;
      const mayJoin = !keepsRepeats && !isFramed(from);
      const known = (mayJoin && joinable.get(move)) || free.get(move)?.pop();
      const to = known ?? this.addMove(parent, move);
      if (mayJoin) joinable.set(move, to);
      return { from, to, ply: ply + 1, isMainLine: isMainLine && index === 0, isNew: !known };
    });
  }

  private addMove(parent: TreeNode, move: Move): TreeNode {
    const node = emptyNode(move);
    this.moveCount++;
    // Most nodes get one child, and `push` would make room for many.
    if (parent.children.length === 0) parent.children = [node];
    else parent.children.push(node);
    return node;
  }

  /** What stands before a game's first move stays before it. If the game branches off later, it says where. */
  private addIntroduction(tree: MoveTree, mainLine: TreeNode[]): Contrary[] {
    const { notes, root } = this;
    let { comments } = tree.root;
    const branchPly = mainLine.findLastIndex(
      (node, ply) => ply > 1 && mainLine[ply - 1].children[0] !== node,
    );
    const prose = branchPly < 0 ? -1 : comments.findIndex((comment) => proseIn(comment) !== "");
    if (prose >= 0) {
      let branch = tree.root;
      for (let ply = 0; ply < branchPly; ply++) [branch] = branch.children;
      comments = comments.with(
        prose,
        introducing(namesOf(tree, [branch]).get(branch) ?? "", comments[prose]),
      );
    }
    const first = mainLine.at(1);
    return first && first !== root.children[0]
      ? notes.addComments(first, "leadingComments", comments)
      : notes.addComments(root, "comments", comments);
  }

  /** A comment after a variation is about the move that the variation replaces, and stays behind both. */
  private addCommentsAfterVariations(parent: TreeNode, alternatives: Pair[]): void {
    const [main] = parent.children;
    const variationsOf = new Map(alternatives.map(({ from }) => [from, [] as Pair[]]));
    for (const pair of alternatives.slice(1))
      variationsOf.get(pair.from.nestedIn ?? alternatives[0].from)?.push(pair);
    for (const { from, to: host } of alternatives) {
      const variations = variationsOf.get(from) ?? [];
      if (variations.every((pair) => pair.from.commentsAfterVariation.length === 0)) continue;
      // A variation that an earlier game has put elsewhere is passed over.
      let last: TreeNode | undefined;
      for (const { from: variation, to, isNew } of variations) {
        if (isNew && host !== main) to.nestedIn = host;
        if (to !== main && (to.nestedIn ?? main) === host) last = to;
        const place = last ? "commentsAfterVariation" : "comments";
        this.notes.addComments(last ?? host, place, variation.commentsAfterVariation);
      }
    }
  }
}
