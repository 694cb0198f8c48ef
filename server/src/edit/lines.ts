// Writes several moves at once, as an engine gives them.
import { ILLEGAL, type Move } from "../chess/move";
import { ENGLISH } from "../chess/notation/languages";
import { writeSan } from "../chess/notation/san";
import type { Position } from "../chess/position";
import { alternativesTo, moveAfter } from "../game/branches";
import { isInterrupted, numberDue } from "../game/numbering";
import type { Replay } from "../game/replay";
import { positionAfter } from "../game/walk";
import { keptMarkerOf } from "../pgn/annotations/markers";
import { lastTokenOf } from "../pgn/annotations/notes";
import { type GameSyntax, type MoveNode, previousMove } from "../pgn/syntax";
import { type Edit, textOf } from "../text/span";
import { insertAfter, insertAtStart, numberResumed } from "./insert";

export function sansOf(start: Position, moves: readonly Move[]): string[] {
  const position = start.clone();
  return moves.map((move) => {
    const san = writeSan(position, move);
    position.play(move);
    return san;
  });
}

/** Such as "12... Nf6 13. e5". */
export function writeLine(
  start: Position,
  moves: readonly Move[],
  language = ENGLISH,
  followsBreak = true,
): string {
  const position = start.clone();
  return moves
    .map((move, index) => {
      const word = numberDue(position, index === 0 && followsBreak) + writeSan(position, move, language);
      position.play(move);
      return word;
    })
    .join(" ");
}

/** The move that plays `move` after `node`, if the text has it. */
export function writtenAfter(
  syntax: GameSyntax,
  replay: Replay,
  node: MoveNode | undefined,
  move: Move,
): MoveNode | undefined {
  const next = moveAfter(syntax, node);
  return next && alternativesTo(next).find(({ index }) => replay.moves[index] === move);
}

/** Adds the legal moves after `start` that are not there yet. A main line that has begun never grows, since it is what was played. */
export function addLine(
  syntax: GameSyntax,
  replay: Replay,
  start: MoveNode | undefined,
  line: readonly Move[],
): Edit[] {
  const moves = [...line];
  let node = start;
  for (let known; moves.length > 0 && (known = writtenAfter(syntax, replay, node, moves[0])); moves.shift())
    node = known;
  if (moves.length === 0) return [];
  const { language } = replay;
  const position = positionAfter(replay, node);
  const next = moveAfter(syntax, node);
  if (next)
    return [
      insertAfter(syntax, lastTokenOf(next), `(${writeLine(position, moves, language)})`),
      ...numberResumed(moveAfter(syntax, next), position.after(moves[0])),
    ];
  if (!node) return [insertAtStart(syntax, writeLine(position, moves, language))];
  const last = lastTokenOf(node);
  if (node.line.depth > 0) {
    const followsBreak = isInterrupted(syntax.tokens, syntax.tokens.indexOf(last) + 1);
    return [insertAfter(syntax, last, writeLine(position, moves, language, followsBreak))];
  }
  // After the last move of the game, the variation repeats that move. An earlier one may have done so.
  const played = replay.moves[node.index];
  const twin = alternativesTo(node).find((other) => other !== node && replay.moves[other.index] === played);
  if (twin) return addLine(syntax, replay, twin, moves);
  const before = positionAfter(replay, previousMove(node));
  // A kept illegal move can be played again only as it is written, and with its marker.
  const marker = played & ILLEGAL ? keptMarkerOf(syntax.text, node) : undefined;
  const words = marker
    ? `${numberDue(before, true)}${textOf(syntax.text, node)} {${textOf(syntax.text, marker)}} ${writeLine(position, moves, language)}`
    : writeLine(before, [played, ...moves], language);
  return [insertAfter(syntax, last, `(${words})`)];
}
