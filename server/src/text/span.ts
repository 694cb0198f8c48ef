/** A stretch of text in UTF-16 units. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });
/** From the first of at least one span to the last. */
export const across = (spans: readonly Span[]): Span => ({
  start: spans[0].start,
  end: spans[spans.length - 1].end,
});
export const textOf = (text: string, span: Span): string => text.slice(span.start, span.end);
export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });
export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
export const remove = (span: Span): Edit => replace(span, "");

/** Whether a cursor at the offset is in the span or on one of its edges. */
export const touches = (span: Span, offset: number): boolean => span.start <= offset && offset <= span.end;

/** Applies edits that all refer to the original text and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The index of the last of `count` items that passes, where all that pass come first; -1 if none does. */
export function lastPassing(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The index of the last of these spans, which are in order, that starts at or before the offset; -1 if none does. */
export const indexAt = (spans: readonly Span[], offset: number): number =>
  lastPassing(spans.length, (index) => spans[index].start <= offset);
