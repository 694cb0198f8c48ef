// Proves that a FEN of standard chess passes every row of the checklist, and sets it up as the scan's start board.
import {
  BISHOP,
  BLACK,
  type Color,
  COLORS,
  EMPTY,
  KING,
  KNIGHT,
  OFF_BOARD,
  PAWN,
  pieceOf,
  pieceOfLetter,
  QUEEN,
  type Role,
  roleOf,
  ROOK,
  WHITE,
} from "../chess/piece";
import type { Scan } from "./module";
import { setUpPieces } from "./start";

/** The fields as programs write them. A pawn's leap sets the clock to 0. */
const FEN =
  /[1-8pnbrqkPNBRQK/]{17,71} ([wb]) (-|(?=\w)K?Q?k?q?) (?:-|([a-h][36])(?! (?!0 )\d))( \d{1,6} [1-9]\d{0,5})?/y;
const SLASH = 0x2f;
const ZERO = 0x30;

const PIECES = Uint8Array.from({ length: 128 }, (_, code) => pieceOfLetter(String.fromCharCode(code)));

/** By piece, then by the shade of its square. */
const counts = new Uint8Array(2 * OFF_BOARD);

/** Fills `pieces` and `counts`. False unless there are eight whole ranks, with no pawn on the outer ones. */
function readBoard(text: string, from: number, pieces: Uint8Array): boolean {
  pieces.fill(EMPTY);
  counts.fill(0);
  let at = from;
  for (let rank = 7; rank >= 0; rank--) {
    let file = 0;
    let followsDigit = false;
    for (let code = text.charCodeAt(at++); code > SLASH; code = text.charCodeAt(at++)) {
      const piece = PIECES[code];
      if (file > 7 || (piece === EMPTY ? followsDigit : roleOf(piece) === PAWN && rank % 7 === 0))
        return false;
      followsDigit = piece === EMPTY;
      if (followsDigit) file += code - ZERO;
      else {
        counts[2 * piece + ((rank + file) & 1)]++;
        pieces[8 * rank + file++] = piece;
      }
    }
    if (file !== 8 || (text.charCodeAt(at - 1) === SLASH) !== rank > 0) return false;
  }
  return true;
}

const countOn = (color: Color, role: Role, shade: number): number => counts[2 * pieceOf(color, role) + shade];
const countOf = (color: Color, role: Role): number => countOn(color, role, 0) + countOn(color, role, 1);
const beyond = (most: number, count: number): number => Math.max(0, count - most);

/** One king, and a pawn gone for each extra piece. */
function hasPossibleMen(color: Color): boolean {
  const promoted =
    beyond(2, countOf(color, KNIGHT)) +
    beyond(1, countOn(color, BISHOP, 0)) +
    beyond(1, countOn(color, BISHOP, 1)) +
    beyond(2, countOf(color, ROOK)) +
    beyond(1, countOf(color, QUEEN));
  return countOf(color, KING) === 1 && countOf(color, PAWN) + promoted <= 8;
}

const KING_FILE = 4;

/** A bit for the file of each rook that may castle, or -1 if the king is not at home for it. */
function rookFilesByLetters(castling: string, color: Color, pieces: Uint8Array): number {
  const files = (castling.includes("Kk"[color]) ? 1 << 7 : 0) | (castling.includes("Qq"[color]) ? 1 : 0);
  return files === 0 || pieces[56 * color + KING_FILE] === pieceOf(color, KING) ? files : -1;
}

/** The end of the FEN at an offset, if it is flawless. A double check is left to the checklist. */
export function scanFen(
  scan: Scan,
  text: string,
  from: number,
): { end: number; hasCounters: boolean } | undefined {
  FEN.lastIndex = from;
  const fields = FEN.exec(text);
  const { pieces } = scan;
  if (!fields || !readBoard(text, from, pieces) || !COLORS.every(hasPossibleMen)) return undefined;
  const { 1: turn, 2: castling, 3: square, 4: counters } = fields;
  const rooks = [rookFilesByLetters(castling, WHITE, pieces), rookFilesByLetters(castling, BLACK, pieces)];
  if (rooks.includes(-1)) return undefined;
  const leapingPawn = square ? (square[1] === "3" ? 24 : 32) + "abcdefgh".indexOf(square[0]) : -1;
  const checkers = setUpPieces(scan, turn === "w" ? WHITE : BLACK, rooks, leapingPawn);
  return checkers === 0 || checkers === 1
    ? { end: FEN.lastIndex, hasCounters: counters !== undefined }
    : undefined;
}
