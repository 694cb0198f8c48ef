// The one matcher. It knows games only through `Games`, so a game that was read and a row of the index are judged alike.
import { cached } from "../../text/cached";
import {
  allOf,
  anyOf,
  type BoardTerm,
  type Fact,
  type PlayerTerm,
  type Query,
  type ValueTest,
} from "./query";
import { intervalOf } from "./scales";
import { speedOf } from "./speed";
import { hasWords, wholeOf } from "./words";

export type Predicate<Subject> = (subject: Subject) => boolean;

/** Each method is called once for a term, and what it gives is called for each game. */
export interface Games<Game> {
  /**
   * Whether `holds` is true of a field's value, as `fieldValueOf` gives it. `holds` depends on the text alone, so its answer
   * for each distinct value can be kept. It is the same function whenever the same query is matched.
   */
  value(field: string, holds: Predicate<string>): Predicate<Game>;
  /** Whether the main line can be played to its end, and has a length in this range. */
  plies(from: number, to: number): Predicate<Game>;
  is(fact: Fact): Predicate<Game>;
  reaches(term: BoardTerm): Predicate<Game>;
}

/** An unknown value is empty. */
export const predicateOf = cached((test: ValueTest): Predicate<string> => {
  switch (test.kind) {
    case "known":
      return (value) => value !== "";
    case "unknown":
      return (value) => value === "";
    case "words":
      return hasWords(test.words);
    case "whole":
      return (value) => wholeOf(value) === test.text;
    case "speed":
      return (value) => speedOf(value) === test.speed;
    case "range":
      // All that the value can mean must be in the range, so 2021.??.?? is neither before nor after June 2021.
      return (value) => {
        const interval = intervalOf(test.scale, value);
        return interval !== undefined && interval.from >= test.from && interval.to <= test.to;
      };
  }
});

/** What must be known of a game to judge a term, from the cheapest to the dearest. */
export const enum Cost {
  Tags,
  /** The moves, unless the tags name the opening. */
  Opening,
  Moves,
  Material,
}

export function costOf(query: Query): Cost {
  if ("parts" in query) return query.parts.reduce((most, part) => Math.max(most, costOf(part)), Cost.Tags);
  if (query.kind === "not") return costOf(query.part);
  if (query.kind === "value" && (query.field === "eco" || query.field === "opening")) return Cost.Opening;
  return "test" in query ? Cost.Tags : query.kind === "material" ? Cost.Material : Cost.Moves;
}

const WHITE_WINS: Query = { kind: "value", field: "result", test: { kind: "whole", text: "1-0" } };
const BLACK_WINS: Query = { kind: "value", field: "result", test: { kind: "whole", text: "0-1" } };

function bySide({ kind, test }: PlayerTerm): Query {
  const [white, black] = ["white", "black"].map((field): Query => ({ kind: "value", field, test }));
  if (kind === "player") return anyOf([white, black]);
  const [first, second] = kind === "winner" ? [white, black] : [black, white];
  return anyOf([allOf([WHITE_WINS, first]), allOf([BLACK_WINS, second])]);
}

/** The cheap terms are asked first, and no term is asked once the answer is known. */
export function matcherOf<Game>(query: Query, games: Games<Game>): Predicate<Game> {
  switch (query.kind) {
    case "all":
    case "any": {
      const parts = query.parts
        .toSorted((a, b) => costOf(a) - costOf(b))
        .map((part) => matcherOf(part, games));
      const decisive = query.kind === "any";
      return (game) => {
        for (let index = 0; index < parts.length; index++)
          if (parts[index](game) === decisive) return decisive;
        return !decisive;
      };
    }
    case "not": {
      const part = matcherOf(query.part, games);
      return (game) => !part(game);
    }
    case "player":
    case "winner":
    case "loser":
      return matcherOf(bySide(query), games);
    case "value":
      return games.value(query.field, predicateOf(query.test));
    case "plies":
      return games.plies(query.from, query.to);
    case "is":
      return games.is(query.fact);
    case "position":
    case "material":
      return games.reaches(query);
  }
}
