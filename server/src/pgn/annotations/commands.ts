// The [%...] commands in comments, and the operands of those that are understood here.

import { Span } from "../../text/span";
import { isComment, type Token } from "../syntax";

/** Seconds, from H:MM:SS, M:SS or a plain count. A player who has overstepped has fewer than none. */
export function readClock(operands: string): number | undefined {
  // ChessBase wraps its lines after a colon too.
  const [, minus, time] = /^(-?)(\d+(?::\s*[0-5]?\d){0,2}(?:\.\d+)?)$/.exec(operands) ?? [];
  if (time === undefined) return undefined;
  const seconds = time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  return minus ? 0 - seconds : seconds;
}

/** Pawns, or moves until mate. A mate in 0 is on the board, whatever its sign. */
export type Evaluation = { pawns: number } | { mate: number };

export const mateInPlies = (sign: number, plies: number): Evaluation => ({
  mate: sign * Math.ceil(plies / 2),
});

/** ChessBase writes a mate as a large number less the distance: moves in %eval, and plies in %evp. */
const EVAL_MATE = 32767;
const PROFILE_MATE = 30000;
const LONGEST_MATE = 500;
const NO_PROFILE_SCORE = 32767;

const isMateDistance = (distance: number): boolean => distance >= 0 && distance <= LONGEST_MATE;

/** A depth may follow the score, after a comma or a slash. Before a slash, a comma is a decimal point. */
export function readEvaluation(operands: string): Evaluation | undefined {
  const [, sign, mate, value, depth] =
    /^([+-]?)([#M]?)([+-]?\d+(?:\.\d+)?)(\s*,\s*\d+|(?:\s*\/\s*\d+){1,2})?$/.exec(
      operands.replace(/,(?=\d+\s*\/)/, "."),
    ) ?? [];
  if (value === undefined) return undefined;
  const number = Number(value) * (sign === "-" ? -1 : 1);
  if (mate) return { mate: number };
  // ChessBase writes whole centipawns and a depth, and lichess writes pawns.
  const pawns = depth && !value.includes(".") ? number / 100 : number;
  const moves = EVAL_MATE - Math.round(Math.abs(pawns) * 100);
  return isMateDistance(moves) ? { mate: Math.sign(pawns) * moves } : { pawns };
}

/** ChessBase's `%evp`: the main line's scores from White's side. */
export interface Profile {
  /** How many plies are played before the first score. */
  firstPly: number;
  evaluations: (Evaluation | undefined)[];
}

function readProfileScore(centipawns: number): Evaluation | undefined {
  if (centipawns === NO_PROFILE_SCORE) return undefined;
  const plies = PROFILE_MATE - Math.abs(centipawns);
  return isMateDistance(plies) ? mateInPlies(Math.sign(centipawns), plies) : { pawns: centipawns / 100 };
}

/** The operands are the first ply, the last, and centipawns for each. */
export function readProfile(operands: string): Profile | undefined {
  const words = operands.replace(/\s/g, "").split(",");
  if (words.length < 3 || !words.every((word) => /^-?\d+$/.test(word))) return undefined;
  const [firstPly, , ...scores] = words.map(Number);
  return { firstPly, evaluations: scores.map(readProfileScore) };
}

/** An arrow of %cal, or a circle of %csl with both ends the same. */
export interface Shape {
  ink: string;
  from: string;
  to: string;
}

const CELL = String.raw`[a-z]\d{1,2}|\d\d`;
const CIRCLE = new RegExp(`^([RGYBCO])(${CELL})$`);
const ARROW = new RegExp(`^([RGYBCO])(${CELL})(${CELL})$`);

export function readShapes(name: string, operands: string): Shape[] | undefined {
  const matches = operands
    .split(",")
    .map((operand) => (name === "cal" ? ARROW : CIRCLE).exec(operand.trim()));
  if (!matches.every((match) => match !== null)) return undefined;
  // Numbered cells are padded to two digits, since an arrow has nothing between its ends.
  const cell = (written: string): string => written.replace(/^0/, "");
  return matches.map(([, ink, from, to = from]) => ({ ink, from: cell(from), to: cell(to) }));
}

export const shapesOf = ({ name, operands }: Command): Shape[] =>
  ((name === "cal" || name === "csl") && readShapes(name, operands)) || [];

/** A `[%name operands]` inside a comment. */
export interface Command extends Span {
  name: string;
  operands: string;
}

export function commandsIn(text: string, comment: Span): Command[] {
  return [...text.slice(comment.start, comment.end).matchAll(/\[%(\w{1,40})(\s[^[\]]*)?\]/g)].map((match) => {
    const start = comment.start + match.index;
    return { start, end: start + match[0].length, name: match[1], operands: match[2]?.trim() ?? "" };
  });
}

/** Those of some names, in the comments among some notes. */
export const commandsNamed = (text: string, notes: readonly Token[], ...names: string[]): Command[] =>
  notes
    .flatMap((note) => (isComment(note) ? commandsIn(text, note) : []))
    .filter(({ name }) => names.includes(name));

export const evalOperand = (evaluation: Evaluation): string =>
  "mate" in evaluation ? `#${evaluation.mate}` : evaluation.pawns.toFixed(2);

export const evalCommand = (evaluation: Evaluation): string => `[%eval ${evalOperand(evaluation)}]`;

/** Such a score says no more than the move before it does, so it is read, but neither shown nor written. */
export const isMateOnBoard = (evaluation: Evaluation): boolean =>
  "mate" in evaluation && evaluation.mate === 0;
