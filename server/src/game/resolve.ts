// From a written word to the move that it means. The replay and the repair search both go through here.
import type { Square } from "../chess/geometry";
import { movesAsWritten } from "../chess/illegal/as-written";
import { type Move, NO_MOVE } from "../chess/move";
import { AMBIGUOUS, findMove, withCastling, type WrittenMove } from "../chess/notation/written-move";
import { BISHOP, PAWN } from "../chess/piece";
import type { Position } from "../chess/position";
import { keptMarkerOf } from "../pgn/annotations/markers";
import type { MoveNode } from "../pgn/syntax";

/** A word of movetext, before any position is looked at. */
export interface MoveWord {
  /** What it can say, the plainest first. */
  readings: readonly WrittenMove[];
  /** It is shaped like SAN, so the first reading that fits is meant and the others are no rivals. */
  isSan: boolean;
  /** Set if it is marked as played though illegal: the origin that the marker names, or NO_SQUARE. */
  keptFrom: Square | undefined;
}

export interface Resolution {
  /** NO_MOVE if none fits, or several do. */
  move: Move;
  /** The reading that fits, or else the likeliest. */
  written: WrittenMove | undefined;
  /** Every legal move that fits. */
  candidates: Move[];
}

export function keptOrigin(text: string, node: MoveNode, { geometry }: Position): Square | undefined {
  const marker = node.notes.length > 0 ? keptMarkerOf(text, node) : undefined;
  return marker && geometry.squareNamed(marker.operands);
}

export function resolveMove(position: Position, { readings, isSan, keptFrom }: MoveWord): Resolution {
  const candidates: Move[] = [];
  let written: WrittenMove | undefined;
  let move = NO_MOVE;
  for (const plain of readings) {
    const reading = withCastling(position, plain);
    const fits: Move[] = written ? [] : candidates;
    const found = findMove(position, reading, fits);
    if (found === NO_MOVE) continue;
    if (!written) [written, move] = [reading, found];
    else if (fits.some((fit) => !candidates.includes(fit))) {
      candidates.push(...fits);
      move = AMBIGUOUS;
    }
    if (isSan) break;
  }
  if (move !== NO_MOVE && move !== AMBIGUOUS) return { move, written, candidates };

  // In bc4, a bishop's move explains more than a pawn's.
  const isBishopLikelier = !isSan && readings[0]?.role === PAWN;
  const likeliest = (isBishopLikelier && readings.find(({ role }) => role === BISHOP)) || readings.at(0);
  written = likeliest && withCastling(position, likeliest);
  const kept =
    written && keptFrom !== undefined && move === NO_MOVE ? movesAsWritten(position, written, keptFrom) : [];
  return { move: kept.length === 1 ? kept[0] : NO_MOVE, written, candidates };
}
