// A GUI passes on each engine's scores with the sign that the engine gives them. So an engine's games vote on its side.
// Only Black's engine matters: White's own side is White's.
import { knownValue, readTags } from "../header";
import { parseGame } from "../parser";
import { type Evidence, type ScoreSide, shownSidesOf } from "./score-side";

/** In entries, either way. It bounds the work after a keystroke, and what a stream must hold back. */
const REACH = 5000;
/** The nearest so many games before one vote on it, and as many after it. */
const MOST_VOTERS = 10;
const WEIGHTS: Record<Evidence, number> = { result: 3, scores: 1, habit: 0 };
/** Spares the other games the reading of their comments. */
const ENGINE_SCORE = /\)\s*\[%eval\s|[.M]\d+\/\d|ev=/;

/** What one game says of Black's engine. It depends on the game's text alone, and is plain data. */
export interface SideVote extends ScoreSide {
  engine: string;
  evidence: Evidence;
}

export const engineOf = (text: string): string | undefined => knownValue(readTags(text), "Black");

export function voteOf(text: string): SideVote | undefined {
  const engine = ENGINE_SCORE.test(text) ? engineOf(text) : undefined;
  const shown = engine && shownSidesOf(parseGame(text)).find(({ isPlayersOwn }) => isPlayersOwn);
  return shown
    ? { engine, format: shown.format, isFromMover: shown.isFromMover, evidence: shown.evidence }
    : undefined;
}

/** Whether other games can turn this one's scores. */
export const canBeOutvoted = (vote: SideVote): boolean => vote.evidence !== "result";

type VoteAt = (index: number) => SideVote | undefined;

/** The votes that count for the entry at `index`, among those after it if `step` is 1, and before it if it is -1. */
function votersOf(own: SideVote, index: number, step: number, voteAt: VoteAt): SideVote[] {
  const voters: SideVote[] = [];
  for (let distance = 1; distance <= REACH && voters.length < MOST_VOTERS; distance++) {
    const vote = voteAt(index + step * distance);
    if (vote?.engine === own.engine && vote.format === own.format && WEIGHTS[vote.evidence] > 0)
      voters.push(vote);
  }
  return voters;
}

/** The side of the entry at `index`, whose vote is `own`. `voteAt` is also asked for places outside the file. */
export function electedSide(own: SideVote, index: number, voteAt: VoteAt): ScoreSide {
  const others = canBeOutvoted(own) ? [-1, 1].flatMap((step) => votersOf(own, index, step, voteAt)) : [];
  const lead = [own, ...others].reduce(
    (sum, { isFromMover, evidence }) => sum + (isFromMover ? 1 : -1) * WEIGHTS[evidence],
    0,
  );
  return { format: own.format, isFromMover: lead === 0 ? own.isFromMover : lead > 0 };
}

/** The votes of a file that is read piece by piece. */
export class StreamedVotes {
  private readonly votes = new Map<number, SideVote>();
  private count = 0;
  private isOver = false;

  /** Takes the next `count` entries, with their votes by their index among them. Gives the index of the first in the file. */
  add(count: number, votes: ReadonlyMap<number, SideVote>): number {
    const first = this.count;
    // No entry that is further back than the reach still waits for its side.
    for (const index of this.votes.keys()) {
      if (index >= first - 2 * REACH) break;
      this.votes.delete(index);
    }
    for (const [index, vote] of votes) this.votes.set(first + index, vote);
    this.count += count;
    return first;
  }

  end(): void {
    this.isOver = true;
  }

  /** For an entry that has a vote. Undefined while later entries could change it. */
  sideAt(index: number): ScoreSide | undefined {
    const own = this.votes.get(index);
    const voteAt: VoteAt = (at) => this.votes.get(at);
    const isSettled =
      own &&
      (this.isOver || index + REACH < this.count || votersOf(own, index, 1, voteAt).length === MOST_VOTERS);
    return isSettled ? electedSide(own, index, voteAt) : undefined;
  }
}
