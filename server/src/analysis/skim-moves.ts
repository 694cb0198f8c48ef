// Reads movetext as programs write it, straight from its characters, and plays it on a QuickBoard.
import { CHECKS, MATES, NOT_SAN, type PackedSan, packSan } from "../chess/packed-san";
import type { Position } from "../chess/position";
import { QuickBoard } from "../chess/quick-board";
import { WINS } from "../chess/variant";
import { HIGHEST_NAG } from "../pgn/glyphs";
import { endOfPlainComment } from "../pgn/lexer";
import { LIMITS } from "../pgn/limits";
import { STANDARD_RESULTS } from "../pgn/results";
import type { Gap, Token } from "../pgn/syntax";

const DOT = 0x2e;
const ZERO = 0x30;
const DEEPEST = 32;

/** What a character starts. Each character of SAN is a kind of its own, so six of them make a small integer. */
const enum Kind {
  Other = 0,
  LastOfSan = 31,
  Blank,
  Comment,
  Open,
  Close,
  Nag,
  Suffix,
}
const KINDS = new Uint8Array(1 << 16);
const setKind = (characters: string, kind: (index: number) => number): void =>
  [...characters].forEach((character, index) => (KINDS[character.charCodeAt(0)] = kind(index)));
setKind("0123456789abcdefghKQRBNx+#=O-", (index) => index + 1);
setKind(" \t\r\n", () => Kind.Blank);
setKind("{()$!", (index) => Kind.Comment + index);
setKind("?", () => Kind.Suffix);

const isDigit = (code: number): boolean => (code - ZERO) >>> 0 <= 9;

/** Games use few distinct words, so each is read once. A word pushes out an earlier one in its slot. */
const SLOT_BITS = 14;
const keysAndWords = new Int32Array(2 << SLOT_BITS);

function packCached(text: string, start: number, end: number, key: number): PackedSan {
  if (end - start > 6) return packSan(text, start, end);
  const slot = (Math.imul(key, 0x61c88647) >>> (32 - SLOT_BITS)) << 1;
  if (keysAndWords[slot] !== key) {
    keysAndWords[slot] = key;
    keysAndWords[slot + 1] = packSan(text, start, end);
  }
  return keysAndWords[slot + 1];
}

/** By depth: the board of each open line, and its last move, which is not played until a variation cannot follow. */
const boards = Array.from({ length: DEEPEST + 1 }, () => new QuickBoard());
const lastMoves = new Int32Array(DEEPEST);
let lastStart: { position?: Position; board?: QuickBoard } = {};

/** A sign that is written must be true. One that is left out is a flaw only where signs are required. */
const fits = (isWritten: boolean, isTrue: boolean, needsSigns: boolean): boolean =>
  isWritten === isTrue || (isTrue && !needsSigns);

const play = (board: QuickBoard, san: PackedSan, needsSigns: boolean): boolean =>
  board.play(san) && fits((san & CHECKS) !== 0, board.inCheck, needsSigns);

/** Whether the last move of a line mates, or undefined if it is flawed. A check that is answered was no mate. */
function playLast(board: QuickBoard, san: PackedSan, needsSigns: boolean): boolean | undefined {
  const isMate = san !== NOT_SAN && play(board, san, needsSigns) ? board.isMate() : undefined;
  return isMate !== undefined && fits((san & MATES) !== 0, isMate, needsSigns) ? isMate : undefined;
}

/** The start of the result that ends flawless movetext, or -1. `boards[0]` is then at the end of the main line. */
function playToResult(text: string, from: number, comments: Token[], needsSigns: boolean): number {
  // The last character is never read as part of a word, so no loop reads past the end.
  const last = text.length - 1;
  let board = boards[0];
  let depth = 0;
  let move = NOT_SAN;
  let moveCount = 0;
  let at = from;
  while (at < last) {
    const start = at;
    let code = text.charCodeAt(at);
    let kind: Kind = KINDS[code];
    if (kind === Kind.Blank) at++;
    else if (isDigit(code)) {
      let number = 0;
      for (; isDigit(code) && at < last && number < 1e6; code = text.charCodeAt(++at))
        number = 10 * number + code - ZERO;
      if (code !== DOT) {
        at = start;
        break;
      }
      if (number !== (board.ply + (move === NOT_SAN ? 0 : 1)) >> 1 || text.charCodeAt(start) === ZERO)
        return -1;
      while (code === DOT && at < last) code = text.charCodeAt(++at);
      if (at - start > 16) return -1;
    } else if (kind <= Kind.LastOfSan) {
      if (kind === Kind.Other) break;
      let key = 0;
      for (; (kind - 1) >>> 0 < Kind.LastOfSan && at < last; kind = KINDS[text.charCodeAt(++at)])
        key = (key << 5) | kind;
      if (move !== NOT_SAN && ((move & MATES) !== 0 || !play(board, move, needsSigns))) return -1;
      move = packCached(text, start, at, key);
      if (move === NOT_SAN || ++moveCount === LIMITS.lineLength) return -1;
      if (kind === Kind.Blank) at++;
    } else if (kind === Kind.Comment) {
      at = endOfPlainComment(text, start);
      if (at < 0) return -1;
      comments.push({ kind: "comment", start, end: at });
    } else if (kind === Kind.Open) {
      if (move === NOT_SAN || depth === DEEPEST) return -1;
      lastMoves[depth] = move;
      boards[++depth].copy(board);
      board = boards[depth];
      move = NOT_SAN;
      at++;
    } else if (kind === Kind.Close) {
      if (depth === 0 || playLast(board, move, needsSigns) === undefined) return -1;
      board = boards[--depth];
      move = lastMoves[depth];
      at++;
    } else {
      at = kind === Kind.Nag ? endOfNag(text, start) : endOfSuffix(text, start);
      if (at < 0) return -1;
    }
  }
  const isMate = depth === 0 ? playLast(board, move, needsSigns) : undefined;
  return isMate !== undefined && isResultAt(text, at, isMate ? [WINS[~board.ply & 1], "*"] : STANDARD_RESULTS)
    ? at
    : -1;
}

const isResultAt = (text: string, at: number, results: readonly string[]): boolean =>
  results.some((result) => text.startsWith(result, at));

function endOfNag(text: string, start: number): number {
  let at = start + 1;
  let nag = 0;
  for (; at < text.length && isDigit(text.charCodeAt(at)); at++) nag = 10 * nag + text.charCodeAt(at) - ZERO;
  return at > start + 1 && at - start <= 4 && nag <= HIGHEST_NAG ? at : -1;
}

function endOfSuffix(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && KINDS[text.charCodeAt(at)] === Kind.Suffix) at++;
  return at - start <= 2 ? at : -1;
}

/**
 * Proves that the movetext from an offset up to a result is legal, well numbered and exactly SAN in all its
 * variations, and that the board does not contradict the result.
 */
export function skimMoves(text: string, from: number, start: Position, needsSigns: boolean): Gap | undefined {
  if (lastStart.position !== start) lastStart = { position: start, board: QuickBoard.of(start) };
  if (!lastStart.board || text.length > LIMITS.gameLength) return undefined;
  boards[0].copy(lastStart.board);
  const comments: Token[] = [];
  const end = playToResult(text, from, comments, needsSigns);
  return end < 0 ? undefined : { start: from, end, comments, plyCount: boards[0].ply - start.ply };
}
