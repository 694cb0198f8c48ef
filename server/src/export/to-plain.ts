import { writeSan } from "../chess/notation/san";
import { writeUci } from "../chess/notation/uci";
import { BLACK } from "../chess/piece";
import type { Game, GameHead } from "../game/game";
import { startPositionOf } from "../game/positions";
import type { Refusal } from "../game/readable";
import { walk } from "../game/walk";
import { clockIn, mayHaveClocks } from "../pgn/annotations/engine-comments";
import { HIGHEST_NAG } from "../pgn/annotations/glyphs";
import { commentsOn } from "../pgn/annotations/notes";
import type { ScoreSide } from "../pgn/annotations/score-side";
import { evaluationsOf } from "../pgn/annotations/scores";
import { type MoveNode, previousMove } from "../pgn/syntax";
import { type GameTree, gameTreeOf, treeMoves, type TreeNode } from "../tree/tree";
import type * as Plain from "./plain";
import { fenOf } from "./positions";

type Readings = Pick<Plain.Move, "clock" | "score">;

/** A game's tree, with what the comments say of each move's clock and score. */
interface ReadGame {
  tree: GameTree;
  sources: ReadonlyMap<TreeNode, MoveNode>;
  readingsOf(node: TreeNode): Readings;
}

/** For a game that was cut, `syntax` is that of the whole, whose later scores show the side of the earlier. */
export function readGame(game: Game, side?: ScoreSide, syntax = game.syntax): ReadGame | Refusal {
  const sources = new Map<TreeNode, MoveNode>();
  const tree = gameTreeOf(game, sources);
  if ("reason" in tree) return tree;
  const isBlack: boolean[] = [];
  for (const node of syntax.moves) {
    const previous = previousMove(node);
    isBlack.push(previous ? !isBlack[previous.index] : tree.start.turn === BLACK);
  }
  const scores = syntax.comments.length > 0 ? evaluationsOf(syntax, ({ index }) => isBlack[index], side) : [];
  const hasClocks = mayHaveClocks(syntax);
  function readingsOf(node: TreeNode): Readings {
    const source = sources.get(node);
    const clock = source && hasClocks ? clockIn(game.syntax, commentsOn(game.syntax, source)) : undefined;
    const score = source && scores[source.index];
    // Adding 0 turns -0 into 0, which JSON would do anyway.
    return {
      ...(clock !== undefined && { clock: clock + 0 }),
      ...(score && { score: "mate" in score ? { mate: score.mate + 0 } : { pawns: score.pawns + 0 } }),
    };
  }
  return { tree, sources, readingsOf };
}

const tidy = (comments: readonly string[]): string[] =>
  comments.map((comment) => comment.replace(/\r\n?/g, "\n").trim()).filter((comment) => comment !== "");

/** A number that is no glyph is kept as a comment. */
const notesOf = ({ nags, comments }: TreeNode): Pick<Plain.Move, "nags" | "comments"> => ({
  nags: nags.filter((nag) => nag <= HIGHEST_NAG),
  comments: [...nags.flatMap((nag) => (nag > HIGHEST_NAG ? `$${nag}` : [])), ...tidy(comments)],
});

export function plainGameOf({ tree, readingsOf }: Pick<ReadGame, "tree" | "readingsOf">): Plain.Game {
  /** By depth, the line that is being filled. */
  const lines: Plain.Move[][] = [[]];
  for (const { node, move, before, after, depth, startsVariation } of walk<TreeNode>(treeMoves(tree))) {
    if (startsVariation) lines[depth - 1].at(-1)?.variations.push((lines[depth] = []));
    const { nags, comments } = notesOf(node);
    const commentsBefore = tidy(node.leadingComments);
    const commentsAfterVariation = tidy(node.commentsAfterVariation);
    lines[depth].push({
      san: writeSan(before, move),
      uci: writeUci(before, move),
      fen: fenOf(after),
      nags,
      ...(commentsBefore.length > 0 && { commentsBefore }),
      comments,
      ...(commentsAfterVariation.length > 0 && { commentsAfterVariation }),
      ...readingsOf(node),
      variations: [],
    });
  }
  const heading = tidy(tree.heading.flatMap((text) => text.split(/\r\n?|\n/)));
  return {
    tags: Object.fromEntries(tree.tags),
    ...(heading.length > 0 && { heading }),
    variant: tree.start.variant.name,
    fen: fenOf(tree.start),
    ...notesOf(tree.root),
    moves: lines[0],
    result: tree.result,
  };
}

/** A game without moves that carries its text, so that nothing is lost on the way through JSON. */
export function plainGameOfUnreadable(
  game: GameHead,
  { reason }: Refusal,
): Plain.Game & Plain.UnreadableGame {
  const { text, tags } = game.syntax;
  const start = startPositionOf(game);
  return {
    tags: Object.fromEntries(tags.map(({ name, value }) => [name, value])),
    variant: start?.variant.name ?? "",
    fen: start ? fenOf(start) : "",
    nags: [],
    comments: [],
    moves: [],
    result: "*",
    error: reason,
    text,
  };
}
