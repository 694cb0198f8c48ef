import { writeSan } from "../../chess/notation/san";
import type { Position } from "../../chess/position";
import type { Game } from "../../game/game";
import { numbererOf } from "../../game/numbering";
import { wasPlayed } from "../../game/walk";
import { meaningOfNag, nagOf, signOfNag } from "../../pgn/annotations/glyphs";
import { advantageOf, evaluationOf, proseOf, writeEvaluation } from "../../pgn/annotations/scores";
import { isMove } from "../../pgn/cursor";
import { isComment, type Line, type MoveNode } from "../../pgn/syntax";
import type { GameView, GraphPoint, TreeItem, TreeMove } from "../../protocol";
import { textOf } from "../../text/span";

/** By `MoveNode.index`, for the moves that were played. */
function sansOf({ syntax, replay }: Game): (string | undefined)[] {
  if (!replay) return [];
  const positions = new Map<Line, Position>([[syntax.mainLine, replay.start.clone()]]);
  return syntax.moves.map((node) => {
    const position = positions.get(node.line);
    if (!position) return undefined;
    for (const variation of node.variations ?? []) positions.set(variation, position.clone());
    if (!wasPlayed(replay, node)) return undefined;
    const san = writeSan(position, replay.moves[node.index]);
    position.play(replay.moves[node.index]);
    return san;
  });
}

function glyphOf(text: string): TreeMove["glyphs"] {
  const nag = nagOf(text);
  return nag ? [{ nag, sign: signOfNag(nag) ?? `$${nag}`, meaning: meaningOfNag(nag) ?? "" }] : [];
}

export function treeOf(game: Game): Pick<GameView, "tree" | "graph"> {
  const { syntax, replay } = game;
  const tree: TreeItem[] = [];
  const graph: GraphPoint[] = [];
  if (!replay) return { tree, graph };
  const sans = sansOf(game);
  const numberOf = numbererOf(syntax, replay.start);
  const closes = new Set(syntax.variations.map((line) => line.close));

  const itemOf = (node: MoveNode): TreeMove => {
    const number = numberOf(node, true).trim();
    const isBlack = number.endsWith("...");
    const san = sans[node.index] ?? textOf(syntax.text, node);
    const isPlayed = wasPlayed(replay, node);
    const item: TreeMove = { kind: "move", id: node.index, number, isBlack, san, glyphs: [], isPlayed };
    const evaluation = evaluationOf(syntax, node, isBlack);
    if (!evaluation) return item;
    item.evaluation = writeEvaluation(evaluation);
    if (node.line === syntax.mainLine && isPlayed) {
      const label = `${number} ${san}  ${item.evaluation}`;
      graph.push({ id: node.index, ply: node.ply, advantage: advantageOf(evaluation, isBlack), label });
    }
    return item;
  };

  /** The latest move of each open line. */
  const latest: (TreeMove | undefined)[] = [undefined];
  for (const token of syntax.tokens) {
    if (isMove(token)) tree.push((latest[latest.length - 1] = itemOf(token)));
    else if (token.kind === "open") {
      tree.push({ kind: "open" });
      latest.push(undefined);
    } else if (closes.has(token)) {
      tree.push({ kind: "close" });
      latest.pop();
    } else if (isComment(token)) {
      const text = proseOf(syntax, token);
      if (text) tree.push({ kind: "comment", text });
    } else if (token.kind === "nag" || token.kind === "suffix" || token.kind === "symbol") {
      latest.at(-1)?.glyphs.push(...glyphOf(textOf(syntax.text, token)));
    }
  }
  return { tree, graph };
}
