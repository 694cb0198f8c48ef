// What may be typed at a place in a query: the fields, and the values that the games have, the commonest first.
import type { Part } from "../../collection/positions/indexed-file";
import { textTest } from "../../collection/positions/page-query";
import { typingAt } from "../../collection/query/cursor";
import { fieldNamed, FIELDS } from "../../collection/query/fields";
import type { Predicate } from "../../collection/query/matcher";
import { scaleOf } from "../../collection/query/scales";
import { writeValue } from "../../collection/query/tokens";
import { hasWords, wholeOf, wordsOf } from "../../collection/query/words";
import { shownField } from "../../collection/titles";
import type { QueryCompletion, QueryCompletions } from "../../protocol";
import { lastPassing } from "../../text/span";
import { repeatTask, type Task } from "../../text/task";
import { countOf } from "../../text/wording";
import { tagNamesIn } from "../workspace/typed-query";

const MOST_ITEMS = 30;
/** A word of fewer letters is taken for the start of a field alone. */
const LEAST_NAME = 2;

interface Counted {
  value: string;
  count: number;
}

const comesBefore = (one: Counted, other: Counted): boolean =>
  one.count > other.count || (one.count === other.count && one.value < other.value);

/** Among the known values of some tags. A game counts once for a value. */
function* commonest(
  parts: readonly Part[],
  tags: readonly string[],
  fits: Predicate<string>,
): Task<Counted[]> {
  const counts = new Map<string, number>();
  const add = ({ page, from, to }: Part): void => {
    const [fields, isFit] = [tags.map((tag) => page.field(tag)), textTest(page, fits)];
    const own = new Uint32Array(page.textCount);
    for (let entry = from; entry < to; entry++) {
      let last = 0;
      for (const textOf of fields)
        if (textOf(entry) !== last && page.isGame(entry)) own[(last = textOf(entry))]++;
    }
    for (let text = 1; text < own.length; text++) {
      const value = own[text] > 0 && isFit(text) && page.textAt(text);
      if (value) counts.set(value, (counts.get(value) ?? 0) + own[text]);
    }
  };
  for (const part of parts) if (part.page.hasHeaders) yield add(part);
  const [best, all] = [[] as Counted[], counts.entries()];
  yield* repeatTask(counts.size, () => {
    const [value, count] = all.next().value ?? ["", 0];
    const next = { value, count };
    const place = lastPassing(best.length, (at) => comesBefore(best[at], next)) + 1;
    if (place === MOST_ITEMS) return;
    best.splice(place, 0, next);
    if (best.length > MOST_ITEMS) best.pop();
  });
  return best;
}

/** A date, round, rating or code must start as typed. A text must have the words, of which the last may go on. */
function testFor(field: string, typed: string): Predicate<string> {
  if (scaleOf(field)) return (value) => wholeOf(value).startsWith(wholeOf(typed));
  const words = wordsOf(typed.replaceAll("*", " ").trimEnd(), true);
  return words.length > 0 ? hasWords(words) : () => true;
}

function* valueItems(parts: readonly Part[], field: string, typed: string): Task<QueryCompletion[]> {
  const known = fieldNamed(field);
  const fixed = known?.values?.filter((value) => value.startsWith(typed.toLowerCase()));
  if (fixed) return fixed.map((value) => ({ label: value, text: value }));
  const tags = known ? (known.tags ?? []) : [field];
  const found = tags.length > 0 ? yield* commonest(parts, tags, testFor(field, typed)) : [];
  return found.map(({ value, count }) => ({
    label: shownField(value),
    text: writeValue(value),
    detail: countOf(count, "game"),
  }));
}

/** A word on its own may be the start of a player's name too. */
function* fieldItems(parts: readonly Part[], typed: string, hasValue: boolean): Task<QueryCompletion[]> {
  const tags = [...tagNamesIn(parts)].filter((name) => !fieldNamed(name)).sort();
  const fields = [...FIELDS, ...tags.map((name) => ({ name, help: "A tag of these games" }))]
    .filter(({ name }) => name.startsWith(typed.toLowerCase()))
    .map(({ name, help }) => ({ label: `${name}:`, text: hasValue ? name : `${name}:`, detail: help }));
  const players = hasValue || typed.length < LEAST_NAME ? [] : yield* valueItems(parts, "player", typed);
  return [...fields, ...players.map((item) => ({ ...item, text: `player:${item.text}` }))];
}

export function* queryCompletions(
  parts: readonly Part[],
  query: string,
  offset: number,
): Task<QueryCompletions> {
  const typing = typingAt(query, offset);
  const { start, end, typed } = typing;
  const items =
    typing.part === "field"
      ? yield* fieldItems(parts, typed, typing.hasValue)
      : yield* valueItems(parts, typing.field, typed);
  return { start, end, items: items.slice(0, 2 * MOST_ITEMS) };
}
