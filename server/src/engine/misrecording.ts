// A queen that hangs for two moves was seldom hanging on the board. This finds such swings, and the slips behind them.
import { type Move, NO_MOVE } from "../chess/move";
import { legalMoves } from "../chess/movegen";
import { readSan, writeSan } from "../chess/notation/san";
import { AMBIGUOUS, findMove, type WrittenMove } from "../chess/notation/written-move";
import { EMPTY } from "../chess/piece";
import { COSTS, slipCost } from "../repair/slips";
import { textOf } from "../text/span";
import { bounded, verdictOf } from "./judgement";
import type { Outcomes } from "./pool";
import { judge, type Judged, type Ply, scoreOf, unsearched } from "./review";
import { isOutsideRules, type Target, targetAfter } from "./target";

/** In centipawns: about a piece. */
const LEAST_SWING = 250;
/** Each costs searches, and a game with more swings was simply played so. */
const MOST_SWINGS = 3;
const MOST_SLIPS = 24;
const MOST_OFFERED = 4;
/** In half-moves. The wrong one of two rooks may show only much later. */
const FARTHEST_BACK = 30;
const LONGEST_CHECK = 4;
const COST_OF_DISTANCE = 0.1;

/** Another move for one that was written, after which the rest of the game can still be played. */
export interface Slip {
  ply: Ply;
  /** From that move on. */
  moves: Move[];
  cost: number;
}

export interface Swing {
  /** The blunders in a row, from the one that opens the chance. */
  blunders: Judged[];
  /** Those that make sense of the game, the likeliest first. */
  slips: Slip[];
  /** The positions to search before more can be said. */
  wanted: Target[];
}

const sizeOf = ({ before, after }: Judged): number => Math.abs(bounded(before) - bounded(after));

function runsOfBlunders(plies: readonly Ply[], outcomes: Outcomes): Judged[][] {
  const runs: Judged[][] = [[]];
  for (const judged of plies.map((ply) => judge(ply, outcomes))) {
    const run = runs[runs.length - 1];
    if (judged?.verdict === "blunder" && sizeOf(judged) >= LEAST_SWING) run.push(judged);
    else if (run.length > 0) runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

class Sheet {
  private readonly written: (WrittenMove | undefined)[];

  constructor(
    private readonly text: string,
    private readonly plies: readonly Ply[],
  ) {
    this.written = plies.map(({ before: { position }, move }) => {
      const san = isOutsideRules(move) ? "" : writeSan(position, move);
      return san ? readSan(position.geometry, san, 0, san.length) : undefined;
    });
  }

  /** The likeliest, up to the reply to `last`. */
  slipsUpTo(last: number): Slip[] {
    const slips: Slip[] = [];
    for (const ply of this.plies.slice(Math.max(0, last - FARTHEST_BACK), last + 2)) {
      const { position } = ply.before;
      const written = this.written[ply.node.ply];
      const own = this.playOn(ply, ply.move);
      for (const move of written ? legalMoves(position) : []) {
        const cost = written && move !== ply.move ? slipCost(position, written, move) : Infinity;
        const rest = cost <= COSTS.wrongSquare ? this.playOn(ply, move) : undefined;
        // The marks of the slip itself may be as wrong as its letters.
        if (!rest || rest.misfits > (own?.misfits ?? 0)) continue;
        const distance = COST_OF_DISTANCE * Math.abs(last - ply.node.ply);
        slips.push({ ply, moves: rest.moves, cost: cost + distance + rest.misfits });
      }
    }
    return slips.sort((a, b) => a.cost - b.cost).slice(0, MOST_SLIPS);
  }

  /** Plays `first` for a move, and then the rest as it is written. Counts the later x and + that do not fit. */
  private playOn(from: Ply, first: Move): { moves: Move[]; misfits: number } | undefined {
    const position = from.before.position.after(first);
    const moves = [first];
    let misfits = 0;
    for (let at = from.node.ply + 1; at < this.plies.length; at++) {
      const written = this.written[at];
      const move = written ? findMove(position, written) : NO_MOVE;
      if (move === NO_MOVE || move === AMBIGUOUS) return undefined;
      const word = textOf(this.text, this.plies[at].node);
      if (/[x:×]/.test(word) !== (position.capturedBy(move) !== EMPTY)) misfits++;
      position.play(move);
      if (/[+#]/.test(word) !== position.inCheck) misfits++;
      moves.push(move);
    }
    return { moves, misfits };
  }
}

/** Whether the swing is gone after a slip is mended, with no blunder in its place; or the positions that will tell. */
function mends({ ply, moves }: Slip, blunders: Judged[], outcomes: Outcomes): boolean | Target[] {
  const [first] = blunders;
  const start = first.ply.node.ply - ply.node.ply;
  const end = start + Math.min(blunders.length, LONGEST_CHECK);
  const targets = [ply.before];
  for (const move of moves.slice(0, Math.max(end, 2)))
    targets.push(targetAfter(targets[targets.length - 1], move));

  // One search rules out most: the chance must be gone where it first stood, or else right after the slip.
  const telling = targets[Math.max(1, start + 1)];
  if (unsearched([telling], outcomes).length > 0) return [telling];
  const score = scoreOf(telling, outcomes);
  const distance = score
    ? Math.abs(bounded(score) - bounded(start < 0 ? first.after : first.before))
    : Infinity;
  if (distance > sizeOf(first) / 2) return false;

  const steps = targets
    .slice(1)
    .flatMap((after, at) => (at < 2 || at >= start ? [[targets[at], after]] : []));
  const wanted = unsearched(steps.flat(), outcomes);
  if (wanted.length > 0) return wanted;
  return steps.every(([from, to]) => {
    const [before, after] = [scoreOf(from, outcomes), scoreOf(to, outcomes)];
    return before && after && verdictOf(before, after, from.position.turn) !== "blunder";
  });
}

export function swingsOf(text: string, plies: readonly Ply[], outcomes: Outcomes): Swing[] {
  let sheet: Sheet | undefined;
  return runsOfBlunders(plies, outcomes).map((blunders, index) => {
    const swing: Swing = { blunders, slips: [], wanted: [] };
    sheet ??= new Sheet(text, plies);
    for (const slip of index < MOST_SWINGS ? sheet.slipsUpTo(blunders[0].ply.node.ply) : []) {
      const answer = mends(slip, blunders, outcomes);
      if (Array.isArray(answer)) swing.wanted.push(...answer);
      else if (answer && swing.slips.length < MOST_OFFERED) swing.slips.push(slip);
    }
    return swing;
  });
}
