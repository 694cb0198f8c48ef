// Finds the positions in which the two sides have certain pieces, whichever side has which.
import { COLORS, EMPTY, opposite, pieceOf, roleOfLetter } from "../chess/piece";
import type { Position } from "../chess/position";
import { type GameHead, startSpanOf, withMoves } from "../game/game";
import type { GameSettings } from "../game/settings";
import { playedMoves, walk } from "../game/walk";
import type { MoveNode } from "../pgn/syntax";
import { earlierHit, type Hit } from "./hit";

/** The pieces in ascending order, once for each way to give out the colours. */
export type Material = number[][];

/** From letters such as KRPvKR. A side may have nothing, as in Antichess. */
export function readMaterial(text: string): Material | undefined {
  const [, one, other] =
    /^([KQRBNP]*)(?:VS?\.?|-)([KQRBNP]*)$/.exec(text.replace(/\s/g, "").toUpperCase()) ?? [];
  if (!one && !other) return undefined;
  return COLORS.map((color) =>
    [
      ...[...one].map((letter) => pieceOf(color, roleOfLetter(letter))),
      ...[...other].map((letter) => pieceOf(opposite(color), roleOfLetter(letter))),
    ].sort((a, b) => a - b),
  );
}

export function pieceCountOf({ board, geometry }: Position): number {
  let count = 0;
  for (const square of geometry.squares) if (board[square] !== EMPTY) count++;
  return count;
}

export function hasMaterial(position: Position, material: Material): boolean {
  if (pieceCountOf(position) !== material[0].length) return false;
  const pieces = position.geometry.squares
    .map((square) => position.board[square])
    .filter((piece) => piece !== EMPTY)
    .sort((a, b) => a - b);
  return material.some((wanted) => wanted.every((piece, index) => piece === pieces[index]));
}

/** A flawless game writes an x for each capture, so most games need no replay to be ruled out. */
function hasTooFewCaptures({ syntax: { text }, scanned }: GameHead, material: Material): boolean {
  if (!scanned) return false;
  let count = pieceCountOf(scanned.start);
  for (let at = text.indexOf("x", scanned.from); at >= 0; at = text.indexOf("x", at + 1)) count--;
  return count > material[0].length;
}

export function findMaterial(
  head: GameHead,
  settings: GameSettings,
  material: Material,
  inVariations: boolean,
): Hit | undefined {
  if (hasTooFewCaptures(head, material)) return undefined;
  const { syntax, replay } = withMoves(head, settings);
  if (!replay) return undefined;
  if (hasMaterial(replay.start, material)) return { at: startSpanOf(syntax).start, ply: 0, isMainLine: true };
  const played = playedMoves(syntax, replay);
  const next = (node?: MoveNode): readonly MoveNode[] =>
    played.next(node).filter(({ line }) => inVariations || line.depth === 0);
  let best: Hit | undefined;
  for (const { node, after } of walk({ ...played, next })) {
    if (!hasMaterial(after, material)) continue;
    best = earlierHit(best, {
      at: node.start,
      ply: after.ply - replay.start.ply,
      isMainLine: node.line.depth === 0,
    });
    if (best.isMainLine) break;
  }
  return best;
}
