// A move has one verdict of each kind, one score and one clock time. A second becomes words, so that it is not lost.
import { meaningOfNag } from "../pgn/annotations/glyphs";

/** From first to last, the NAGs that answer one question. */
const VERDICTS: [first: number, last: number][] = [
  [1, 6], // How good is the move?
  [10, 21], // Who stands better?
  [22, 23], // Who is in zugzwang?
  [24, 29], // Who has more space?
  [30, 35], // Who leads in development?
  [36, 39], // Who has the initiative?
  [40, 41], // Who has the attack?
  [42, 47], // Is there compensation?
  [48, 53], // Who has the centre?
  [54, 59], // Who has the kingside?
  [60, 65], // Who has the queenside?
  [142, 144], // Is this move better, worse or as good?
];

export const areContraryGlyphs = (one: number, other: number): boolean =>
  one !== other &&
  VERDICTS.some(([first, last]) => Math.min(one, other) >= first && Math.max(one, other) <= last);

/** In words, since an encoding may lack the sign. */
export const describeGlyph = (nag: number): string =>
  `${(meaningOfNag(nag) ?? "").replace(/^(?!White|Black)./, (letter) => letter.toLowerCase())} ($${nag})`;

export const glyphAsComment = (nag: number): string => `Also judged: ${describeGlyph(nag)}`;

/** `written` is what gave the score, such as `[%eval 0.25]` or `+0.25/18 5s`. No program takes the result for one. */
export const scoreAsComment = (written: string): string =>
  `Also scored: ${written.trim().replace(/^\[%([^]*)\]$/, "$1")}`;

/** The commands of which a move has one, beside `%eval`. They say nothing to a reader. */
export const isSingleCommand = (name: string): boolean => /^(?:clk|emt|egt|mct|evp)$/.test(name);

/** `[%clk 1:30:00]` as `[%also clk 1:30:00]`, which viewers hide and do not read. */
export const commandAsOther = (written: string): string => written.replace("[%", "[%also ");
