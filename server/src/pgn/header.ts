// What a game's tags say, for lists and titles.
import { excerpt } from "../text/wording";
import { conflictsIn } from "./conflicts";
import { Lexer } from "./lexer";
import { type Tag, tagNamed } from "./syntax";

/** The tags that `parseGame` would give, without the cost of reading the moves. */
export function readTags(text: string): Tag[] {
  const tags: Tag[] = [];
  let isPlain = true;
  for (const lexer = new Lexer(text); lexer.next();) {
    if (lexer.kind === "tag") tags.push(lexer.tag());
    else if (lexer.kind === "move" || lexer.kind === "number" || lexer.kind === "result") break;
    else isPlain = false;
  }
  const conflict = isPlain ? undefined : conflictsIn(text).at(0);
  return conflict ? readTags(text.slice(0, conflict.start)) : tags;
}

/** False for a tag's value that only says that it is unknown. */
export const isKnown = (value = ""): boolean => !/^[-?.*\s]*$/.test(value);

/** A tag's value, made fit to show, unless it only says that it is unknown. */
export function knownValue(tags: Tag[], name: string): string | undefined {
  const value = tagNamed({ tags }, name)?.value ?? "";
  return isKnown(value) ? excerpt(value.trim(), 120) : undefined;
}

/** "Tal – Botvinnik", if either is known. */
export function playersOf(tags: Tag[]): string | undefined {
  const [white, black] = [knownValue(tags, "White"), knownValue(tags, "Black")];
  return white || black ? `${white ?? "?"} – ${black ?? "?"}` : undefined;
}

export const titleOf = (tags: Tag[]): string =>
  playersOf(tags) ?? knownValue(tags, "Event") ?? "Untitled game";

/** As much of the date as is known. */
export const shortDateOf = (tags: Tag[]): string | undefined =>
  (knownValue(tags, "Date") ?? knownValue(tags, "UTCDate"))?.replace(/(\.\?\?)+$/, "");
