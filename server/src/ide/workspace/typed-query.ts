// A query as it stands in a box, where it may be half typed.
import type { Part } from "../../collection/positions/indexed-file";
import { matcherIn } from "../../collection/positions/page-query";
import { typingAt } from "../../collection/query/cursor";
import { describeUnknownField, FIELDS, tagFieldsOf } from "../../collection/query/fields";
import type { ParsedQuery } from "../../collection/query/parse";
import type { Mistake, Query } from "../../collection/query/query";
import { fieldsIn } from "../../collection/query/tokens";
import type { GameSettings } from "../../game/settings";
import { parseQuery } from "../../operations/query";
import type { Task } from "../../text/task";

/** What the command can read means the same here. What is left open at the end, such as a quote, is no mistake. */
export function readTyped(text: string, settings?: GameSettings): ParsedQuery {
  const whole = parseQuery(text, { settings });
  return whole.query ? whole : parseQuery(text, { settings, isTyping: true });
}

function* isMetIn(parts: readonly Part[], query: Query): Task<boolean> {
  for (const part of parts) {
    const matches = matcherIn(part, query);
    for (let entry = part.from; entry < part.to; entry++) if (matches(entry)) return true;
    yield;
  }
  return false;
}

/** Undefined unless it ends in a word that may become the name of a field. */
function withoutLastWord(text: string): string | undefined {
  const { part, start, typed } = typingAt(text, text.length);
  const mayBeField = part === "field" && typed !== "" && FIELDS.some(({ name }) => name.startsWith(typed));
  return mayBeField ? text.slice(0, start) : undefined;
}

/**
 * As `readTyped`, but if no game matches, the last word may go on: "so" is not Sokolov, and "carls" is Carlsen. If none
 * matches that either, "tal dat" is taken for the start of "tal date:".
 */
export function* readToFind(
  text: string,
  parts: readonly Part[],
  settings?: GameSettings,
): Task<ParsedQuery> {
  const read = (typed: string): ParsedQuery => parseQuery(typed, { settings, isTyping: true });
  const [whole, open, shorter] = [readTyped(text, settings), read(text), withoutLastWord(text)];
  if (!whole.query || !open.query || JSON.stringify(whole) === JSON.stringify(open)) return whole;
  if (yield* isMetIn(parts, whole.query)) return whole;
  return shorter === undefined || (yield* isMetIn(parts, open.query)) ? open : read(shorter);
}

/** In lower case. */
export const tagNamesIn = (parts: readonly Part[]): Set<string> =>
  new Set(parts.flatMap(({ page }) => page.tagNames));

/** Those that are neither built in nor a tag of any of the games. */
export function unknownFieldsOf(query: Query, parts: readonly Part[]): string[] {
  const fields = tagFieldsOf(query);
  const known = tagNamesIn(fields.length > 0 ? parts : []);
  return fields.filter((field) => !known.has(field));
}

/** Why the query cannot be read, or else the first field that no game has. */
export function mistakeOf(text: string, parsed: ParsedQuery, parts: readonly Part[]): Mistake | undefined {
  if (!parsed.query) return parsed.mistake;
  const unknown = unknownFieldsOf(parsed.query, parts);
  const field = fieldsIn(text).find(({ name }) => unknown.includes(name));
  return (
    field && {
      message: describeUnknownField(field.name, tagNamesIn(parts)),
      start: field.start,
      end: field.end,
    }
  );
}
