// The [%...] commands in comments, and the operands of those that are understood here.

import { Span } from "../../text/span";
import { Token } from "../syntax";

/** Seconds, from H:MM:SS, M:SS or a plain count. */
export function readClock(operands: string): number | undefined {
  if (!/^-?\d+(?::[0-5]?\d){0,2}(?:\.\d+)?$/.test(operands)) return undefined;
  return operands.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/** From White's side: pawns, or moves until mate. */
export type Evaluation = { pawns: number } | { mate: number };

export function readEvaluation(operands: string): Evaluation | undefined {
  const [, sign, mate, value, depth] = /^([+-]?)(#?)([+-]?\d+(?:\.\d+)?)(\s*,\s*\d+)?$/.exec(operands) ?? [];
  if (value === undefined) return undefined;
  const number = Number(value) * (sign === "-" ? -1 : 1);
  if (mate) return { mate: number };
  // ChessBase writes whole centipawns and a depth, and lichess writes pawns.
  return { pawns: depth && !value.includes(".") ? number / 100 : number };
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

export function commandsIn(text: string, comment: Token): Command[] {
  return [...text.slice(comment.start, comment.end).matchAll(/\[%(\w{1,40})(\s[^[\]]*)?\]/g)].map((match) => {
    const start = comment.start + match.index;
    return { start, end: start + match[0].length, name: match[1], operands: match[2]?.trim() ?? "" };
  });
}
