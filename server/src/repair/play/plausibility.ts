// How likely a player is to choose each move, by a linear model. It needs no engine.
import { type Move, NO_MOVE } from "../../chess/move";
import { isLegal, movesWhere } from "../../chess/movegen";
import { EMPTY } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { Features, type History } from "./features";
import { PACKED_WEIGHTS } from "./weights";

/** A weight is one character: this many of them make 1, and this one is 0. */
export const WEIGHT_STEPS = 8;
export const WEIGHT_ZERO = 80;
/** The share of moves that nothing explains. It bounds what a beginner's blunder can cost. */
const CAPRICE = 0.02;
/** What is wise in chess is not so in these. */
const OTHER_AIMS = ["Antichess", "Atomic", "Racing Kings"];

export const NO_HISTORY: History = { last: NO_MOVE, ownLast: NO_MOVE, wasCapture: false };

export const historyAfter = ({ last }: History, position: Position, move: Move): History => ({
  last: move,
  ownLast: last,
  wasCapture: position.capturedBy(move) !== EMPTY,
});

/** Out of check, the few moves that are not legal are left in, since testing them all costs more than they change. */
export function likelyLegalMoves(position: Position): Move[] {
  const mustTest = position.inCheck || position.variant.forbids !== undefined;
  return movesWhere(position, (move) => !mustTest || isLegal(position, move));
}

let features: Features | undefined;
let weights: Float32Array | undefined;

/** The moves of a position, with what each would cost. A cost is the negative natural logarithm of a probability. */
export class Choices {
  readonly moves: Move[];
  private readonly odds: number[] = [];
  private total = 0;

  constructor(position: Position, history: History) {
    this.moves = likelyLegalMoves(position);
    const table = (weights ??= Float32Array.from(
      PACKED_WEIGHTS,
      (letter) => (letter.charCodeAt(0) - WEIGHT_ZERO) / WEIGHT_STEPS,
    ));
    const seen = (features ??= new Features());
    const isChess = !OTHER_AIMS.includes(position.variant.name);
    if (isChess) seen.set(position, history);
    for (const move of this.moves) {
      let sum = 0;
      for (let at = isChess ? seen.of(move) : 0; at-- > 0;) sum += table[seen.indices[at]];
      const odds = Math.exp(sum);
      this.odds.push(odds);
      this.total += odds;
    }
  }

  /** A null or illegal move costs what a caprice does. */
  costOf(move: Move): number {
    const share = (this.odds[this.moves.indexOf(move)] ?? 0) / (this.total || 1);
    return -Math.log((1 - CAPRICE) * share + CAPRICE / (this.moves.length || 1));
  }
}

export function costOfLine(start: Position, moves: readonly Move[], before = NO_HISTORY): number {
  const position = start.clone();
  let [cost, history] = [0, before];
  for (const move of moves) {
    cost += new Choices(position, history).costOf(move);
    history = historyAfter(history, position, move);
    position.play(move);
  }
  return cost;
}
