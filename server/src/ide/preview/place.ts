import type { Game } from "../../game/game";
import { runOnComments } from "../../pgn/annotations/comments";
import { lastPlayedAt, placeAt, tokenIndexAt } from "../../pgn/cursor";
import type { MoveNode, Token } from "../../pgn/syntax";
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
  /** The illegal or ambiguous move that the cursor is on, which a move on the board can replace. */
  faulty?: MoveNode;
}

/** Half-typed text that is no move yet, and so stops no replay. */
function whyUnfinished({ syntax }: Game, offset: number): string | undefined {
  const token: Token | undefined = syntax.tokens[tokenIndexAt(syntax, offset - 1)];
  if (token?.kind === "unknown") return `${quote(textOf(syntax.text, token))} is not a move.`;
  if (runOnComments(syntax).length > 0) return "A comment is not closed, or hides moves.";
  if (syntax.variations.some(({ close }) => !close)) return "A variation is not closed.";
  return undefined;
}

export function previewPlaceAt(game: Game, offset: number): PreviewPlace {
  const { syntax, replay } = game;
  const scene = gameSceneAt(game, offset);
  const unfinished = whyUnfinished(game, offset);
  const node = syntax.moves.find((move) => move === scene.move);
  const here = scene.problem && !unfinished ? lastPlayedAt(placeAt(syntax, offset)) : undefined;
  const isFaulty = replay?.failures.some((failure) => failure.node === here && !failure.isExcused);
  scene.problem ??= unfinished;
  return {
    scene,
    node,
    isEditable: scene.diagram !== undefined && scene.problem === undefined,
    faulty: isFaulty ? here : undefined,
  };
}
