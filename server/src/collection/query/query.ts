// What to look for in games. A query is plain data, since it passes between threads.
import type { Key } from "../../chess/key";
import type { Span } from "../../text/span";
import type { Material } from "../material";

export const FACTS = [
  "mate",
  "stalemate",
  "repetition",
  "underpromotion",
  "annotated",
  "unfinished",
  "faulty",
] as const;
/** `is:unfinished` asks for the result. */
export type Fact = Exclude<(typeof FACTS)[number], "unfinished">;

export const SPEEDS = ["bullet", "blitz", "rapid", "classical"] as const;
export type Speed = (typeof SPEEDS)[number];

/** How a value becomes numbers that can be compared. */
export type Scale = "number" | "rating" | "date" | "round" | "eco";

/** Both ends are included. */
export interface Interval {
  from: number;
  to: number;
}

/** What is asked of one value. An unknown value meets only the test for that. */
export type ValueTest =
  | { kind: "known" | "unknown" }
  /** For each word, the spellings of which the value must have one. */
  | { kind: "words"; words: string[][] }
  | { kind: "whole"; text: string }
  | ({ kind: "range"; scale: Scale } & Interval)
  | { kind: "speed"; speed: Speed };

/** `field` is a tag's name in lower case. */
export interface ValueTerm {
  kind: "value";
  field: string;
  test: ValueTest;
}

export interface PlayerTerm {
  kind: "player" | "winner" | "loser";
  test: ValueTest;
}

export interface PositionTerm {
  kind: "position";
  key: Key;
  menCount: number;
  fen: string;
  /** By name. */
  variant: string;
}

export interface MaterialTerm {
  kind: "material";
  material: Material;
}

/** It asks whether the main line passes through such a position. */
export type BoardTerm = PositionTerm | MaterialTerm;

export type Term =
  ValueTerm | PlayerTerm | BoardTerm | ({ kind: "plies" } & Interval) | { kind: "is"; fact: Fact };

export type Query = Term | { kind: "all" | "any"; parts: Query[] } | { kind: "not"; part: Query };

/** Why a query cannot be read, and the part of its text to mark. */
export interface Mistake extends Span {
  message: string;
}

/** Thrown while a query is read, and caught by `readQuery`. */
export class QueryError extends Error {
  constructor(
    message: string,
    readonly span?: Span,
  ) {
    super(message);
  }
}

export const allOf = (parts: Query[]): Query => (parts.length === 1 ? parts[0] : { kind: "all", parts });
export const anyOf = (parts: Query[]): Query => (parts.length === 1 ? parts[0] : { kind: "any", parts });
export const not = (part: Query): Query => (part.kind === "not" ? part.part : { kind: "not", part });

export const matchesEveryGame = (query: Query): boolean => query.kind === "all" && query.parts.length === 0;

export function termsOf(query: Query): Term[] {
  if ("parts" in query) return query.parts.flatMap(termsOf);
  return query.kind === "not" ? termsOf(query.part) : [query];
}

export const isBoardTerm = (term: Query): term is BoardTerm =>
  term.kind === "position" || term.kind === "material";

/** The query that a game meets if each unsure term, whether negated or not, goes its way. */
export function givingBenefitOfDoubt(
  query: Query,
  isUnsure: (term: Term) => boolean,
  isWanted = true,
): Query {
  if ("parts" in query)
    return {
      kind: query.kind,
      parts: query.parts.map((part) => givingBenefitOfDoubt(part, isUnsure, isWanted)),
    };
  if (query.kind === "not") return not(givingBenefitOfDoubt(query.part, isUnsure, !isWanted));
  return isUnsure(query) ? { kind: isWanted ? "all" : "any", parts: [] } : query;
}
