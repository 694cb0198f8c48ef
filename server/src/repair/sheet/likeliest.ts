// The likeliest game behind a sheet, and where other readings come close.
import { type Move, NO_MOVE } from "../../chess/move";
import type { Task } from "../../text/task";
import { Beam, type BeamOptions, COSTS, type Reading, type Step } from "./beam";
import { CELL_COSTS } from "./cell";
import type { Sheet } from "./sheet";

/** A move is in doubt if its rivals together have this share of its own likelihood. */
const DOUBT = 0.1;
/** As a cost. A rival further behind is not listed. */
const FURTHEST_RIVAL = 9;
/** A pair left out passes for one dear slip or several cheap ones. */
const PAIR_IN_DISGUISE = 9;

interface Rival {
  move: Move;
  /** Its likelihood, if that of the move chosen is 1. */
  odds: number;
}

export interface Likeliest {
  steps: Step[];
  /** The sheet can be played as it stands, so no change is sure. */
  isLegal: boolean;
  /** The other moves that could stand in a step's place, the likeliest first. */
  rivals: Map<Step, Rival[]>;
}

function stepsTo(last: Step | undefined): Step[] {
  const steps: Step[] = [];
  for (let step = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

/** Each rival reading counts against the first move where it parts from the best. */
function rivalsOf(steps: Step[], others: { step: Step | undefined; extra: number }[]): Map<Step, Rival[]> {
  const played = steps.filter(({ move }) => move !== NO_MOVE);
  const found = new Map<Step, Map<Move, number>>();
  const merged = steps.flatMap((step) => step.rivals ?? []);
  for (const { step, extra } of [...others, ...merged].filter(({ extra }) => extra < FURTHEST_RIVAL)) {
    const moves = stepsTo(step).flatMap(({ move }) => (move === NO_MOVE ? [] : move));
    const ply = moves.findIndex((move, at) => move !== played[at]?.move);
    // A reading that ends sooner or later has no move to set against one of these.
    const place =
      ply >= 0 && ply < played.length
        ? played[ply]
        : others.some((other) => other.step === step) && moves.length !== played.length
          ? played.at(-1)
          : undefined;
    if (!place) continue;
    const rival = place === played[ply] ? moves[ply] : NO_MOVE;
    const odds = found.get(place) ?? new Map<Move, number>();
    found.set(place, odds.set(rival, (odds.get(rival) ?? 0) + Math.exp(-extra)));
  }
  return new Map(
    [...found].map(([step, odds]) => [
      step,
      [...odds].map(([move, odds]) => ({ move, odds })).sort((a, b) => b.odds - a.odds),
    ]),
  );
}

/** A guess that owes nothing to what was written is always in doubt. */
export const isDoubtful = ({ rivals, isLegal }: Likeliest, step: Step): boolean =>
  step.move !== NO_MOVE &&
  (step.slip >= CELL_COSTS.wrongSquare ||
    (isLegal && step.slip > 0) ||
    (rivals.get(step) ?? []).reduce((sum, { odds }) => sum + odds, 0) >= DOUBT);

function mayLackPair({ step }: Reading): boolean {
  const slips = stepsTo(step).filter(
    ({ slip, move, word }) => slip > COSTS.swap / 2 && move !== NO_MOVE && word >= 0,
  );
  return slips.some(
    ({ slip, word }, at) => slip >= PAIR_IN_DISGUISE || (at > 0 && word - slips[at - 1].word < 4),
  );
}

/** Undefined if no legal game fits at all. It pauses now and then. */
export function* likeliestGame(sheet: Sheet, fixed?: BeamOptions["fixed"]): Task<Likeliest | undefined> {
  let readings = yield* new Beam(sheet, { fixed }).run();
  if (readings.length === 0 || mayLackPair(readings[0])) {
    const wider = yield* new Beam(sheet, { fixed, triesPairs: true }).run();
    readings = [...wider, ...(wider[0]?.cost <= readings[0]?.cost ? [] : readings)].sort(
      (a, b) => a.cost - b.cost,
    );
  }
  if (readings.length === 0) return undefined;
  const [best, ...others] = readings;
  const steps = stepsTo(best.step);
  return {
    steps,
    isLegal: !fixed && sheet.replay.end !== undefined && sheet.entries.every(({ word }) => word.node),
    rivals: rivalsOf(
      steps,
      others.map(({ step, cost }) => ({ step, extra: cost - best.cost })),
    ),
  };
}
