// The fields that a query always knows. Any other is the name of a tag.
import { STANDARD_RESULTS } from "../../pgn/results";
import { KNOWN_TAGS } from "../../pgn/tags/known-tags";
import { editDistance, quote } from "../../text/wording";
import { FACTS, type Query, SPEEDS, termsOf } from "./query";

export interface Field {
  name: string;
  help: string;
  /** All that it can be, if that is fixed. */
  values?: readonly string[];
  /** The tags, in lower case, whose values a box can offer for it. */
  tags?: readonly string[];
}

const PLAYERS = ["white", "black"];

export const FIELDS: readonly Field[] = [
  { name: "player", help: "Words in either player's name", tags: PLAYERS },
  { name: "white", help: "Words in White's name", tags: ["white"] },
  { name: "black", help: "Words in Black's name", tags: ["black"] },
  { name: "winner", help: "Words in the winner's name", tags: PLAYERS },
  { name: "loser", help: "Words in the loser's name", tags: PLAYERS },
  { name: "result", help: "How the game ended", values: STANDARD_RESULTS },
  { name: "elo", help: "Both players' ratings, as in elo>=2600" },
  { name: "whiteelo", help: "White's rating, as in whiteelo<2000" },
  { name: "blackelo", help: "Black's rating, as in blackelo<2000" },
  { name: "date", help: "A year, month or day, or a range such as 2020..2023", tags: ["date"] },
  { name: "event", help: "Words in the event's name", tags: ["event"] },
  { name: "site", help: "Words in the place's name", tags: ["site"] },
  { name: "round", help: "A round, or a range such as 1..4", tags: ["round"] },
  { name: "eco", help: "An opening's code, or a range such as B20..B99", tags: ["eco"] },
  { name: "opening", help: "Words in the opening's name", tags: ["opening"] },
  { name: "plies", help: "The length in half-moves, as in plies>80" },
  { name: "speed", help: "The kind of time control", values: SPEEDS },
  { name: "is", help: "Something about the game, such as is:mate", values: FACTS },
  { name: "moves", help: 'The position after some moves, by any order, as in moves:"1. e4 c5"' },
  { name: "fen", help: "A position that the game reaches, as a FEN in quotes" },
  { name: "material", help: "The pieces on the board at some point, such as KRPvKR" },
];

export const fieldNamed = (name: string): Field | undefined => FIELDS.find((field) => field.name === name);

/** The fields of a query that can only be tags. One that no game has is probably misspelt. */
export function tagFieldsOf(query: Query): string[] {
  const fields = termsOf(query).flatMap((term) =>
    term.kind === "value" && term.test.kind !== "speed" ? term.field : [],
  );
  return [...new Set(fields)].filter((field) => !fieldNamed(field));
}

const lettersOf = (name: string): string => [...name.toLowerCase()].sort().join("");

/** The name that a misspelt one most likely stands for. */
export function nearestName(
  wrong: string,
  names: Iterable<string>,
  mostSlips = wrong.length > 4 ? 2 : 1,
): string | undefined {
  let best: string | undefined;
  let least = wrong.length > 40 ? 0 : mostSlips + 1;
  for (const name of names) {
    if (Math.abs(name.length - wrong.length) >= least) continue;
    // Swapped letters are one slip.
    const distance = lettersOf(name) === lettersOf(wrong) ? 1 : editDistance(wrong, name.toLowerCase());
    if (distance < least) [best, least] = [name, distance];
  }
  return best;
}

const OTHER_WORDS = new Map(
  Object.entries({ year: "date", rating: "elo", name: "player", tournament: "event", length: "plies" }),
);

const isUsualTag = (field: string): boolean =>
  [...KNOWN_TAGS.keys()].some((name) => name.toLowerCase() === field);

/** Without games to look at: the field or usual tag that one of `tagFieldsOf` is all but sure to stand for. */
export function fieldMeantBy(field: string): string | undefined {
  const names = [...FIELDS.map(({ name }) => name), ...KNOWN_TAGS.keys()];
  return isUsualTag(field) ? undefined : (OTHER_WORDS.get(field) ?? nearestName(field, names, 1));
}

/** For a field that none of the games has. `tags` are the names that they do have. */
export function describeUnknownField(field: string, tags: Iterable<string>): string {
  const names = [...FIELDS.map(({ name }) => name), ...tags];
  const meant = isUsualTag(field) ? undefined : (OTHER_WORDS.get(field) ?? nearestName(field, names));
  return `No game has a tag named ${quote(field)}.${meant ? ` Did you mean ${quote(meant)}?` : ""}`;
}
