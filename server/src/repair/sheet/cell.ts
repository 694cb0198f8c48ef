// How well each move fits one word of a sheet. Costs are negative natural logarithms.
import type { Square } from "../../chess/geometry";
import {
  CASTLING,
  DROP,
  fromOf,
  ILLEGAL,
  kindOf,
  type Move,
  newRoleOf,
  NO_MOVE,
  toOf,
} from "../../chess/move";
import { legalMoves } from "../../chess/movegen";
import { descriptiveSpellings } from "../../chess/notation/descriptive";
import { readDialect } from "../../chess/notation/dialects";
import { ENGLISH, inLanguage, type Language, roleOfFigurine } from "../../chess/notation/languages";
import { checkSignOf, disambiguation, writeBareSan } from "../../chess/notation/san";
import { AMBIGUOUS, ANY, findMove, type WrittenMove } from "../../chess/notation/written-move";
import { EMPTY, PAWN, ROLE_LETTERS, roleOf } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { type MoveWord, resolveMove } from "../../game/resolve";
import { spellingCost } from "./letters";

export const CELL_COSTS = {
  /** Whatever was written, another move altogether may have been played. */
  anyMove: 14,
  wrongSquare: 10,
  /** People also write a dash for a move that they missed. */
  nullMove: 5,
  mirrored: 8,
  wrongTwin: 5.5,
  lostOrigin: 2,
  needlessOrigin: 4,
  shorthand: 1.5,
  falseMark: 4.5,
  missingCapture: 4,
  missingCheck: 3,
};

/** What the whole sheet shows of its writer. */
export interface Habits {
  language: Language;
  writesCaptures: boolean;
  writesChecks: boolean;
}

export const CAPTURE_MARK = /.[x:×X]/;
export const CHECK_MARK = /[+#†‡]|\s?(?:ch|mate)\b/;

const MIRRORS: Partial<Record<string, string>> = Object.fromEntries(
  ["abcdefgh", "12345678"].flatMap((letters) => [...letters].map((letter, at) => [letter, letters[7 - at]])),
);

/** Without the marks, which are weighed apart. */
const lettersOf = (word: string): string =>
  word
    .replace(CHECK_MARK, "")
    .replace(/(?<=.)[x:×X]|[\s=+#!()\p{Pd}]|[ea]\.\s?p\.?|\b(?:dis|dbl)\b\.?/gu, "")
    .replaceAll("Kt", "N");

export class Cell implements MoveWord {
  readonly readings: WrittenMove[];
  readonly isSan: boolean;
  /** Only question marks. */
  readonly isIllegible: boolean;
  private readonly letters: string;
  private readonly mirrored: string;
  private readonly captures: boolean;
  private readonly checks: boolean;
  /** By a move with its pieces: the cost if its origin is not needed, and if it is. */
  private readonly costs = new Map<number, [number, number]>();

  constructor(
    readonly text: string,
    { geometry }: Position,
    private readonly habits: Habits,
    readonly keptFrom: Square | undefined = undefined,
    /** What the replay took it for, which has seen the later moves. */
    private readonly played: Move = NO_MOVE,
  ) {
    const readings = readDialect(geometry, text, habits.language);
    this.readings = Array.isArray(readings) ? readings : [];
    this.isSan = !this.readings.some(({ description }) => description);
    this.isIllegible = /^\?*$/.test(text);
    this.letters = lettersOf(text)
      .replace(/[♔-♟]/gu, (figurine) => inLanguage(ROLE_LETTERS[roleOfFigurine(figurine)], habits.language))
      .replace(/^[0oO]{2,3}$/, (zeros) => "O".repeat(zeros.length));
    this.mirrored = this.letters.replace(/./g, (letter) => MIRRORS[letter] ?? letter);
    this.captures = CAPTURE_MARK.test(text);
    this.checks = CHECK_MARK.test(text);
  }

  /** The move that it means as it stands: NO_MOVE if there is none, and the first of several. */
  firstFit(position: Position): Move {
    const move =
      this.readings.length === 1 && this.keptFrom === undefined
        ? findMove(position, this.readings[0])
        : AMBIGUOUS;
    if (move !== AMBIGUOUS && this.isSan) return move;
    const fits = this.fits(position);
    return fits.includes(this.played) ? this.played : (fits.at(0) ?? NO_MOVE);
  }

  fits(position: Position): Move[] {
    const { move, candidates } = resolveMove(position, this);
    if (move !== NO_MOVE) return [move];
    // The replay also knows a queen's rook by where it began.
    const mayBePlayed =
      candidates.length === 0 &&
      !this.isSan &&
      roleOf(position.board[fromOf(this.played)]) === this.readings[0].role;
    return mayBePlayed && legalMoves(position).includes(this.played) ? [this.played] : candidates;
  }

  /** For one of `fits`, of which there are `count`. */
  costOfFit(position: Position, move: Move, count: number): number {
    if (!this.isSan) return 0;
    if (count > 1) return CELL_COSTS.lostOrigin;
    const [{ role, fromFile, fromRank }] = this.readings;
    const namesOrigin = role > PAWN && (fromFile === ANY) !== (fromRank === ANY) && !(move & ILLEGAL);
    return namesOrigin && disambiguation(position, move) === "" ? CELL_COSTS.needlessOrigin : 0;
  }

  /** For any other move. Beyond `limit`, the cost may be too low. */
  costOfSlip(position: Position, move: Move, limit: number): number {
    if (this.isIllegible) return 0;
    if (this.readings[0]?.isNull) return CELL_COSTS.nullMove;
    const role = roleOf(position.board[fromOf(move)]);
    const key = ((move * 8 + role) * 8 + roleOf(position.capturedBy(move))) * 2 + position.turn;
    let costs = this.costs.get(key);
    if (!costs) this.costs.set(key, (costs = this.costsOf(position, move)));
    const least = Math.min(costs[0], costs[1]);
    if (costs[0] === costs[1] || least > limit) return least;
    return costs[disambiguation(position, move) === "" ? 0 : 1];
  }

  /** An untrue mark is stronger evidence than a missing one, since people leave marks out. */
  costOfMarks(isCapture: boolean, after: Position): number {
    if (this.isIllegible || this.readings[0]?.isNull) return 0;
    const { writesCaptures, writesChecks } = this.habits;
    let cost = 0;
    if (this.captures !== isCapture)
      cost += this.captures ? CELL_COSTS.falseMark : writesCaptures ? CELL_COSTS.missingCapture : 0;
    if (this.checks !== after.inCheck)
      cost += this.checks ? CELL_COSTS.falseMark : writesChecks ? CELL_COSTS.missingCheck : 0;
    else if (this.checks && this.text.endsWith("#") && checkSignOf(after) !== "#")
      cost += CELL_COSTS.falseMark;
    return cost;
  }

  private costOf(spelling: string): number {
    const { language } = this.habits;
    const real = language === ENGLISH ? spelling : inLanguage(spelling, language);
    return real === this.mirrored
      ? Math.min(CELL_COSTS.mirrored, spellingCost(this.letters, real))
      : spellingCost(this.letters, real);
  }

  private costsOf(position: Position, move: Move): [number, number] {
    const { geometry, board } = position;
    const { anyMove, shorthand, lostOrigin, needlessOrigin, wrongSquare, wrongTwin } = CELL_COSTS;
    const both = (...costs: number[]): [number, number] => [
      Math.min(anyMove, ...costs),
      Math.min(anyMove, ...costs),
    ];
    const described = descriptiveSpellings(position, move, this.habits.language);
    if (described.length > 0 && (!this.isSan || this.readings.length === 0))
      return both(...described.map((spelling) => spellingCost(this.letters, lettersOf(spelling))));
    if (kindOf(move) === CASTLING || kindOf(move) === DROP || geometry.hasNumberedCells)
      return both(this.costOf(writeBareSan(position, move).replace(/[-x=]/g, "")));

    const [from, to] = [geometry.nameOf(fromOf(move)), geometry.nameOf(toOf(move))];
    const role = roleOf(board[fromOf(move)]);
    const taken = position.capturedBy(move);
    const piece = role === PAWN ? (taken === EMPTY ? "" : from[0]) : ROLE_LETTERS[role];
    const end = to + ROLE_LETTERS[newRoleOf(move)].trim();
    const bare = [this.costOf(piece + end)];
    if (this.letters.length >= 4)
      bare.push(this.costOf(from + end), this.costOf(ROLE_LETTERS[role] + from + end));
    if (taken !== EMPTY && this.letters.length <= 2)
      bare.push(
        shorthand + this.costOf(piece + to[0]),
        shorthand + this.costOf(piece + ROLE_LETTERS[roleOf(taken)]),
      );
    const [reading] = this.readings;
    if (reading?.role === role) bare.push(wrongSquare);
    if (role === PAWN) return both(...bare, newRoleOf(move) ? lostOrigin + this.costOf(piece + to) : anyMove);

    const origin = [this.costOf(piece + from[0] + end), this.costOf(piece + from.slice(1) + end)];
    if (reading?.role === role && reading.to === toOf(move)) origin.push(wrongTwin);
    const [without, named] = [Math.min(...bare), Math.min(...origin)];
    return [
      Math.min(anyMove, without, named + needlessOrigin),
      Math.min(anyMove, without + lostOrigin, named),
    ];
  }
}
