// Cuts a query's text into parentheses, operators and terms. It never fails, so it also serves a text that is half typed.
import { endOfMatch } from "../../text/scan";
import type { Span } from "../../text/span";

export type Comparison = ":" | "=" | "!=" | "<" | "<=" | ">" | ">=";

/** Its span takes in its quotes, and its text does not. */
export interface Value extends Span {
  text: string;
  quotes: "none" | "open" | "closed";
}

export interface TermToken extends Span {
  kind: "term";
  /** Missing before a bare word. Its name is in lower case. */
  field?: Span & { name: string; comparison: Comparison };
  value: Value;
}

export type Token = TermToken | (Span & { kind: "(" | ")" | "or" | "and" | "not" });

/** The colon of a web address names no field. */
const FIELD = /(\w+)\s*(:(?!\/\/)(?:[<>]=?|=)?|[<>!=]=|=[<>]|[<>=≤≥≠])/y;
const OTHER_SPELLINGS: Partial<Record<string, Comparison>> = {
  "==": "=",
  "=<": "<=",
  "=>": ">=",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
};
const DOUBLE_QUOTED = /["“”„«»]((?:\\["“”„«»\\]|[^"“”„«»])*)(["“”„«»])?/y;
/** An apostrophe is a quote only if another ends a word, so that 't Hart and O'Kelly need no care. */
const SINGLE_QUOTED = /['‘‚](.{0,500}?)(['‘’])(?=[\s)]|$)/y;
const UNQUOTED = /[^\s()"“”„«»]*/y;
const BLANKS = /\s*/y;
const NEGATION = /[-‐-―−!]/;
const OPERATORS = new Map<string, Token["kind"]>([
  ["or", "or"],
  ["and", "and"],
  ["not", "not"],
  ["vs", "and"],
  ["vs.", "and"],
]);

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const afterBlanks = (text: string, at: number): number => endOfMatch(BLANKS, text, at);

function valueAt(text: string, start: number): Value {
  const quoted = matchAt(DOUBLE_QUOTED, text, start) ?? matchAt(SINGLE_QUOTED, text, start);
  const [written] = quoted ?? matchAt(UNQUOTED, text, start) ?? [""];
  const span = { start, end: start + written.length };
  if (!quoted) return { ...span, text: written, quotes: "none" };
  return { ...span, text: quoted[1].replace(/\\(["“”„«»\\])/g, "$1"), quotes: quoted[2] ? "closed" : "open" };
}

function termAt(text: string, start: number): TermToken {
  const [written, name, sign] = matchAt(FIELD, text, start) ?? [];
  if (written === undefined) {
    const value = valueAt(text, start);
    return { kind: "term", start, end: value.end, value };
  }
  const comparison = OTHER_SPELLINGS[sign] ?? (sign.replace(/^:(?=.)/, "") as Comparison);
  const field = { start, end: start + name.length, name: name.toLowerCase(), comparison };
  const end = start + written.length;
  const next = afterBlanks(text, end);
  // In "white: black:tal", the first value is missing.
  const isMissing = next > end && (matchAt(FIELD, text, next) !== null || /^OR\s/.test(text.slice(next)));
  const value: Value = isMissing ? { start: end, end, text: "", quotes: "none" } : valueAt(text, next);
  return { kind: "term", start, end: value.end, field, value };
}

/** In lower case these may be names, or the start of one, so they are operators only where one can stand. */
function operatorOf({ field, value }: TermToken, text: string, last?: Token): Token["kind"] | undefined {
  const word = value.text.toLowerCase();
  const kind = OPERATORS.get(word);
  if (field || value.quotes !== "none" || !kind) return undefined;
  const hasNext = (text.at(afterBlanks(text, value.end)) ?? ")") !== ")";
  const fits = hasNext && (word === "not" || last?.kind === "term" || last?.kind === ")");
  return fits || value.text === kind.toUpperCase() ? kind : undefined;
}

function tokenAt(text: string, start: number, last?: Token): Token {
  const sign = text[start];
  if (sign === "(" || sign === ")") return { kind: sign, start, end: start + 1 };
  if (NEGATION.test(sign)) return { kind: "not", start, end: start + 1 };
  const term = termAt(text, start);
  const kind = operatorOf(term, text, last);
  return kind && kind !== "term" ? { kind, start, end: term.end } : term;
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = afterBlanks(text, 0); at < text.length;) {
    const token = tokenAt(text, at, tokens.at(-1));
    tokens.push(token);
    at = afterBlanks(text, token.end);
  }
  return tokens;
}

/** The names of fields, with their places. */
export const fieldsIn = (text: string): (Span & { name: string })[] =>
  tokensOf(text).flatMap((token) => (token.kind === "term" && token.field) || []);

/** A value as a query must spell it. */
export const writeValue = (value: string): string =>
  /^[\p{L}\p{N}*][\p{L}\p{N}*./+?-]*$/u.test(value) && !value.includes("..")
    ? value
    : `"${value.replace(/["“”„«»\\]/g, "\\$&")}"`;
