import { type Move, NO_MOVE, NULL_MOVE } from "../chess/move";
import { legalMoves } from "../chess/movegen";
import type { Position } from "../chess/position";
import { textOf } from "../text/span";
import type { Task } from "../text/task";
import { costOfLine } from "./play/plausibility";
import { copyOf, type Scoresheet, type SheetMove, type Trial } from "./scoresheet";
import { centresKing, COSTS, slipCost, typingCost } from "./slips";

/** One change to a scoresheet, at the entry `index`. */
type Correction =
  | { kind: "replace"; move: Move }
  | { kind: "insert"; moves: Move[] }
  | { kind: "remove" | "removeKings"; count: number }
  | { kind: "swap"; distance: number };

export interface Candidate {
  change: Correction;
  index: number;
  /** The position before that entry. */
  position: Position;
  /** The index at which the changed sheet stops. */
  reach: number;
  /** From `position` to there. */
  moves: Move[];
  /** Lower is better. */
  score: number;
}

/** In moves tried. A game of 80 moves seldom needs a third of it. */
const BUDGET = 1_500_000;
const FURTHEST_BACK = 400;
/** With a move too few or too many the sides are swapped, which shows almost at once. */
const SIDES_SWAPPED_FOR = 4;
const MOST_HALF_PAIRS = 24;
const MOST_RIVALS = 16;
const CLOSE = 2.5;
const MOST_CLOSE = 1000;
/** What a unit of the cost of play adds to a score, and for how many half-moves past the failed one it is judged. */
const PLAY = 0.3;
const PLAYED_ON = 24;

const sortedBy = <Item>(items: Item[], valueOf: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, value: valueOf(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);

export class Search {
  private readonly candidates: Candidate[] = [];
  /** Insertions for one side alone, with the other side passing, that got past the failed move. */
  private readonly halfPairs: Candidate[] = [];
  private readonly trials: Trial[] = [];

  constructor(private readonly sheet: Scoresheet) {}

  /** Works back from the failed move. It pauses after each step, so that its caller can yield or give up. */
  *run(): Task<void> {
    const { sheet } = this;
    const first = Math.max(0, sheet.failed - FURTHEST_BACK);
    const trial: Trial = { position: sheet.replay.start.clone(), misfit: 0, numberShift: 0, moves: [] };
    for (let index = 0; index <= sheet.failed; index++) {
      if (index >= first) this.trials[index] = copyOf(trial);
      if (index < sheet.failed)
        sheet.play(trial, sheet.entries[index], sheet.replay.moves[sheet.entries[index].node.index]);
    }
    this.tryCentredKings();
    for (let index = sheet.failed; index >= first && sheet.work < BUDGET; index--) {
      const moves = legalMoves(this.trials[index].position);
      this.tryReplacements(index, moves);
      // Moves come and go only in the failed move's own line.
      if (sheet.entries[index].node.line === sheet.entries[sheet.failed].node.line)
        this.tryRearrangements(index, moves);
      yield;
    }
    if (this.hasCheaperThan(COSTS.missingPair)) return;
    for (let index = sheet.failed; index >= first && sheet.work < BUDGET; index--) {
      if (sheet.entries[index].node.line === sheet.entries[sheet.failed].node.line) this.tryHalfPairs(index);
      yield;
    }
    for (const half of this.halfPairs.sort((a, b) => a.score - b.score).slice(0, MOST_HALF_PAIRS)) {
      if (sheet.work < BUDGET) this.completePair(half);
      yield;
    }
  }

  /** The best first. Among close rivals, the one whose game makes more sense wins. */
  ranked(): Candidate[] {
    const { entries, replay, failed } = this.sheet;
    const sorted = this.candidates.toSorted((a, b) => a.score - b.score);
    const close = sorted.slice(0, MOST_CLOSE).filter(({ score }) => score < sorted[0].score + CLOSE);
    if (close.length < 2) return sorted;
    // Hundreds of insertions may be level, so their own moves choose which get a closer look.
    const glance = ({ position, moves, score }: Candidate): number =>
      score + PLAY * costOfLine(position, moves.slice(0, 3));
    const ordered = close.length > MOST_RIVALS ? sortedBy(close, glance) : close;
    const rivals = ordered.slice(0, MOST_RIVALS);
    const first = Math.min(...rivals.map(({ index }) => index));
    const lines = rivals.map(({ index, moves }) => [
      ...entries.slice(first, index).map(({ node }) => replay.moves[node.index]),
      ...moves,
    ]);
    const length = Math.min(failed - first + PLAYED_ON, ...lines.map((line) => line.length));
    const costs = lines.map((line) => costOfLine(this.trials[first].position, line.slice(0, length)));
    const least = Math.min(...costs);
    const weighed = rivals.map((rival, at) => ({
      ...rival,
      score: rival.score + PLAY * (costs[at] - least),
    }));
    const rest = [...ordered.slice(MOST_RIVALS), ...sorted.slice(close.length)].map((other) => ({
      ...other,
      score: other.score + CLOSE,
    }));
    return [...weighed.sort((a, b) => a.score - b.score), ...rest];
  }

  private hasCheaperThan(score: number): boolean {
    return this.candidates.some((candidate) => candidate.score < score);
  }

  /** Follows the rest of the sheet after a change, and keeps the change if that gets past the failed move. */
  private judge(
    index: number,
    change: Correction,
    cost: number,
    trial: Trial,
    next: number,
    into = this.candidates,
  ): void {
    const { entries, failed } = this.sheet;
    const reach = this.sheet.followFrom(trial, next);
    // A removal that only lets the next move fail has mended nothing.
    if (reach <= failed || (change.kind === "remove" && reach === next && reach < entries.length)) return;
    // Stopping again costs a fixed amount, since a second slip can be the cause, and more the sooner it comes.
    const stop =
      reach === entries.length ? 0 : 5 + 3 * Math.log2((entries.length - failed) / (reach - failed));
    const age = 0.002 * (failed - index);
    into.push({
      change,
      index,
      position: this.trials[index].position,
      reach,
      moves: trial.moves,
      score: cost + trial.misfit + stop + age,
    });
  }

  private tryReplacements(index: number, moves: Move[]): void {
    const { sheet } = this;
    const entry = sheet.entries[index];
    const { position } = this.trials[index];
    const played = sheet.replay.moves[entry.node.index];
    for (const move of moves) {
      let cost = entry.written ? slipCost(position, entry.written, move) : Infinity;
      if (played === NO_MOVE)
        cost = Math.min(
          cost,
          typingCost(position, textOf(sheet.replay.text, entry.node), move),
          3 * COSTS.oneCharacter,
        );
      else if (move === played || cost > COSTS.wrongSquare) continue;
      const trial = copyOf(this.trials[index]);
      sheet.play(trial, entry, move);
      this.judge(index, { kind: "replace", move }, cost, trial, index + 1);
    }
  }

  private tryRearrangements(index: number, moves: Move[]): void {
    const { sheet } = this;
    const { entries, failed, replay } = sheet;
    for (const distance of [1, 2]) {
      const stretch = entries.slice(index, index + distance + 1);
      if (stretch.length <= distance) continue;
      // The moves change places, and the numbers stay.
      const swapped = stretch.map((entry, at) =>
        at % distance === 0 ? { ...stretch[distance - at], claimedPly: entry.claimedPly } : entry,
      );
      const trial = copyOf(this.trials[index]);
      if (swapped.every((entry) => sheet.follow(trial, entry)))
        this.judge(index, { kind: "swap", distance }, COSTS.swap, trial, index + distance + 1);
    }
    const word = (at: number): string | undefined => entries[at] && textOf(replay.text, entries[at].node);
    for (const count of [1, 2]) {
      const removed = entries.slice(index, index + count);
      const isRepeat = removed.every((_, at) => word(index + at) === word(index + at - count));
      if (
        removed.length < count ||
        removed.some(({ node }) => node.variations) ||
        (!isRepeat && failed - index >= SIDES_SWAPPED_FOR)
      )
        continue;
      // Cutting off the end of a game always works, and proves nothing.
      const cost = isRepeat
        ? COSTS.repeat
        : COSTS.extraMove * count + (index + count === entries.length ? 4 : 0);
      this.judge(index, { kind: "remove", count }, cost, copyOf(this.trials[index]), index + count);
    }
    if (this.hasNumberGap(index)) this.tryPairs(index, COSTS.numberedPair);
    if (failed - index < SIDES_SWAPPED_FOR)
      for (const move of moves) this.tryInsertion(index, [move], COSTS.missingMove);
  }

  private tryInsertion(index: number, moves: Move[], cost: number, into?: Candidate[]): void {
    const trial = copyOf(this.trials[index]);
    for (const move of moves) trial.position.play(move);
    trial.moves.push(...moves);
    this.judge(index, { kind: "insert", moves }, cost, trial, index, into);
  }

  /** All pairs at all places would be too many, so each side's move is looked for alone first. */
  private tryHalfPairs(index: number): void {
    const { position } = this.trials[index];
    for (const move of legalMoves(position)) this.tryInsertion(index, [move, NULL_MOVE], 0, this.halfPairs);
    for (const move of legalMoves(position.after(NULL_MOVE)))
      this.tryInsertion(index, [NULL_MOVE, move], 0, this.halfPairs);
    if (index >= this.sheet.failed - 1 && !this.hasNumberGap(index)) this.tryPairs(index, COSTS.missingPair);
  }

  private tryPairs(index: number, cost: number): void {
    const { position } = this.trials[index];
    for (const move of legalMoves(position))
      for (const reply of legalMoves(position.after(move))) this.tryInsertion(index, [move, reply], cost);
  }

  private hasNumberGap(index: number): boolean {
    const [before, here] = [this.sheet.entries[index - 2]?.claimedPly, this.sheet.entries[index].claimedPly];
    return before !== undefined && here === before + 4;
  }

  private completePair({ change, index, position }: Candidate): void {
    if (change.kind !== "insert") return;
    const [known, knownReply] = change.moves;
    for (const move of known === NULL_MOVE ? legalMoves(position) : [known]) {
      const replies = legalMoves(position.after(move)).filter(
        (reply) => knownReply === NULL_MOVE || reply === knownReply,
      );
      for (const reply of replies) this.tryInsertion(index, [move, reply], COSTS.missingPair);
    }
  }

  private tryCentredKings(): void {
    const { entries, failed } = this.sheet;
    const { position } = this.trials[failed];
    const isCentring = ({ written, node }: SheetMove): boolean =>
      centresKing(position, written) && node.line.depth === 0 && !node.variations;
    const first = Math.max(0, entries.length - 3);
    for (let index = failed; index >= first && entries.slice(index).every(isCentring); index--) {
      const count = entries.length - index;
      // Two kings are moved, so two moves are likelier than one or three.
      const cost = COSTS.centredKings + Math.abs(count - 2) / 2;
      this.judge(index, { kind: "removeKings", count }, cost, copyOf(this.trials[index]), entries.length);
    }
  }
}
