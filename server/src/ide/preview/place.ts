import type { Game } from "../../game/game";
import { isUnclosed } from "../../pgn/annotations/comments";
import { clockOf } from "../../pgn/annotations/scores";
import { tokenIndexAt } from "../../pgn/cursor";
import { type MoveNode, pathTo, type Token } from "../../pgn/syntax";
import { gameSceneAt } from "../../scene/game-scene";
import type { Scene } from "../../scene/scene";
import { textOf } from "../../text/span";
import { quote } from "../../text/wording";

/** The point in a game that the preview shows. */
export interface PreviewPlace {
  scene: Scene;
  node: MoveNode | undefined;
  /** False while the text is too broken to tell where a new move would belong. */
  isEditable: boolean;
}

/** Half-typed text that is no move yet, and so stops no replay. */
function whyUnfinished({ syntax }: Game, offset: number): string | undefined {
  const token: Token | undefined = syntax.tokens[tokenIndexAt(syntax, offset - 1)];
  if (token?.kind === "unknown") return `${quote(textOf(syntax.text, token))} is not a move.`;
  if (syntax.comments.some((comment) => isUnclosed(syntax.text, comment))) return "A comment is not closed.";
  if (syntax.variations.some(({ close }) => !close)) return "A variation is not closed.";
  return undefined;
}

export function previewPlaceAt(game: Game, offset: number): PreviewPlace {
  const scene = gameSceneAt(game, offset);
  scene.problem ??= whyUnfinished(game, offset);
  const node = game.syntax.moves.find((move) => move === scene.move);
  return { scene, node, isEditable: scene.diagram !== undefined && scene.problem === undefined };
}

/** Each side's latest reading on the way to a move. A side that has not moved yet shows its first. */
export function clocksAt({ syntax, replay }: Game, node: MoveNode | undefined): (number | null)[] {
  const path = pathTo(node);
  return [0, 1].map((side) => {
    const isOwn = (_: MoveNode, ply: number): boolean => (ply + (replay?.start.turn ?? 0)) % 2 === side;
    const own = path.filter(isOwn);
    const timed = own.findLast((move) => clockOf(syntax, move) !== undefined);
    const source = own.length > 0 ? timed : syntax.mainLine.moves.find(isOwn);
    return (source && clockOf(syntax, source)) ?? null;
  });
}
