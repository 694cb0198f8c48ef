import { insert, replace, type Span, textOf } from "../../../text/span";
import { excerpt } from "../../../text/wording";
import { choice, type Fix } from "../../rule";

const MOVES_RESUME = /\s+(?:\d+\.|(?:[KQRBN]?[a-h]?x?[a-h][1-8]|O-O)[+#!?]*\s+(?:\d+\.|[{*]|[01]-|1\/2|$))/;
const RESULT_AT_END = /(?<!\s)\s+(?:1-0|0-1|1\/2-1\/2|\*)$/;

/** The likely places to close a comment that runs on over `span`, which starts at its `{`. */
export function closingFixes(text: string, span: Span): Fix[] {
  const written = textOf(text, span);
  const fixes: Fix[] = [];
  const mistyped = /^[^([]*?[)\]]/.exec(written)?.[0].length;
  if (mistyped) {
    const end = span.start + mistyped;
    fixes.push(choice(`Change ${text[end - 1]} to }`, replace({ start: end - 1, end }, "}")));
  }
  const before = text.slice(0, span.start).replace(/\{[^}]*\}/g, "");
  if (mistyped && written[mistyped - 1] === ")" && before.split("(").length > before.split(")").length)
    fixes.unshift(
      choice("Close the comment before the ) of its variation", insert(span.start + mistyped - 1, "}")),
    );
  const head = written.slice(0, 10_000);
  const places = new Set(
    [head.search(MOVES_RESUME), head.search(/[\r\n]/), written.search(RESULT_AT_END)].filter((at) => at > 0),
  );
  for (const at of places.size > 0 ? places : [written.length]) {
    const lastWords = excerpt(written.slice(Math.max(0, at - 20), at).replace(/^\S+\s+(?=\S)/, ""));
    fixes.push(choice(`Close the comment after "${lastWords}"`, insert(span.start + at, "}")));
  }
  return fixes;
}
