// Notices two alternatives that start with the same move, which only the full analysis can report.
import { CHECKS, MATES, type PackedSan } from "./packed-san";

/** The moves given in one position. The first is the one that the others stand in for. */
interface Fork {
  ply: number;
  isOnMainLine: boolean;
  moves: PackedSan[];
}

const NEVER = 2 ** 30;

/** Exact SAN has one word for a move, but its sign may be left out. */
const unsigned = (san: PackedSan): PackedSan => san & ~(CHECKS | MATES);

export class Forks {
  /** By depth: the latest fork of each open line. */
  private readonly forks: (Fork | undefined)[] = [];
  /** The first ply at which a variation repeats the main line's move. That is allowed only for its last move. */
  firstRepeat = NEVER;

  reset(): void {
    this.forks[0] = undefined;
    this.firstRepeat = NEVER;
  }

  /** A variation opens in the line at `depth`, in place of `move`. */
  open(depth: number, ply: number, move: PackedSan): void {
    const { forks } = this;
    if (forks[depth]?.ply !== ply) forks[depth] = { ply, isOnMainLine: depth === 0, moves: [unsigned(move)] };
    forks[depth + 1] = forks[depth];
  }

  /** Takes the first move of the variation at `depth`. False if an alternative has it too. */
  add(depth: number, move: PackedSan): boolean {
    const fork = this.forks[depth];
    if (!fork) return true;
    const index = fork.moves.indexOf(unsigned(move));
    if (index < 0) fork.moves.push(unsigned(move));
    else if (index === 0 && fork.isOnMainLine) this.firstRepeat = Math.min(this.firstRepeat, fork.ply);
    else return false;
    return true;
  }
}
