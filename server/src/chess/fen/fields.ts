import { matchesIn } from "../../text/scan";
import type { Span } from "../../text/span";
import type { Position } from "../position";
import type { Variant } from "../variant";

export interface Field extends Span {
  text: string;
}

export type FieldName = "board" | "turn" | "castling" | "enPassant" | "clock" | "moveNumber";

/** A field that a variant's FEN may have besides the usual ones. */
export interface FenExtra {
  matches(text: string, index: number, all: readonly Field[]): boolean;
  read?(position: Position, text: string): void;
  write?(position: Position): string;
}

/** A FEN cut into its fields, with nothing judged yet. */
export interface FenFields extends Partial<Record<FieldName, Field>> {
  /** The fields that this variant's FEN has. */
  expected: readonly FieldName[];
  /** All that were written, in order. */
  written: Field[];
  /** Those past the last expected one. */
  surplus: Field[];
  extra?: Field;
}

export const FIELD_NAMES: readonly FieldName[] = [
  "board",
  "turn",
  "castling",
  "enPassant",
  "clock",
  "moveNumber",
];

const SHAPES: Record<FieldName, RegExp> = {
  board: /./,
  turn: /^(?:[wb]|white|black)$/i,
  castling: /^(?:-|[a-z]+)$/i,
  enPassant: /^(?:-|[a-z]\d.*)$/,
  clock: /^\d+$/,
  moveNumber: /^\d+$/,
};

/** Whether the text is so far from a FEN that judging its fields one by one would only mislead. */
export function isShapeless({ written, expected, turn, board }: FenFields): boolean {
  if (written[1]?.text.includes("/")) return true;
  if (written.length === expected.length) return false;
  return (
    !board?.text.includes("/") || (written.length > expected.length && !SHAPES.turn.test(turn?.text ?? ""))
  );
}

export const isCounter = (name: FieldName): boolean => name === "clock" || name === "moveNumber";

export function splitFen(variant: Variant, text: string, span: Span, mayOmitCounters: boolean): FenFields {
  const all = matchesIn(text, span, /\S+/g);
  const extra = all.find((field, index) => variant.fenExtra?.matches(field.text, index, all));
  const written = all.filter((field) => field !== extra);
  const uncounted = variant.fenFields.filter((name) => !isCounter(name));
  const expected = mayOmitCounters && written.length <= uncounted.length ? uncounted : variant.fenFields;
  const fields: FenFields = { expected, written, extra, surplus: written.slice(expected.length) };
  if (/^[a-z;]/i.test(written[uncounted.length]?.text ?? "") && written.at(-1)?.text.endsWith(";")) {
    uncounted.forEach((name, index) => (fields[name] = written[index]));
    return { ...fields, surplus: written.slice(uncounted.length) };
  }
  let next = 0;
  expected.forEach((name, index) => {
    // Where fields are missing, their shapes tell which.
    const fits = (candidate: FieldName): boolean => SHAPES[candidate].test(written[next]?.text ?? "");
    const canSkip = written.length - next < expected.length - index;
    if (!canSkip || fits(name) || !expected.slice(index + 1).some(fits)) fields[name] = written[next++];
  });
  return fields;
}
