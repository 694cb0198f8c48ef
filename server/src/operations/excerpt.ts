import { isLineEnd } from "../text/lines";
import type { Span } from "../text/span";

/** The faulty characters with what is around them on their line. */
export interface Excerpt {
  before: string;
  fault: string;
  after: string;
}

const CONTEXT = 60;
const LONGEST_FAULT = 90;
const isLowSurrogate = (code: number): boolean => code >= 0xdc00 && code <= 0xdfff;

export function excerptAround(text: string, at: Span): Excerpt {
  const forward = (from: number, limit: number): number => {
    let end = from;
    while (
      end < text.length &&
      !isLineEnd(text.charCodeAt(end)) &&
      (end < limit || isLowSurrogate(text.charCodeAt(end)))
    )
      end++;
    return end;
  };
  let start = at.start;
  while (
    start > 0 &&
    !isLineEnd(text.charCodeAt(start - 1)) &&
    (start > at.start - CONTEXT || isLowSurrogate(text.charCodeAt(start)))
  )
    start--;
  const faultEnd = forward(at.start, Math.min(at.end, at.start + LONGEST_FAULT));
  const end = forward(faultEnd, faultEnd + CONTEXT / 2);
  const isCutBefore = start > 0 && !isLineEnd(text.charCodeAt(start - 1));
  const isCutAfter = end < text.length && !isLineEnd(text.charCodeAt(end));
  return {
    before: (isCutBefore ? "…" : "") + text.slice(start, at.start),
    fault: text.slice(at.start, faultEnd),
    after: text.slice(faultEnd, end) + (isCutAfter ? "…" : ""),
  };
}
