// Reads a game's tags without its moves. What they mean is in collection/header.ts.
import { isDigit, isLetter } from "../text/scan";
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
export const isKnown = (value = ""): boolean =>
  value !== "" && (isLetter(value.charCodeAt(0)) || isDigit(value.charCodeAt(0)) || /[^-?.*\s]/.test(value));

/** A tag's value, made fit to show, unless it only says that it is unknown. */
export function knownValue(tags: Tag[], name: string): string | undefined {
  const value = tagNamed({ tags }, name)?.value ?? "";
  return isKnown(value) ? excerpt(value.trim(), 120) : undefined;
}
