import { writeSan } from "../../chess/notation/san";
import type { Game } from "../../game/game";
import { numbererOf } from "../../game/numbering";
import { playedMoves, walk, wasPlayed } from "../../game/walk";
import { proseOf } from "../../pgn/annotations/engine-comments";
import { meaningOfNag, signOfNag } from "../../pgn/annotations/glyphs";
import { nagsIn, notesAfterResult } from "../../pgn/annotations/notes";
import { advantageOf, evaluationsOf, writeEvaluation } from "../../pgn/annotations/scores";
import { isMove } from "../../pgn/cursor";
import { isComment, type MoveNode } from "../../pgn/syntax";
import type { GameView, GraphPoint, TreeItem, TreeMove } from "../../protocol";
import { textOf } from "../../text/span";

const glyphOf = (nag: number): TreeMove["glyphs"][number] => ({
  nag,
  sign: signOfNag(nag) ?? `$${nag}`,
  meaning: meaningOfNag(nag) ?? "",
});

export function treeOf(game: Game): Pick<GameView, "tree" | "graph"> {
  const { syntax, replay } = game;
  const tree: TreeItem[] = [];
  const graph: GraphPoint[] = [];
  if (!replay) return { tree, graph };
  const sans: (string | undefined)[] = [];
  for (const { node, move, before } of walk(playedMoves(syntax, replay)))
    sans[node.index] = writeSan(before, move);
  const numberOf = numbererOf(syntax, replay.start);
  const isBlackMove = (node: MoveNode): boolean => numberOf(node, false) === "";
  const evaluations = evaluationsOf(syntax, isBlackMove);
  const closes = new Set(syntax.variations.map((line) => line.close));

  const itemOf = (node: MoveNode): TreeMove => {
    const number = numberOf(node, true).trim();
    const isBlack = isBlackMove(node);
    const san = sans[node.index] ?? textOf(syntax.text, node);
    const isPlayed = wasPlayed(replay, node);
    const glyphs = nagsIn(syntax.text, [
      ...node.leadingNotes,
      ...node.notes,
      ...(node === syntax.mainLine.moves.at(-1) ? notesAfterResult(syntax) : []),
    ])
      .filter(Boolean)
      .map(glyphOf);
    const item: TreeMove = { kind: "move", id: node.index, number, isBlack, san, glyphs, isPlayed };
    const evaluation = evaluations[node.index];
    if (!evaluation) return item;
    item.evaluation = writeEvaluation(evaluation);
    if (node.line === syntax.mainLine && isPlayed) {
      const label = `${number} ${san}  ${item.evaluation}`;
      graph.push({ id: node.index, ply: node.ply, advantage: advantageOf(evaluation, isBlack), label });
    }
    return item;
  };

  for (const token of syntax.tokens) {
    const text = isComment(token) ? proseOf(syntax, token) : "";
    if (isMove(token)) tree.push(itemOf(token));
    else if (token.kind === "open") tree.push({ kind: "open" });
    else if (closes.has(token)) tree.push({ kind: "close" });
    else if (text) tree.push({ kind: "comment", text });
  }
  return { tree, graph };
}
