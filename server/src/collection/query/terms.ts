// What one term of a query means.
import { isKnown } from "../../pgn/header";
import { meaningOfResult, STANDARD_RESULTS } from "../../pgn/results";
import { listOf, quote } from "../../text/wording";
import { readMaterial } from "../material";
import { nearestName } from "./fields";
import {
  allOf,
  anyOf,
  FACTS,
  type MaterialTerm,
  type PositionTerm,
  type Query,
  QueryError,
  type Scale,
  SPEEDS,
  type ValueTest,
} from "./query";
import { endsOf, isOnScale, rangeOf } from "./ranges";
import { scaleOf } from "./scales";
import type { Comparison } from "./tokens";
import { wholeOf, wordsOf } from "./words";

export interface WrittenTerm {
  /** In lower case. */
  field: string;
  comparison: Exclude<Comparison, "!=">;
  text: string;
  /** Its last word may go on. */
  isOpen?: boolean;
}

/** It throws a `QueryError` for a position that cannot be. */
export type PositionReader = (field: "fen" | "moves", text: string) => PositionTerm;

const BARE_WORD_FIELDS = ["white", "black", "event", "site", "opening"];
const NAME_FIELDS = [...BARE_WORD_FIELDS, "player", "winner", "loser"];
const NEVER_COMPARED = [...NAME_FIELDS, "result", "speed", "is", "fen", "moves", "material"];

const isOrder = (comparison: Comparison): boolean => /[<>]/.test(comparison);

function wordsTest({ text, isOpen }: Pick<WrittenTerm, "text" | "isOpen">): ValueTest {
  const words = wordsOf(text, isOpen);
  if (words.length === 0) throw new QueryError(`${quote(text)} has no letter or digit to look for.`);
  return { kind: "words", words };
}

/** The scale on which a term is to be read, unless it is about text. */
function scaleFor({ field, comparison, text }: WrittenTerm): Scale | undefined {
  if (NAME_FIELDS.includes(field) || (comparison === ":" && text.includes("*"))) return undefined;
  const scale = scaleOf(field);
  // With =, a round such as 1-4 is one value.
  const ends = endsOf(text, comparison === ":" ? scale : undefined);
  if (isOrder(comparison) || (scale && ends)) return scale ?? "number";
  if (!scale) return ends?.every((end) => end === "" || isOnScale("number", end)) ? "number" : undefined;
  if (comparison === "=") return scale === "rating" ? scale : undefined;
  // A round may be "Final", and a code may be finer, as B90a is.
  const mayBeText = scale === "round" || (scale === "eco" && /^[A-E]\d\d[a-z/][a-z\d]*$/i.test(text));
  return mayBeText && !isOnScale(scale, text) ? undefined : scale;
}

function testOf(term: WrittenTerm): ValueTest {
  const { comparison, text } = term;
  const scale = scaleFor(term);
  if (scale) return { kind: "range", scale, ...rangeOf(scale, comparison, text) };
  return comparison === "=" ? { kind: "whole", text: wholeOf(text) } : wordsTest(term);
}

/** `*` asks for any value, and `?` for none. */
function asking(term: WrittenTerm, ask: (test: ValueTest) => Query): Query {
  if (isOrder(term.comparison) || isKnown(term.text)) return ask(testOf(term));
  return ask({ kind: term.text.includes("*") ? "known" : "unknown" });
}

function choiceOf<Choice extends string>({ field, text }: WrittenTerm, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === text.toLowerCase());
  if (choice) return choice;
  const meant = nearestName(text.toLowerCase(), choices);
  const advice = meant ? `Did you mean ${field}:${meant}?` : `It can be ${listOf(choices, "or")}.`;
  throw new QueryError(`${quote(text)} cannot follow ${field}:. ${advice}`);
}

const resultTerm = (text: string): Query => ({
  kind: "value",
  field: "result",
  test: { kind: "whole", text },
});

/** A term about the tag of that name, even where a query's field has the name too. */
export function tagTerm(term: WrittenTerm): Query {
  const { field, text } = term;
  if (field !== "result") return asking(term, (test) => ({ kind: "value", field, test }));
  return resultTerm(meaningOfResult(isKnown(text) ? text : "*") ?? choiceOf(term, STANDARD_RESULTS));
}

export function materialTerm(text: string): MaterialTerm {
  const material = readMaterial(text);
  if (material) return { kind: "material", material };
  throw new QueryError("It must be the letters KQRBNP of each side with a v between, such as KRPvKR.");
}

export const playerTerm = (term: WrittenTerm, kind: "player" | "winner" | "loser" = "player"): Query =>
  asking(term, (test) => ({ kind, test }));

export function fieldTerm(term: WrittenTerm, readPosition: PositionReader): Query {
  const { field, comparison, text } = term;
  if (isOrder(comparison) && NEVER_COMPARED.includes(field))
    throw new QueryError(`Only numbers, dates and codes can be compared. Write ${field}: before this.`);
  switch (field) {
    case "player":
    case "winner":
    case "loser":
      return playerTerm(term, field);
    case "elo":
      return allOf(["whiteelo", "blackelo"].map((side) => tagTerm({ ...term, field: side })));
    case "plies":
      return { kind: "plies", ...rangeOf("number", comparison, text) };
    case "speed":
      return { kind: "value", field: "timecontrol", test: { kind: "speed", speed: choiceOf(term, SPEEDS) } };
    case "is": {
      const fact = choiceOf(term, FACTS);
      return fact === "unfinished" ? resultTerm("*") : { kind: "is", fact };
    }
    case "fen":
    case "moves":
      return readPosition(field, text);
    case "material":
      return materialTerm(text);
    default:
      return tagTerm(term);
  }
}

const BARE_SHAPES = [
  ["date", /^[12]\d{3}\b/],
  ["eco", /^[A-E]\d\d\b/i],
  ["result", /^draw$/i],
] as const;

/** What a bare word stands for besides itself, as in "tal 1960-1965 B20..B99 draw". */
function meaningOf(text: string): Query[] {
  const field = BARE_SHAPES.find(([, shape]) => shape.test(text))?.[0];
  try {
    return field ? [tagTerm({ field, comparison: ":", text })] : [];
  } catch (error) {
    // A season such as 2020/21 is only words.
    if (error instanceof QueryError) return [];
    throw error;
  }
}

export function bareTerm(text: string, isOpen: boolean): Query {
  const result = /^[\d½*]/.test(text) && !/^0[.,]5$/.test(text) && meaningOfResult(text);
  if (result) return resultTerm(result);
  const test = wordsTest({ text, isOpen });
  const parts = BARE_WORD_FIELDS.map((field): Query => ({ kind: "value", field, test }));
  return anyOf([...parts, ...meaningOf(text)]);
}
