// The search for the likeliest legal game behind a sheet. Word by word, it keeps the cheapest readings so far.
// A reading's cost is that of its slips plus that of its play, as negative natural logarithms.
import { keyOf } from "../../chess/key";
import { type Move, NO_MOVE } from "../../chess/move";
import { endingOf, isLegal } from "../../chess/movegen";
import { EMPTY } from "../../chess/piece";
import type { Position } from "../../chess/position";
import type { Task } from "../../text/task";
import type { History } from "../play/features";
import { Choices, historyAfter, NO_HISTORY } from "../play/plausibility";
import { centresKing } from "../slips";
import { type Cell, CELL_COSTS } from "./cell";
import type { Sheet } from "./sheet";

export const COSTS = {
  /** Where the move numbers show it, and where they do not. */
  numberedGap: 2.5,
  lostMove: 8,
  lostPair: 8,
  repeat: 6,
  extraWord: 14,
  /** A word that is no move at all may be a remark. */
  remark: 7,
  centredKing: 2,
  afterMate: 5,
  swap: 8,
  numberJump: 4,
  /** Of a move that an earlier repair put there, against what was written. */
  repaired: 2,
};

/** The model of play is surer of itself than it has a right to be over many moves. */
const PLAY_WEIGHT = 0.7;
/** How many readings are kept at each word, and how far behind the best they may be. */
const WIDTH = 32;
const MARGIN = 15;
/** What is held against a reading that is about to fail, while another plays on. */
const FAILING = 9;
/** In half-moves. A slip that has not shown by then is judged by the play alone. */
const HORIZON = 60;
/** Only the best readings try the rarer slips, which are many. */
const MOST_DARING = 3;
const PAIR_WINDOW = 24;

/** One move of a reading, or one word that it leaves out. */
export interface Step {
  previous: Step | undefined;
  /** NO_MOVE for a word that is left out. */
  move: Move;
  /** The index of the word that stands in this move's place, or -1 for a move that was not written. */
  word: number;
  /** What its slip costs. 0 for a word that is taken as it stands. */
  slip: number;
  /** Dearer ways to the same position, and by how much. */
  rivals?: { step: Step; extra: number }[];
}

export interface Reading {
  step: Step | undefined;
  cost: number;
}

interface State extends Reading {
  position: Position;
  history: History;
  /** How far the move numbers were ahead when last seen. */
  numberShift: number;
  /** The first word ahead that cannot be played as it stands. Below the state's own word if it is not known. */
  reach: number;
  choices?: Choices;
}

export interface BeamOptions {
  /** Also tries a pair of moves where no number shows that it is missing, which is slow. */
  triesPairs?: boolean;
  /** A word whose move the user has chosen. */
  fixed?: { word: number; cell: Cell };
}

export class Beam {
  /** By the word that they have come to. */
  private readonly waiting: State[][];
  /** The cheapest cost so far in each of those. */
  private readonly cheapest: number[];

  constructor(
    private readonly sheet: Sheet,
    private readonly options: BeamOptions = {},
  ) {
    this.waiting = Array.from({ length: sheet.entries.length + 1 }, () => []);
    this.cheapest = this.waiting.map(() => Infinity);
  }

  /** The readings of the whole sheet, the best first. It pauses after each word. */
  *run(): Task<Reading[]> {
    const { entries, replay } = this.sheet;
    const position = replay.start;
    this.offer(0, {
      step: undefined,
      cost: 0,
      position,
      history: NO_HISTORY,
      numberShift: (entries[0]?.word.claimedPly ?? position.ply) - position.ply,
      reach: -1,
    });
    for (let index = 0; index < entries.length; index++) {
      const ranked = this.select(index);
      // Readings that filled a gap too early look better here than the one that has yet to fill it.
      const cheapest = entries[index].gap > 0 ? this.cheapest[index] : -Infinity;
      const inserted = ranked
        .filter(({ cost }, rank) => rank < MOST_DARING || cost === cheapest)
        .flatMap((state, rank) => this.insertions(state, index, rank === 0));
      for (const state of inserted) this.offer(index, state);
      const states = this.select(index);
      this.waiting[index] = [];
      // The words as they stand come first, since they set the bar for the slips.
      for (const state of states) this.follow(state, index);
      for (const [rank, state] of states.entries()) {
        if (this.isPinned(index)) continue;
        this.trySlips(state, index);
        this.tryLeavingOut(state, index);
        if (rank < MOST_DARING) this.trySwaps(state, index);
      }
      yield;
    }
    return this.select(entries.length);
  }

  /** The user vouches for a chosen move and a kept illegal one, and nothing speaks against those of a legal line. */
  private isPinned(index: number): boolean {
    const { fixed } = this.options;
    const { entries, replay } = this.sheet;
    const { word, isKept } = entries[index];
    return isKept || (fixed ? fixed.word === index : replay.end !== undefined && word.node !== undefined);
  }

  private offer(index: number, state: State | undefined): void {
    if (!state || state.cost > this.cheapest[index] + MARGIN) return;
    this.cheapest[index] = Math.min(this.cheapest[index], state.cost);
    this.waiting[index].push(state);
  }

  /** Merges the states with one position, and keeps those with the best prospects, in that order. */
  private select(index: number): State[] {
    const { sheet } = this;
    const byPosition = new Map<number, State>();
    const limit = this.cheapest[index] + MARGIN;
    for (const state of this.waiting[index]
      .filter(({ cost }) => cost <= limit)
      .sort((a, b) => a.cost - b.cost)) {
      const key = keyOf(state.position) + state.position.ply;
      const better = byPosition.get(key);
      if (!better) byPosition.set(key, state);
      else if (better.step && state.step)
        (better.step.rivals ??= []).push({ step: state.step, extra: state.cost - better.cost });
    }
    const states = [...byPosition.values()];
    const end = Math.min(sheet.entries.length, index + HORIZON);
    let furthest = index;
    for (const state of states) {
      if (state.reach < index) state.reach = sheet.reachFrom(state.position, index, sheet.entries.length);
      furthest = Math.max(furthest, Math.min(end, state.reach));
    }
    const span = Math.log(2 + furthest - index);
    const prospect = ({ cost, reach }: State): number =>
      reach >= furthest ? cost : cost + FAILING * (1 - (0.5 * Math.log(2 + reach - index)) / span);
    const ranked = states
      .map((state) => ({ state, prospect: prospect(state) }))
      .sort((a, b) => a.prospect - b.prospect);
    return (this.waiting[index] = ranked
      .slice(0, WIDTH)
      .filter((one) => one.prospect <= ranked[0].prospect + MARGIN)
      .map(({ state }) => state));
  }

  private choicesOf(state: State): Choices {
    return (state.choices ??= new Choices(state.position, state.history));
  }

  /** Plays a move for the word `index`, judging its marks by `cell`; or, without those, a move that was not written. */
  private play(state: State, move: Move, slip: number, index = -1, cell?: Cell, fitCost = 0): State {
    const position = state.position.after(move);
    const claimedPly = this.sheet.entries[index]?.word.claimedPly;
    const numberShift = claimedPly === undefined ? state.numberShift : claimedPly - state.position.ply;
    const cost =
      state.cost +
      slip +
      fitCost +
      PLAY_WEIGHT * this.choicesOf(state).costOf(move) +
      (cell?.costOfMarks(state.position.capturedBy(move) !== EMPTY, position) ?? 0) +
      (numberShift === state.numberShift || numberShift === 0 ? 0 : COSTS.numberJump);
    const step = { previous: state.step, move, word: index, slip };
    return {
      step,
      cost,
      position,
      history: historyAfter(state.history, state.position, move),
      numberShift,
      reach: -1,
    };
  }

  private follow(state: State, index: number): void {
    const { fixed } = this.options;
    const { cell: own, original } = this.sheet.entries[index];
    const cell = fixed?.word === index ? fixed.cell : own;
    const fits = cell.fits(state.position);
    for (const move of fits) {
      const cost = cell.costOfFit(state.position, move, fits.length);
      const isAsWritten = cell === own && fits.length === 1;
      const next = this.play(
        state,
        move,
        isAsWritten ? 0 : Math.max(cost, Number.MIN_VALUE),
        index,
        cell,
        (isAsWritten ? cost : 0) + (original ? COSTS.repaired : 0),
      );
      if (isAsWritten) next.reach = state.reach;
      this.offer(index + 1, next);
    }
  }

  private trySlips(state: State, index: number): void {
    const { position } = state;
    const { cell: own, original } = this.sheet.entries[index];
    const cell = original ?? own;
    const limit = this.cheapest[index + 1] + MARGIN - state.cost;
    const fits = own.fits(position);
    const originalFits = original?.fits(position) ?? [];
    for (const move of this.choicesOf(state).moves) {
      const slip = originalFits.includes(move) ? 0 : cell.costOfSlip(position, move, limit);
      // Any move at all is tried only for a word that cannot be played.
      if (slip > limit || fits.includes(move) || (fits.length > 0 && slip >= CELL_COSTS.anyMove)) continue;
      if (slip + PLAY_WEIGHT * this.choicesOf(state).costOf(move) > limit || !isLegal(position, move))
        continue;
      this.offer(index + 1, this.play(state, move, Math.max(slip, Number.MIN_VALUE), index, cell));
    }
  }

  private costOfLeavingOut({ position }: State, index: number, count: number): number {
    const { entries } = this.sheet;
    const left = entries.slice(index, index + count);
    if (
      left.length < count ||
      left.some(({ word }, at) => word.variations.length > 0 || this.isPinned(index + at))
    )
      return Infinity;
    if (
      index + count === entries.length &&
      count <= 3 &&
      left.every(({ cell }) => centresKing(position, cell.readings[0])) &&
      this.sheet.reachFrom(position, index, entries.length) < entries.length
    )
      return COSTS.centredKing + Math.abs(count - 2);
    if (left.every(({ word }, at) => word.text === entries[index + at - count]?.word.text))
      return COSTS.repeat + 2 * count;
    if (count > 1) return Infinity;
    if (position.inCheck && endingOf(position)) return COSTS.afterMate;
    return left[0].word.node ? COSTS.extraWord : COSTS.remark;
  }

  private tryLeavingOut(state: State, index: number): void {
    for (const count of [1, 2, 3, 4]) {
      const slip = this.costOfLeavingOut(state, index, count);
      if (slip === Infinity) continue;
      let { step } = state;
      for (let word = index; word < index + count; word++)
        step = { previous: step, move: NO_MOVE, word, slip };
      // The numbers may have been counted on, or written twice as well.
      const due = state.position.ply + state.numberShift + count;
      const following = this.sheet.entries.slice(index + count, index + count + 2);
      const isShifted = following.some(({ word }, at) => word.claimedPly === due + at);
      this.offer(index + count, {
        ...state,
        step,
        cost: state.cost + slip,
        numberShift: state.numberShift + (isShifted ? count : 0),
        reach: -1,
      });
    }
  }

  /** Two moves in each other's cells: of one side, or across the columns. */
  private trySwaps(state: State, index: number): void {
    const { entries } = this.sheet;
    for (const order of [
      [1, 0],
      [2, 1, 0],
    ]) {
      if (index + order.length > entries.length || order.some((at) => this.isPinned(index + at))) continue;
      let next: State | undefined = state;
      for (const [at, source] of order.entries()) {
        const { cell } = entries[index + source];
        const fits: Move[] = cell.fits(next.position);
        const slip = at === source ? 0 : COSTS.swap / 2;
        next = fits.length === 1 ? this.play(next, fits[0], slip, index + at, cell) : undefined;
        if (!next) break;
      }
      this.offer(index + order.length, next);
    }
  }

  /** The states after one or two moves that the sheet lacks before a word. */
  private insertions(state: State, index: number, isBest: boolean): State[] {
    const { sheet } = this;
    const { gap } = sheet.entries[index];
    const after = (from: State, slip: number): State[] =>
      this.choicesOf(from).moves.flatMap((move) =>
        isLegal(from.position, move) ? this.play(from, move, slip) : [],
      );
    const getsFurther = (next: State): boolean =>
      (next.reach = sheet.reachFrom(next.position, index, sheet.entries.length)) >
      Math.min(state.reach, index + PAIR_WINDOW);
    const distance = state.reach === sheet.entries.length ? Infinity : state.reach - index;
    // With one move too few the sides are swapped, which shows almost at once.
    const singles =
      distance < 4 ? after(state, gap === 1 ? COSTS.numberedGap : COSTS.lostMove).filter(getsFurther) : [];
    const isNumberedPair =
      gap === 2 &&
      sheet.entries[index].word.number !== undefined &&
      sheet.entries[index].word.claimedPly === state.position.ply + state.numberShift + 2;
    if (!isNumberedPair && !(isBest && this.options.triesPairs && distance < PAIR_WINDOW)) return singles;
    const slip = (isNumberedPair ? COSTS.numberedGap : COSTS.lostPair) / 2;
    const pairs = after(state, slip).flatMap((first) => after(first, slip));
    return [...singles, ...(isNumberedPair ? pairs : pairs.filter(getsFurther))];
  }
}
