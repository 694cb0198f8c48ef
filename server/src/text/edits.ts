import { isLineEnd, lineEndOf, startOfNextLine } from "./lines";
import { type Edit, remove, replace, Span } from "./span";

/** An editor cannot put a place between CR and LF, or inside a surrogate pair. */
const splitsPair = (text: string, at: number): boolean =>
  /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(Math.max(0, at - 1), at + 1));

/** The one edit that turns a text into another and leaves their common start and end alone. */
export function differenceOf(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  if (splitsPair(before, head) || splitsPair(after, head)) head--;
  let tail = 0;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail)))
    tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** Edits with the line end of the text, or of its file if the text has none. */
export function withLineEnds(edits: Edit[], text: string, fileLineEnd: string): Edit[] {
  return edits.map((edit) =>
    edit.text.includes("\n")
      ? { ...edit, text: edit.text.replace(/(?<!\r)\n/g, lineEndOf(text) ?? fileLineEnd) }
      : edit,
  );
}

/** Removes a span with the spaces that it would leave doubled, and its line if nothing else is on it. */
export function removeTidily(text: string, span: Span): Edit {
  let { start, end } = span;
  while (text[start - 1] === " ") start--;
  while (text[end] === " ") end++;
  const opensLine = start === 0 || isLineEnd(text.charCodeAt(start - 1));
  const closesLine = end === text.length || isLineEnd(text.charCodeAt(end));
  const partsWords =
    start === span.start &&
    end === span.end &&
    /^[^\s(][^\s)]$/.test(text.charAt(start - 1) + text.charAt(end));
  if (partsWords) return replace(span, " ");
  if (opensLine && closesLine) return remove({ start, end: startOfNextLine(text, end) });
  if (opensLine || text[span.start - 1] === "(") return remove({ start: span.start, end });
  return remove(closesLine || text[span.end] === ")" || end > span.end ? { start, end: span.end } : span);
}

/** Replaces a word of movetext, with a space wherever the new one would run into its neighbour. */
export function replaceWord(text: string, span: Span, word: string): Edit {
  const space = (neighbour: string): string => (/[\p{L}\p{N}♔-♟¢-§+#=@-]/u.test(neighbour) ? " " : "");
  return replace(span, space(text.charAt(span.start - 1)) + word + space(text.charAt(span.end)));
}

/** Edits that touch become one, so that no editor has to choose their order. */
export function joined(edits: Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = result.at(-1);
    if (last?.end !== edit.start) result.push(edit);
    else result[result.length - 1] = { start: last.start, end: edit.end, text: last.text + edit.text };
  }
  return result;
}
