// A game apart from its text, for work that builds new games rather than editing one in place.
import { type Move, NO_MOVE } from "../chess/move";
import type { Position } from "../chess/position";
import type { Game } from "../game/game";
import { markedResult, taggedResult } from "../game/outcome";
import { type Refusal, soundReplayOf } from "../game/readable";
import { type Branches, playedMoves, type Step, walk } from "../game/walk";
import { bodyOf } from "../pgn/annotations/comments";
import { nagsIn, notesAfterResult } from "../pgn/annotations/notes";
import {
  type GameSyntax,
  isComment,
  isGlyph,
  type Line,
  type MoveNode,
  previousMove,
  type Token,
} from "../pgn/syntax";
import { textOf } from "../text/span";

/** The comments have no braces. In `{a} 1. e4 {b} ({c} 1. d4 {d}) {e}`, e4 has b, and d4 has c, d and e. */
export interface TreeNode {
  /** NO_MOVE at the root, whose notes stand before the first move. */
  move: Move;
  nags: readonly number[];
  /** Those that introduce the move, such as "Worse is". */
  leadingComments: readonly string[];
  comments: readonly string[];
  /** Those after the ) of the variation that this move starts. They are about the move that it replaces. */
  commentsAfterVariation: readonly string[];
  /** The alternative in whose parentheses this one stands, as d4 is for c4 in `1. e4 (1. d4 (1. c4) {a} d5)`. */
  nestedIn: TreeNode | undefined;
  /** The main move comes first. */
  children: TreeNode[];
}

export interface MoveTree {
  start: Position;
  root: TreeNode;
}

export interface GameTree extends MoveTree {
  /** The titles and comments above the tags or among them, which are about no position. */
  heading: string[];
  tags: [name: string, value: string][];
  result: string;
}

/** Most moves have no notes, and share this list. */
const NONE: readonly never[] = [];

export const emptyNode = (move: Move): TreeNode => ({
  move,
  nags: NONE,
  leadingComments: NONE,
  comments: NONE,
  commentsAfterVariation: NONE,
  nestedIn: undefined,
  children: [],
});

export const hostOf = (node: TreeNode): TreeNode | undefined => node.nestedIn;

export const treeMoves = ({ start, root }: MoveTree): Branches<TreeNode> => ({
  start,
  next: (node = root) => node.children,
  moveOf: (node) => node.move,
  nestedIn: hostOf,
});

/** The end of a variation, by its first move. */
interface VariationEnd {
  first: TreeNode;
  /** That of the line which goes on after it. */
  depth: number;
}

/** Like `walk`, and also says where each variation ends. */
export function* walkWithEnds(tree: MoveTree): Generator<Step<TreeNode> | VariationEnd> {
  const open: TreeNode[] = [];
  function* endTo(depth: number): Generator<VariationEnd> {
    while (open.length > depth) yield { first: open.pop() as TreeNode, depth: open.length };
  }
  for (const step of walk(treeMoves(tree))) {
    const depth = step.startsVariation ? step.depth - 1 : step.depth;
    if (open.length > depth) yield* endTo(depth);
    if (step.startsVariation) open.push(step.node);
    yield step;
  }
  yield* endTo(0);
}

export function mainLineOf(root: TreeNode): TreeNode[] {
  const line: TreeNode[] = [];
  for (let node = root.children.at(0); node; node = node.children.at(0)) line.push(node);
  return line;
}

/** The `%` lines are for other programs, and a tree has no place for them. */
export const escapeLinesOf = ({ text, tokens }: GameSyntax): string[] =>
  text.includes("%") ? tokens.flatMap((token) => (token.kind === "escape" ? textOf(text, token) : [])) : [];

const joined = <Item>(some: readonly Item[], more: readonly Item[]): readonly Item[] =>
  more.length === 0 ? some : [...some, ...more];

/**
 * Keeps every tag, move, glyph, comment and title, each in its place. Only `%` lines are left out.
 * A game that may be misread is refused. `sources` gets the written move of each node.
 */
export function gameTreeOf(game: Game, sources?: Map<TreeNode, MoveNode>): GameTree | Refusal {
  const replay = soundReplayOf(game);
  if ("reason" in replay) return replay;
  const { syntax } = game;
  const { text, tags, mainLine } = syntax;

  /** `isRemark` keeps glyphs as words, where they judge no move. So is a sign such as !!! kept, which has no NAG. */
  const commentsIn = (tokens: readonly Token[], isRemark = false): string[] =>
    tokens.flatMap((token) => {
      if (isComment(token)) return textOf(text, bodyOf(text, token));
      const isWord =
        token.kind === "prose" || (isGlyph(token) && (isRemark || nagsIn(text, [token]).length === 0));
      return isWord ? textOf(text, token) : [];
    });
  const root = emptyNode(NO_MOVE);
  const tagsEnd = tags.at(-1)?.end ?? 0;
  const first = mainLine.moves.at(0);
  const movesStart = (first?.number ?? first ?? syntax.result)?.start ?? text.length;
  const closingNotes = [
    ...notesAfterResult(syntax),
    ...syntax.rareTokens.filter(({ kind, start }) => kind === "prose" && start > movesStart),
  ].sort((a, b) => a.start - b.start);
  const openingNotes = syntax.tokens.filter(({ start }) => start >= tagsEnd && start < movesStart);
  const rootNotes = first ? openingNotes : [...openingNotes, ...closingNotes];
  root.nags = nagsIn(text, rootNotes);
  root.comments = commentsIn(rootNotes);

  const nodes = new Map<MoveNode | undefined, TreeNode>([[undefined, root]]);
  const nodeOf = (written: MoveNode | undefined): TreeNode => nodes.get(written) ?? root;
  for (const { node: written, move } of walk(playedMoves(syntax, replay))) {
    const node = emptyNode(move);
    nodeOf(previousMove(written)).children.push(node);
    nodes.set(written, node);
    sources?.set(node, written);
  }

  function addNotes(written: MoveNode, notes: readonly Token[]): void {
    const node = nodeOf(written);
    node.nags = joined(NONE, nagsIn(text, [...written.leadingNotes, ...notes]));
    node.leadingComments = joined(NONE, commentsIn(written.leadingNotes));
    // Each comment goes behind the last variation that stands before it.
    const places = [{ node, comments: [] as string[] }];
    const parts = [...notes, ...(written.variations ?? [])].sort((a, b) => startOf(a) - startOf(b));
    for (const part of parts) {
      const { comments } = places[places.length - 1];
      if (!("moves" in part)) comments.push(...commentsIn([part]));
      else if (part.moves.length > 0) places.push({ node: nodeOf(part.moves[0]), comments: [] });
      // A variation without moves is a remark on the move that it follows.
      else for (const remark of commentsIn(part.leadingNotes, true)) comments.push(remark);
    }
    const [own, ...variations] = places;
    node.comments = joined(NONE, own.comments);
    if (places.every(({ comments }) => comments.length === 0)) return;
    for (const variation of variations) {
      variation.node.commentsAfterVariation = joined(NONE, variation.comments);
      if (written.ply === 0 && written.line.depth > 0) variation.node.nestedIn = node;
    }
  }

  const last = mainLine.moves.at(-1);
  for (const written of syntax.moves) {
    const notes = written === last ? joined(written.notes, closingNotes) : written.notes;
    if (notes.length + written.leadingNotes.length > 0 || written.variations) addNotes(written, notes);
  }
  return {
    heading: commentsIn(syntax.tokens.filter(({ start }) => start < tagsEnd)),
    tags: tags.map(({ name, value }) => [name, value]),
    start: replay.start,
    root,
    result: markedResult(game) ?? taggedResult(game) ?? "*",
  };
}

const startOf = (part: Token | Line): number => ("moves" in part ? (part.open?.start ?? 0) : part.start);
