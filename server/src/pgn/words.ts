// Tells what a word of movetext is. No pattern here looks more than a few hundred characters ahead.
import { endOfMatch } from "../text/scan";
import { NAG_OF_SIGN } from "./annotations/glyphs";
import { CHECK, DASHES, DESCRIPTIVE_MOVE, endOfDescribedMove, FIGURINES } from "./descriptive-words";
import { RESULT_MARKER } from "./results";
import type { TokenKind } from "./syntax";

const LETTER = String.raw`[\p{L}${FIGURINES}][\ufe0e\ufe0f]?`;
const CASTLING = `(?:[QB]-)?[O0oО](?:[${DASHES}][O0oО]){1,2}|OOO?`;
const SQUARES = String.raw`(?:${LETTER}){1,5}(?:[${DASHES}:×@](?:${LETTER}){1,2})?\d{1,2}(?:[${DASHES}:×]?(?:${LETTER}){1,3}\d{1,2})?`;
const NUMBERED_CELLS = String.raw`\p{Lu}?(?:\d{1,2}[\-x]|[@x]?(?<=[\p{Lu}@]x?))\d{1,2}`;
const FILES_ALONE = "[a-l][x:][a-l]|ab|b[ac]|c[bd]|d[ce]|e[df]|f[eg]|g[fh]|hg";
const PROMOTION = String.raw`[=/]?(?:${LETTER})|\((?:${LETTER})\)`;
const EN_PASSANT = String.raw`\s{0,3}(?:e\. ?p\.?|ep\.?|\(e\.?p\.?\))`;
/** After a move, a lone N is the sign for a novelty. After a number it is a knight. */
const SPACED = String.raw`(?:[KQRBNa-l] x ?|[KQRB] |(?<=\.\s{0,3})N )[a-l]\d{1,2}`;
const BEFORE_NOVELTY = String.raw`(?:[KQRBN][a-h]?x?[a-h]\d|(?:[a-h]x)?[a-h][2-7]|O-O(?:-O)?)(?=N(?![\p{L}\d]))`;
const SPACED_PROMOTION = String.raw`(?:[a-h]x)?[a-h][18] ?=? ?[QRBN](?![\p{L}\d])`;
const CHECK_BEFORE_PROMOTION = String.raw`(?:[a-h]x)?[a-h][18][+#]=?\p{Lu}(?![\p{L}\d])`;
/** Correspondence players number the files too: 5254 is e2-e4. A fifth digit is the promotion. */
const ICCF = String.raw`[1-8]{4}[1-4]?(?![.\d])`;

const MOVE = new RegExp(
  String.raw`${BEFORE_NOVELTY}|(?:${CASTLING}|---?(?![\-+])|${CHECK_BEFORE_PROMOTION}|${ICCF}|(?:${SPACED}|${SPACED_PROMOTION}|@?${SQUARES}|${NUMBERED_CELLS}|${FILES_ALONE})(?:(?!ep|e\.p)(?:${PROMOTION}))?:?)` +
    String.raw`(?:(?:${CHECK})?${EN_PASSANT})?(?![\p{L}\d])(?:${CHECK})?`,
  "uy",
);
/** A question mark that stands for a character, as in N?6 and ?f6, judges no move. */
const ILLEGIBLE = /(?:[KQRBNa-h]x?\?[a-hx?]{0,2}|(?<=[\s.])\?x?[a-h])[1-8][+#]?(?![\p{L}\d.])/uy;
const NUMBER =
  /\d{1,9}(?:\.+|\)(?= ?(?:[KQRBN]?[a-h]?x?[a-h]\d|O-O))|(?=[\s(){};$…*,]|$)|(?=[a-lKQRBN][a-lx]?\d|O-O))/uy;
const SIGNS = [...NAG_OF_SIGN.keys()]
  .filter((sign) => !/^[!?]/.test(sign))
  .sort((a, b) => b.length - a.length);
const SYMBOL = new RegExp(
  String.raw`(?:${SIGNS.map((sign) => sign.replaceAll("+", "\\+")).join("|")})(?![=+\-/]|\p{Ll}{1,40}(?![\p{L}\d:\-]))(?:(?<![ND=+\-])|(?<![ND])(?![\p{L}\d])|(?![^\s(){;$*]))`,
  "uy",
);
const UNKNOWN = /\[[^[\]{}\r\n]{0,255}\]|\(=\)|[,}\]]|[^][^\s{}()[;,]*/y;

const PATTERNS: [TokenKind, RegExp][] = [
  ["result", RESULT_MARKER],
  ["move", MOVE],
  ["unknown", ILLEGIBLE],
  ["number", NUMBER],
  ["nag", /\$\d+/y],
  ["suffix", /[!?]+/y],
  ["dots", /\.+|…/y],
  ["symbol", SYMBOL],
];

export function readWord(text: string, start: number): { kind: TokenKind; end: number } {
  const describedEnd = endOfDescribedMove(text, start);
  if (describedEnd >= 0) return { kind: "move", end: describedEnd };
  for (const [kind, pattern] of PATTERNS) {
    const end = endOfMatch(pattern, text, start);
    if (end >= 0) return { kind, end };
  }
  return { kind: "unknown", end: endOfMatch(UNKNOWN, text, start) };
}

const SAN = String.raw`(?:[KQRBN][a-h1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=[QRBN])?|O-O(?:-O(?!-))?)`;
/** A move that runs straight into the next move or number, as in e4e5. It could as well be a move from e4 to e5. */
export const UNSPACED_MOVE = new RegExp(String.raw`${SAN}(?=${SAN}|[1-9]\d{0,2}\.)`, "y");

/** Stricter than MOVE, since it has to tell moves from titles. */
const PLAIN_MOVE = String.raw`(?:(?:[\p{Lu}${FIGURINES}nrqk]р?)?[a-l]?\d?[x:@\-]?[a-l]\d{1,2}(?!\d)|[O0]-[O0])`;
const HAS_MOVE = new RegExp(String.raw`(?<![\p{L}])${PLAIN_MOVE}`, "u");
export const NUMBERED_MOVE = new RegExp(
  String.raw`(?<![\p{L}\d])\d{1,3} ?\.+\s{0,2}(?:${PLAIN_MOVE}|${DESCRIPTIVE_MOVE})`,
  "u",
);
const OPENS_WITH_MOVES = new RegExp(
  String.raw`^\(?\s*(?:\d{1,3}\s*[.…]+\s*(?:$|[{*]|--|Z0|${ICCF}\s+(?:${ICCF}|[{*]|[01]-|1/2)|\d\d?[\-x]\d|\p{Lu}@)|\d{1,3}\s*[.…)]*\s*${PLAIN_MOVE}|\d{1,3}[\s.…)]+${DESCRIPTIVE_MOVE}|` +
    String.raw`[.…]*\s*${PLAIN_MOVE}[+#!?]*(?:\s*$|\s*[{(;$*]|\s+\d|\s+${PLAIN_MOVE}))`,
  "u",
);

const lineFrom = (text: string, at: number): string =>
  text.slice(at, at + 300).split(/[\r\n]|\[\w+ "[^"\r\n]*"\]/, 1)[0];

/** Whether the rest of the line reads as moves, and not as a title or a remark. */
export function looksLikeMoves(text: string, at: number): boolean {
  const line = lineFrom(text, at);
  // The long patterns take as long to compile as five hundred games take to check, so the plain cases come first.
  if (!/[\dO]/.test(line)) return false;
  if (/^1\. ?N?[a-h][34]\b/.test(line) || OPENS_WITH_MOVES.test(line)) return true;
  if (/^\d{1,3}\./.test(line)) return HAS_MOVE.test(line);
  const words = line.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  const moveCount = words.filter((word) => HAS_MOVE.test(word)).length;
  return (
    (moveCount > 2 && moveCount >= 0.7 * words.length && !/^\p{L}{4}/u.test(line)) ||
    (moveCount > 0 && /\d[.)]/.test(line) && ENDS_WITH_MARKER.test(line))
  );
}

/** A line of words just above a game's tags is its title, even if it starts with moves. */
export function isTitle(text: string, at: number): boolean {
  const [, line = ""] = /^([^\r\n{;[]*)[\r\n]\s*\[\w+ "/.exec(text.slice(at, at + 400)) ?? [];
  return /(?<![\p{L}\d])\p{L}{5}/u.test(line) && !hasMarker(line);
}

const CHESS_IN_PROSE = [
  HAS_MOVE,
  // A square in any alphabet, a move number, descriptive notation, and moves in numbers.
  /\p{L}\d(?!\d)|[♔-♟]/u,
  /(?<![\d.\p{L}])\d{1,3} ?(?:\.+|\))\s*(?:[^\s\d]|\d{4}\s+\d{4}|\d\d?[-x]\d)/u,
  /\b(?:[PNBRQK]|Kt) ?[-x] ?(?:[PNBRQK]|Kt)/,
  /\b[1-8]{4}\s+[1-8]{4}\b/,
  // A FEN, a comment, and what is left of a tag.
  /(?:\/\w+){6}/,
  /\[\w+ ?"|"\s*\]|^\[\w+ .*\]$|\}/,
];

/** Whether a line of text could be part of a game, in a notation that is read here or not. It errs towards yes. */
export const mayBeChess = (line: string): boolean => CHESS_IN_PROSE.some((pattern) => pattern.test(line));

export const hasMarker = (line: string): boolean => /\*|1-0|0-1|1\/2/.test(line);

const MARKER = String.raw`(?:1-0|0-1|1/2-1/2|1/2-0|0-1/2|\*)`;
const ENDS_WITH_MARKER = new RegExp(String.raw`(?:^|\s)${MARKER}\s*$`);
const LONE_MARKER = new RegExp(String.raw`^${MARKER}\s*(?:$|[{;[])`);

export const isLoneMarker = (text: string, at: number): boolean => LONE_MARKER.test(lineFrom(text, at));
