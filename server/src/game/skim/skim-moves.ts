// Reads movetext as programs write it, straight from its characters, and plays it on a QuickBoard.
import { COLORS } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { DRAW, WINS } from "../../chess/variant";
import { HIGHEST_NAG } from "../../pgn/annotations/glyphs";
import { endOfPlainComment } from "../../pgn/lexer";
import { LIMITS } from "../../pgn/limits";
import { STANDARD_RESULTS } from "../../pgn/results";
import type { Token } from "../../pgn/syntax";
import { isDigit } from "../../text/scan";
import type { PositionList } from "../position-list";
import { Forks } from "./forks";
import { CHECKS, fits, MATES, NOT_SAN, type PackedSan, packSan, roleIn } from "./packed-san";
import { QuickBoard } from "./quick-board";

const DOT = 0x2e;
const ZERO = 0x30;
/** Far beyond real use. Past them, the full analysis knows what to say. */
const DEEPEST = 32;
const LONGEST_NUMBER = 9;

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
function setKind(characters: string, kind: Kind): void {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}
[..."0123456789abcdefghKQRBNx+#=O-"].forEach((character, index) => setKind(character, index + 1));
setKind(" \t\r\n", Kind.Blank);
setKind("{", Kind.Comment);
setKind("(", Kind.Open);
setKind(")", Kind.Close);
setKind("$", Kind.Nag);
setKind("!?", Kind.Suffix);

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
/** By depth again, for a list of positions: the index of the board's, and where the last move is written. */
const parents = new Int32Array(DEEPEST + 1);
const moveStarts = new Int32Array(DEEPEST + 1);
const moveEnds = new Int32Array(DEEPEST + 1);
/** The main line of the last game that was skimmed, as short codes. */
export const mainLine = new Uint16Array(LIMITS.lineLength);
const forks = new Forks();
/** Below this many men, moves are only counted. */
let fewestMen = 0;
/** A bit for each role that has moved. */
let roles = 0;
let lastStart: { position?: Position; board?: QuickBoard } = {};

function play(board: QuickBoard, san: PackedSan, needsSigns: boolean): boolean {
  if (board.menCount >= fewestMen)
    return board.play(san) && fits((san & CHECKS) !== 0, board.inCheck, needsSigns);
  board.ply++;
  return true;
}

/** How a line ends, if that is proven. A check that is answered was no mate, so only its last move needs the slow test. */
function playLast(board: QuickBoard, san: PackedSan, needsSigns: boolean): ReturnType<QuickBoard["ending"]> {
  if (san === NOT_SAN || !play(board, san, needsSigns)) return undefined;
  if (board.menCount < fewestMen) return "none";
  const ending = board.ending();
  return fits((san & MATES) !== 0, ending === "checkmate", needsSigns) ? ending : undefined;
}

interface SkimOptions {
  /** Otherwise + and # may be left out. */
  needsSigns: boolean;
  /** Gets the comments that are passed. */
  comments: Token[];
  /** Holds the start position, and gets the others. */
  list: PositionList | undefined;
  /** The skim gives up once the list has this many moves of the main line. */
  mostPlies: number;
}

function addPosition(list: PositionList, depth: number): number {
  if (boards[depth].menCount < fewestMen) return parents[depth];
  return (parents[depth] = list.add(
    boards[depth].key(),
    parents[depth],
    moveStarts[depth],
    moveEnds[depth],
    depth === 0,
  ));
}

/** The start of the result that ends flawless movetext, or -1. `boards[0]` is then at the end of the main line. */
function playToResult(text: string, from: number, options: SkimOptions): number {
  const { needsSigns, comments, list, mostPlies } = options;
  // The last character is never read as part of a word, so no loop reads past the end.
  const last = text.length - 1;
  let board = boards[0];
  let depth = 0;
  let move = NOT_SAN;
  const lastPly = board.ply + LIMITS.lineLength - 1;
  let plyCount = 0;
  let at = from;
  while (at < last) {
    const start = at;
    let code = text.charCodeAt(at);
    let kind: Kind = KINDS[code];
    if (kind === Kind.Blank) at++;
    else if (isDigit(code)) {
      let number = 0;
      for (; isDigit(code) && at < last && at - start < LONGEST_NUMBER; code = text.charCodeAt(++at))
        number = 10 * number + code - ZERO;
      if (code !== DOT) {
        at = start;
        break;
      }
      if (number !== (board.ply + (move === NOT_SAN ? 0 : 1)) >> 1 || text.charCodeAt(start) === ZERO)
        return -1;
      while (code === DOT && at < last) code = text.charCodeAt(++at);
      if (at - start > LONGEST_NUMBER) return -1;
    } else if (kind <= Kind.LastOfSan) {
      if (kind === Kind.Other) break;
      let key = 0;
      for (; (kind - 1) >>> 0 < Kind.LastOfSan && at < last; kind = KINDS[text.charCodeAt(++at)])
        key = (key << 5) | kind;
      if (move !== NOT_SAN) {
        if ((move & MATES) !== 0 || !play(board, move, needsSigns)) return -1;
        if (depth === 0) mainLine[plyCount++] = board.lastMove;
      }
      if (list !== undefined) {
        if (move !== NOT_SAN && list.plyOf(addPosition(list, depth)) >= mostPlies && depth === 0) return -1;
        moveStarts[depth] = start;
        moveEnds[depth] = at;
      }
      const startsVariation = move === NOT_SAN && depth > 0;
      move = packCached(text, start, at, key);
      if (startsVariation && !forks.add(depth, move)) return -1;
      if (move === NOT_SAN || board.ply === lastPly) return -1;
      roles |= 1 << roleIn(move);
      if (kind === Kind.Blank) at++;
    } else if (kind === Kind.Comment) {
      at = endOfPlainComment(text, start);
      if (at < 0) return -1;
      comments.push({ kind: "comment", start, end: at });
    } else if (kind === Kind.Open) {
      if (move === NOT_SAN || depth === DEEPEST) return -1;
      lastMoves[depth] = move;
      forks.open(depth, board.ply, move);
      boards[++depth].copy(board);
      board = boards[depth];
      parents[depth] = parents[depth - 1];
      move = NOT_SAN;
      at++;
    } else if (kind === Kind.Close) {
      if (depth === 0 || playLast(board, move, needsSigns) === undefined) return -1;
      if (list !== undefined) addPosition(list, depth);
      board = boards[--depth];
      move = lastMoves[depth];
      at++;
    } else {
      at = kind === Kind.Nag ? endOfNag(text, start) : endOfSuffix(text, start);
      if (at < 0) return -1;
    }
  }
  if (forks.firstRepeat < board.ply) return -1;
  if (at === from) return isResultAt(text, at, STANDARD_RESULTS) ? at : -1;
  const ending = depth === 0 ? playLast(board, move, needsSigns) : undefined;
  if (ending === undefined) return -1;
  mainLine[plyCount] = board.lastMove;
  if (list !== undefined) addPosition(list, 0);
  else if (ending === "none" && isUnlikelyWin(board, text, at)) return -1;
  const decided = ending === "checkmate" ? WINS[~board.ply & 1] : DRAW;
  return isResultAt(text, at, ending === "none" ? STANDARD_RESULTS : [decided, "*"]) ? at : -1;
}

/** Only the full analysis says whether a lone knight or some bishops can mate. */
const isUnlikelyWin = (board: QuickBoard, text: string, at: number): boolean =>
  COLORS.some((color) => text.startsWith(WINS[color], at) && !board.hasMatingMen(color));

const isResultAt = (text: string, at: number, results: readonly string[]): boolean =>
  results.some((result) => text.startsWith(result, at));

function endOfNag(text: string, start: number): number {
  let at = start + 1;
  let nag = 0;
  for (; at < text.length && isDigit(text.charCodeAt(at)); at++) nag = 10 * nag + text.charCodeAt(at) - ZERO;
  return at > start + 1 && at - start <= LONGEST_NUMBER && nag <= HIGHEST_NAG ? at : -1;
}

function endOfSuffix(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && KINDS[text.charCodeAt(at)] === Kind.Suffix) at++;
  // The ? of ?f6 may stand for a letter.
  const touchesMove = at < text.length && text.charCodeAt(at) >= 0x61 && text.charCodeAt(at) <= 0x78;
  return at - start <= "!?".length && !touchesMove ? at : -1;
}

/**
 * Proves that the movetext from an offset up to a result is legal, well numbered and exactly SAN in all its
 * variations, that none of those is a duplicate, and that the board does not contradict the result.
 */
export function skimMoves(
  text: string,
  from: number,
  start: Position,
  options: SkimOptions,
): { end: number; plyCount: number; roles: number } | undefined {
  if (lastStart.position !== start) lastStart = { position: start, board: QuickBoard.of(start) };
  if (!lastStart.board || text.length > LIMITS.gameLength) return undefined;
  boards[0].copy(lastStart.board);
  parents[0] = 0;
  fewestMen = options.list?.fewestMen ?? 0;
  roles = 0;
  forks.reset();
  const end = playToResult(text, from, options);
  return end < 0 ? undefined : { end, plyCount: boards[0].ply - start.ply, roles };
}
