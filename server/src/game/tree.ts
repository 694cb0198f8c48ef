// A game apart from its text, for work that builds new games rather than editing one in place.
import { type Move, NO_MOVE } from "../chess/move";
import type { Position } from "../chess/position";
import { bodyOf } from "../pgn/annotations/comments";
import { nagsIn, notesAfterResult } from "../pgn/annotations/notes";
import { isComment, isGlyph, type MoveNode, previousMove, type Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import type { Game } from "./game";
import { markedResult, taggedResult } from "./outcome";
import { type Refusal, soundReplayOf } from "./readable";
import { type Branches, playedMoves, walk } from "./walk";

export interface TreeNode {
  /** NO_MOVE at the root, whose notes are about the start position. */
  move: Move;
  nags: number[];
  /** Without their braces. */
  comments: string[];
  /** Those that introduce the move, where it starts a variation. */
  leadingComments: string[];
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

export const emptyNode = (move: Move): TreeNode => ({
  move,
  nags: [],
  comments: [],
  leadingComments: [],
  children: [],
});

export const treeMoves = ({ start, root }: MoveTree): Branches<TreeNode> => ({
  start,
  next: (node = root) => node.children,
  moveOf: (node) => node.move,
});

/**
 * Keeps every tag, move, glyph, comment and title. Only `%` lines, which are for other programs, are
 * left out. A game that may be misread is refused. `sources` gets the written move of each node.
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
  const addNotes = (node: TreeNode, notes: readonly Token[]): void => {
    node.nags = node.nags.concat(nagsIn(text, notes));
    node.comments = node.comments.concat(commentsIn(notes));
  };
  const root = emptyNode(NO_MOVE);
  const tagsEnd = tags.at(-1)?.end ?? 0;
  const first = mainLine.moves.at(0);
  const movesStart = (first?.number ?? first ?? syntax.result)?.start ?? text.length;
  addNotes(
    root,
    syntax.tokens.filter(({ start }) => start >= tagsEnd && start < movesStart),
  );
  const nodes = new Map<MoveNode | undefined, TreeNode>([[undefined, root]]);
  for (const { node, move, startsVariation } of walk(playedMoves(syntax, replay))) {
    const parent = nodes.get(previousMove(node)) ?? root;
    const child = { ...emptyNode(move), nags: nagsIn(text, node.leadingNotes) };
    // Other programs take a comment between a number and its move for one on the position before.
    if (startsVariation) child.leadingComments = commentsIn(node.leadingNotes);
    else parent.comments = parent.comments.concat(commentsIn(node.leadingNotes));
    addNotes(child, node.notes);
    // A variation without moves is a remark on the move that it follows.
    for (const line of node.variations ?? [])
      if (line.moves.length === 0)
        for (const remark of commentsIn(line.leadingNotes, true)) child.comments.push(remark);
    parent.children.push(child);
    nodes.set(node, child);
    sources?.set(child, node);
  }
  const closingProse = syntax.rareTokens.filter(({ kind, start }) => kind === "prose" && start > movesStart);
  addNotes(nodes.get(mainLine.moves.at(-1)) ?? root, [...notesAfterResult(syntax), ...closingProse]);
  return {
    heading: commentsIn(syntax.tokens.filter(({ start }) => start < tagsEnd)),
    tags: tags.map(({ name, value }) => [name, value]),
    start: replay.start,
    root,
    result: markedResult(game) ?? taggedResult(game) ?? "*",
  };
}
