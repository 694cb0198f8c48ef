// What is being typed in a query, for a box that completes it.
import type { Span } from "../../text/span";
import { type Comparison, tokensOf } from "./tokens";

/** A completion replaces the span, which takes in a value's quotes. `typed` is its text up to the cursor, without those. */
export type Typing = Span & { typed: string } & (
    { part: "field"; hasValue: boolean } | { part: "value"; field: string; comparison: Comparison }
  );

/** A bare word counts as a field's name, since it may become one. So does the space between terms. */
export function typingAt(text: string, offset: number): Typing {
  const term = tokensOf(text).findLast(
    (token) => token.kind === "term" && token.start <= offset && offset <= token.end,
  );
  if (term?.kind !== "term") return { part: "field", hasValue: false, start: offset, end: offset, typed: "" };
  const { field, value } = term;
  if (field && offset <= field.end) {
    const { start, end } = field;
    return { part: "field", hasValue: true, start, end, typed: text.slice(start, offset) };
  }
  const { start, end } = value;
  const typed = value.text.slice(0, Math.max(0, offset - start - (value.quotes === "none" ? 0 : 1)));
  return field
    ? { part: "value", field: field.name, comparison: field.comparison, start, end, typed }
    : { part: "field", hasValue: false, start, end, typed };
}
