// A queen that hangs for two moves was seldom hanging on the board. This finds such swings, and the slips behind them.
import type { Move } from "../chess/move";
import { bounded, pointsLost, type Verdict, verdictOf } from "./judgement";
import type { MendedLine, Mender } from "./mender";
import type { Outcomes } from "./pool";
import { judge, type Judged, type Ply, scoreOf, unsearched } from "./review";
import type { Target } from "./target";

/** In centipawns: about a piece. */
const LEAST_SWING = 250;
/** Each costs searches, and a game with more swings was simply played so. */
const MOST_SWINGS = 3;
const MOST_OFFERED = 4;
const LONGEST_CHECK = 4;
/** How many slips are ranked by the engine, and on how many of the game's blunders. */
const MOST_RANKED = 6;
const MOST_WEIGHED = 8;
/** How many faults are judged again after the likeliest slip, the worst first. */
const MOST_REJUDGED = 40;
/** For each point of winning chances, in the unit of slips.ts. */
const COST_OF_LOSS = 0.2;

const GRAVITY: Record<Verdict, number> = { inaccuracy: 1, mistake: 2, blunder: 3 };
const gravityOf = ({ verdict }: Judged): number => (verdict ? GRAVITY[verdict] : 0);

/** Another move for one that was written. */
export interface Slip {
  ply: Ply;
  move: Move;
}

export interface Swing {
  /** The blunders in a row, from the one that opens the chance. */
  blunders: Judged[];
  /** Those that make sense of the game, the likeliest first. */
  slips: Slip[];
  /** The moves whose faults are gone, or milder, once the likeliest is mended. */
  explained: Set<Ply>;
}

const sizeOf = ({ before, after }: Judged): number => Math.abs(bounded(before) - bounded(after));
const indexOf = ({ ply }: Judged): number => ply.node.ply;
const isSame = (a: Slip, b: Slip): boolean => a.ply === b.ply && a.move === b.move;

function runsOfBlunders(faults: readonly Judged[]): Judged[][] {
  const runs: Judged[][] = [];
  for (const fault of faults) {
    if (fault.verdict !== "blunder" || sizeOf(fault) < LEAST_SWING) continue;
    const run = runs.at(-1);
    if (run && indexOf(run[0]) + run.length === indexOf(fault)) run.push(fault);
    else runs.push([fault]);
  }
  return runs.filter((run) => run.length > 1);
}

/** The half-moves that tell whether a slip mends a swing: itself, its reply and the swing's own. */
function stepsOf({ at, moves }: MendedLine, blunders: readonly Judged[]): number[] {
  const steps = [at, at + 1, ...blunders.slice(0, LONGEST_CHECK).map(indexOf)];
  return [...new Set(steps)].filter((step) => step >= at && step < at + moves.length);
}

const around = (line: MendedLine, steps: readonly number[]): Target[] =>
  steps.flatMap((step) => [line.before(step), line.before(step + 1)]);

class Inquiry {
  /** The positions to search before more can be said. */
  readonly wanted: Target[] = [];

  constructor(
    private readonly mender: Mender,
    private readonly plies: readonly Ply[],
    private readonly faults: readonly Judged[],
    private readonly outcomes: Outcomes,
  ) {}

  /** Each stage waits for the searches of the one before, so that none is made for a slip that drops out. */
  explain(blunders: Judged[]): Swing {
    let lines = this.mender.linesUpTo(indexOf(blunders[0])).filter((line) => this.mends(line, blunders));
    if (lines.length > 1 && this.wanted.length === 0)
      lines = this.rank(lines.slice(0, MOST_RANKED), blunders);
    const explained = lines.length > 0 ? [...blunders, ...this.goneIn(lines[0])] : [];
    return {
      blunders,
      slips: lines.slice(0, MOST_OFFERED).map(({ at, moves }) => ({ ply: this.plies[at], move: moves[0] })),
      explained: new Set(explained.map(({ ply }) => ply)),
    };
  }

  /** Whether all are searched. The others are asked for. */
  private has(targets: readonly Target[]): boolean {
    const due = unsearched(targets, this.outcomes);
    this.wanted.push(...due);
    return due.length === 0;
  }

  private judgeIn(line: MendedLine, step: number): Judged | undefined {
    const [before, after] = around(line, [step]);
    return judge(
      { node: this.plies[step].node, move: line.moves[step - line.at], before, after },
      this.outcomes,
    );
  }

  /** Whether the swing is gone after a slip is mended, with no blunder in its place. */
  private mends(line: MendedLine, blunders: readonly Judged[]): boolean {
    const [first] = blunders;
    // One search rules out most: the chance must be gone where it first stood, or else right after the slip.
    const telling = line.before(Math.max(line.at, indexOf(first)) + 1);
    const score = this.has([telling]) && scoreOf(telling, this.outcomes);
    const expected = line.at > indexOf(first) ? first.after : first.before;
    if (!score || Math.abs(bounded(score) - bounded(expected)) > sizeOf(first) / 2) return false;

    const steps = stepsOf(line, blunders);
    return (
      this.has(around(line, steps)) &&
      steps.every((step) => {
        const [before, after] = around(line, [step]).map((target) => scoreOf(target, this.outcomes));
        return before && after && verdictOf(before, after, line.before(step).position.turn) !== "blunder";
      })
    );
  }

  /** The true move is seldom a bad one, and leaves the fewest blunders elsewhere. All are compared on the same moves. */
  private rank(lines: MendedLine[], blunders: readonly Judged[]): MendedLine[] {
    const start = Math.min(...lines.map(({ at }) => at));
    const compared = this.faults
      .filter((fault) => fault.verdict === "blunder" && indexOf(fault) >= start)
      .slice(0, MOST_WEIGHED)
      .map(indexOf);
    const costed = lines.map((line) => {
      const steps = [...new Set([...stepsOf(line, blunders), ...compared])];
      this.has(
        around(
          line,
          steps.filter((step) => step >= line.at),
        ),
      );
      const loss = steps.reduce((sum, step) => {
        const judged = step < line.at ? judge(this.plies[step], this.outcomes) : this.judgeIn(line, step);
        return sum + (judged ? pointsLost(judged) : 0);
      }, 0);
      return { line, cost: line.cost + COST_OF_LOSS * loss };
    });
    return this.wanted.length > 0 ? lines : costed.sort((a, b) => a.cost - b.cost).map(({ line }) => line);
  }

  private goneIn(line: MendedLine): Judged[] {
    const faults = this.faults
      .filter((fault) => indexOf(fault) >= line.at)
      .sort((a, b) => gravityOf(b) - gravityOf(a))
      .slice(0, MOST_REJUDGED);
    if (this.wanted.length === 0)
      this.has(
        around(
          line,
          faults.map(indexOf).sort((a, b) => a - b),
        ),
      );
    return faults.filter((fault) => {
      const mended = this.judgeIn(line, indexOf(fault));
      return mended && gravityOf(mended) < gravityOf(fault);
    });
  }
}

/** One swing for each slip. `wanted` has the positions to search before more can be said. */
export function swingsOf(
  mender: Mender,
  plies: readonly Ply[],
  moves: readonly Judged[],
  outcomes: Outcomes,
): { swings: Swing[]; wanted: Target[] } {
  const faults = moves.filter(({ verdict }) => verdict);
  const inquiry = new Inquiry(mender, plies, faults, outcomes);
  const searched: Swing[] = [];
  const openRuns = (): Judged[][] =>
    runsOfBlunders(faults.filter(({ ply }) => !searched.some(({ explained }) => explained.has(ply))));
  const isNew = (run: Judged[]): boolean => !searched.some(({ blunders }) => blunders.includes(run[0]));

  for (let count = 0; count < MOST_SWINGS && inquiry.wanted.length === 0; count++) {
    const run = openRuns().find(isNew);
    if (!run) break;
    const swing = inquiry.explain(run);
    const likeliest = swing.slips.at(0);
    const earlier = likeliest && searched.find(({ slips }) => slips.some((slip) => isSame(slip, likeliest)));
    if (earlier) {
      // A slip that makes sense of two swings is the likeliest for both.
      earlier.slips = [likeliest, ...earlier.slips.filter((slip) => !isSame(slip, likeliest))];
      for (const ply of swing.explained) earlier.explained.add(ply);
    } else searched.push(swing);
  }
  const swings = [
    ...searched.filter(({ slips }) => slips.length > 0),
    ...openRuns().map((blunders): Swing => {
      // While a slip may still be found, its blunders are not blamed.
      const waiting = inquiry.wanted.length > 0 ? blunders : [];
      return { blunders, slips: [], explained: new Set(waiting.map(({ ply }) => ply)) };
    }),
  ];
  return { swings, wanted: unsearched(inquiry.wanted, outcomes) };
}
