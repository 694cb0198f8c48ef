export const STANDARD_RESULTS: readonly string[] = ["1-0", "0-1", "1/2-1/2", "*"];
/** Both sides lost by default. The standard has no marker for it. */
export const DOUBLE_FORFEIT = "0-0";
/** The Laws of Chess allow these, but the standard has no marker for them: an arbiter gave less than one point in all. */
export const ARBITER_RESULTS: readonly string[] = ["1/2-0", "0-1/2", DOUBLE_FORFEIT];

const DASH = String.raw` ?[-:\u2010-\u2015\u2212] ?`;
const HALF = String.raw`(?:1/2|½|0[.,]5)`;
const SPELLINGS: [pattern: string, result: string][] = [
  [`1${DASH}[0O]`, "1-0"],
  [`[0O]${DASH}1`, "0-1"],
  [`${HALF}${DASH}${HALF}`, "1/2-1/2"],
  [`${HALF}${DASH}[0O]`, "1/2-0"],
  // In "4. Nf3 0-0,5. d3" Black castles.
  [String.raw`[0O]${DASH}${HALF}(?! ?\.)`, "0-1/2"],
  [`(?:3/4|¾)${DASH}(?:1/4|¼)`, "3/4-1/4"],
  [`(?:1/4|¼)${DASH}(?:3/4|¾)`, "1/4-3/4"],
];
/** These could also be part of a sentence, so they are markers only where a game can end. */
const SHORT_DRAW = "1/2|½|=-=|[Rr]emise?|[Rr]emi|[Dd]rawn?";

export const RESULT_MARKER = new RegExp(
  String.raw`(?:${SPELLINGS.map(([pattern]) => pattern).join("|")})(?![\w/-])|(?:${SHORT_DRAW})(?=[ \t]{0,80}(?:[\r\n{;[]|$))`,
  "y",
);

/** 0-0 with nothing after it on its line but a comment or another result. */
export const LONE_DOUBLE_FORFEIT = new RegExp(
  String.raw`0${DASH}0(?=(?:[ \t]{1,80}(?:0${DASH}0|\*))?[ \t]{0,80}(?:[\r\n{;[]|$))`,
  "y",
);

/** As results tables write a game that was not played. Among moves, the same signs are evaluations. */
const FORFEITS: [pattern: string, result: string][] = [
  [String.raw`\+ ?[-/:] ?[-–−]|1f ?- ?0f`, "1-0"],
  [String.raw`[-–−] ?[-/:] ?\+|0f ?- ?1f`, "0-1"],
  ["[-–−] ?[/:] ?[-–−]|0f ?- ?0f", DOUBLE_FORFEIT],
];
const FORFEIT = new RegExp(`^(?:${FORFEITS.map(([pattern]) => pattern).join("|")})$`, "i");

export const isForfeit = (text: string): boolean => FORFEIT.test(text.trim());

/** Whether a Result tag only says that the result is not known. */
export const isUnknownResult = (value: string): boolean => /^\s*(?:\?*|-|\?-\?)\s*$/.test(value);

const MEANINGS = [
  ...SPELLINGS,
  ...FORFEITS,
  [`${SHORT_DRAW}|=|0[.,]5`, "1/2-1/2"],
  [String.raw`\*`, "*"],
  [`0${DASH}0`, DOUBLE_FORFEIT],
].map(([pattern, result]) => ({ pattern: new RegExp(`^(?:${pattern})$`, "i"), result }));

/** The usual spelling of a result, or undefined if the text is none. */
export function meaningOfResult(text: string): string | undefined {
  if (STANDARD_RESULTS.includes(text)) return text;
  return MEANINGS.find(({ pattern }) => pattern.test(text.trim()))?.result;
}
