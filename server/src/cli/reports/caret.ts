import type { Excerpt } from "../../operations/reported";
import { lazy } from "../../text/cached";
import { printable } from "../../text/wording";

const WIDE = lazy(
  () => /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu,
);

/** The columns that a terminal gives a text, so that the caret lands under the fault. */
const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : [...text.replace(/[\p{M}\p{Cf}]/gu, "").replace(WIDE(), "..")].length;

/** A line that is fit for a terminal, and the two parts of the line to print under it. */
export function underlined(excerpt: Excerpt): { line: string; indent: string; carets: string } {
  const [before, fault, after] = [excerpt.before, excerpt.fault, excerpt.after].map(printable);
  return {
    line: before + fault + after,
    indent: " ".repeat(widthOf(before)),
    carets: "^".repeat(Math.max(1, widthOf(fault))),
  };
}
