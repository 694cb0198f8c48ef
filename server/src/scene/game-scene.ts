import { endingOf } from "../chess/movegen";
import { headerOf } from "../collection/header";
import { titleOf } from "../collection/titles";
import type { Diagram } from "../diagram/diagram";
import { explain } from "../game/explanation";
import type { Game } from "../game/game";
import type { Replay } from "../game/replay";
import { citeMove, positionAfter, reachedOnWayTo, wasPlayed } from "../game/walk";
import { firstFaultOf } from "../lint/checklist";
import { openingAlong } from "../openings/names";
import { describeConflict } from "../pgn/conflicts";
import { lastPlayedAt, placeAt } from "../pgn/cursor";
import { endOfTags, type GameSyntax, type MoveNode, pathTo, previousMove, tagNamed } from "../pgn/syntax";
import { quote } from "../text/wording";
import { drawingsOn } from "./drawings";
import { withReason } from "./fen-scene";
import type { Scene, Steps } from "./scene";

function stepsFrom(syntax: GameSyntax, replay: Replay, node: MoveNode | undefined): Steps {
  const line = node?.line ?? syntax.mainLine;
  const rest = line.moves.slice(node ? node.ply + 1 : 0);
  // A step onto the first move that cannot be played shows why not.
  const ahead = rest.slice(0, rest.findIndex((move) => !wasPlayed(replay, move)) + 1 || undefined);
  const start = endOfTags(syntax);
  return {
    first: node && start,
    previous: node && (previousMove(node)?.end ?? start),
    next: ahead[0]?.end,
    last: ahead.at(-1)?.end,
  };
}

function whyNoBoard({ syntax, variant, fen }: Game): string | undefined {
  if (syntax.conflicts.length > 0) return describeConflict(syntax.conflicts[0]);
  if (syntax.overLimit) return syntax.overLimit.message;
  if (!variant) return `The rules of ${quote(tagNamed(syntax, "Variant")?.value ?? "")} are not known here.`;
  return fen && firstFaultOf(fen);
}

/** The board after a move, or at the start. If play did not get that far, the last good one and the reason. */
export function sceneAfter(game: Game, node: MoveNode | undefined): Scene {
  const { syntax, replay } = game;
  const title = titleOf(headerOf(syntax.tags));
  if (!replay) return { title, caption: "No position", problem: whyNoBoard(game), steps: {} };

  const { last, stop } = reachedOnWayTo(replay, node);
  const position = positionAfter(replay, last);
  const ending = endingOf(position);
  const caption = `${last ? `After ${citeMove(replay, last)}` : "Start position"}${ending ? `: ${ending.cause}` : ""}`;
  const diagram: Diagram = {
    position,
    lastMove: last && replay.moves[last.index],
    drawings: drawingsOn(syntax, last, position.geometry),
  };
  const opening = openingAlong(replay, pathTo(last));
  const scene: Scene = {
    diagram,
    title,
    caption,
    opening,
    move: last,
    steps: stepsFrom(syntax, replay, last),
  };
  if (!stop) return scene;

  scene.steps = { first: endOfTags(syntax), previous: last?.end ?? endOfTags(syntax) };
  const failure = replay.failures.find((candidate) => candidate.node === stop);
  if (!failure) return { ...scene, problem: "This variation has no move before it to stand in for." };
  return withReason(scene, explain(replay, failure));
}

export function gameSceneAt(game: Game, offset: number): Scene {
  if (offset <= endOfTags(game.syntax)) return sceneAfter(game, undefined);
  return sceneAfter(game, lastPlayedAt(placeAt(game.syntax, offset)));
}
