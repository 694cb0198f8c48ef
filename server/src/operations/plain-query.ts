// A query over games as plain data. Each is written as PGN as far as the query needs, and judged as a file's game is.
import { ENGLISH } from "../chess/notation/languages";
import { fieldMeantBy, tagFieldsOf } from "../collection/query/fields";
import { type Games, matcherOf, type Predicate } from "../collection/query/matcher";
import type { Mistake, Query, Term } from "../collection/query/query";
import { fieldsIn } from "../collection/query/tokens";
import { fieldValueOf } from "../collection/query/values";
import { isObject } from "../config/configuration";
import { treeOfPlain } from "../export/from-plain";
import type { GameInput } from "../export/plain";
import { isUnreadableGame, shapeErrorOf } from "../export/plain-shape";
import { readHead } from "../game/positions";
import type { GameSettings } from "../game/settings";
import { type Source, sourceOf } from "../game/source";
import { openingOf } from "../openings/names";
import { writeTag } from "../pgn/tags/tag-pair";
import { cached } from "../text/cached";
import { quote } from "../text/wording";
import { writeGame } from "../tree/write-game";
import { parseQuery } from "./query";
import { Selector } from "./selector";

const AS_WRITTEN: GameSettings = { pieceLetters: ENGLISH };

/** It is made anew for each verdict, since a program may change its game between two. */
interface Subject {
  game: GameInput;
}

const headOf = cached(({ game: { tags, result } }: Subject) => {
  const lines = Object.entries(tags ?? {}).map(([name, value]) => `${writeTag(name, String(value))}\n`);
  return readHead(sourceOf(`${lines.join("")}\n${result ?? "*"}\n`), AS_WRITTEN);
});

const textOf = cached(({ game }: Subject): Source => {
  const tree = treeOfPlain({ ...game, isPartial: false });
  if ("reason" in tree) throw new Error(`The game cannot be read. ${tree.reason}`);
  return sourceOf(writeGame(tree));
});

function byMoves(term: Term): Predicate<Subject> {
  const selector = new Selector(term);
  return (subject) => selector.selects({ type: "pgn", source: textOf(subject), settings: AS_WRITTEN });
}

const SUBJECTS: Games<Subject> = {
  value: (field, holds) => (subject) =>
    holds(fieldValueOf(headOf(subject), field, () => openingOf(readHead(textOf(subject), AS_WRITTEN)))),
  plies: (from, to) => byMoves({ kind: "plies", from, to }),
  is: (fact) => byMoves({ kind: "is", fact }),
  reaches: byMoves,
};

/** The command names such a field once it has seen all games. A predicate never has, so it goes by the name alone. */
function misspeltFieldIn(text: string, query: Query, tags: readonly string[]): Mistake | undefined {
  const own = new Set(tags.map((name) => name.toLowerCase()));
  const wrong = tagFieldsOf(query).find((field) => !own.has(field) && fieldMeantBy(field));
  const field = fieldsIn(text).find(({ name }) => name === wrong);
  if (!field) return undefined;
  const advice = `Did you mean ${quote(fieldMeantBy(field.name) ?? "")}? If it is a tag of your games, list it in the option "tags".`;
  return { ...field, message: `${quote(field.name)} is no usual field. ${advice}` };
}

function syntaxErrorOf({ message, start, end }: Mistake): SyntaxError {
  const error = new SyntaxError(`The query cannot be read at character ${start + 1}. ${message}`);
  return Object.assign(error, { start, end });
}

/** A mistake throws a SyntaxError that has its `start` and `end`. `tags` are names that are not misspelt. */
export function queryOfText(text: unknown, settings: GameSettings, tags: readonly string[] = []): Query {
  if (typeof text !== "string") throw new TypeError("The query must be a string.");
  const { query, mistake } = parseQuery(text, { settings });
  if (!query) throw syntaxErrorOf(mistake);
  const misspelt = misspeltFieldIn(text, query, tags);
  if (misspelt) throw syntaxErrorOf(misspelt);
  return query;
}

/** `settings` are for the text of a game that cannot be read. */
export function plainPredicateOf(query: Query, settings: GameSettings): Predicate<unknown> {
  const selector = new Selector(query);
  const matches = matcherOf(query, SUBJECTS);
  return (game) => {
    if (isUnreadableGame(game))
      return selector.selects({ type: "pgn", source: sourceOf(game.text), settings });
    // The moves are looked at only if the query needs them.
    const shapeError = shapeErrorOf(
      isObject(game) && Array.isArray(game.moves) ? { ...game, moves: [] } : game,
    );
    if (shapeError) throw new TypeError(shapeError);
    return matches({ game: game as GameInput });
  };
}
