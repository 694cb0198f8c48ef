import type { Field } from "./fen-text";
import type { Square } from "./geometry";
import { EMPTY, letterOf, pieceOfLetter } from "./piece";
import type { Position } from "./position";

export interface FenRank extends Field {
  /** How many squares it accounts for. */
  length: number;
  /** Digits side by side, where one number was due. */
  splitRuns: Field[];
  hasStrangeLetter: boolean;
}

/** The first field of a FEN, taken apart. */
export interface FenBoard {
  ranks: FenRank[];
  strangeLetters: Field[];
  /** Where in the text each piece is written. */
  offsets: Map<Square, number>;
  /** Whether every square is accounted for. */
  isWhole: boolean;
}

export const digitSum = (digits: string): number =>
  [...digits].reduce((sum, digit) => sum + Number(digit), 0);

/** Puts the field's pieces on the position's board. */
export function readFenBoard(position: Position, field: Field): FenBoard {
  const { rows } = position.geometry;
  const longest = Math.max(...rows.map((row) => row.length));
  const pattern = longest > 9 ? /[1-9]\d*|[^]/gu : new RegExp(`[1-${longest}]+|[^]`, "gu");
  const board: FenBoard = { ranks: [], strangeLetters: [], offsets: new Map(), isWhole: false };
  let start = field.start;
  for (const text of field.text.split("/")) {
    const row = rows[board.ranks.length] ?? [];
    const rank: FenRank = {
      start,
      end: start + text.length,
      text,
      length: 0,
      splitRuns: [],
      hasStrangeLetter: false,
    };
    for (const { 0: part, index } of text.matchAll(pattern)) {
      const place = { start: start + index, end: start + index + part.length, text: part };
      const piece = pieceOfLetter(part);
      if (piece !== EMPTY) {
        const square = row[rank.length++];
        if (square === undefined) continue;
        position.board[square] = piece;
        board.offsets.set(square, place.start);
      } else if (!/^[1-9]/.test(part) || (part.length === 1 && Number(part) > longest)) {
        board.strangeLetters.push(place);
        rank.hasStrangeLetter = true;
      } else if (part.length === 1 || (longest > 9 && Number(part) <= longest)) {
        rank.length += Number(part);
      } else {
        rank.length += digitSum(part);
        rank.splitRuns.push(place);
      }
    }
    board.ranks.push(rank);
    start = rank.end + 1;
  }
  board.isWhole =
    board.strangeLetters.length === 0 &&
    board.ranks.length === rows.length &&
    board.ranks.every((rank, index) => rank.length === rows[index].length);
  return board;
}

export function writeFenBoard({ board, geometry }: Position): string {
  return geometry.rows
    .map((row) => row.map((square) => (board[square] === EMPTY ? "." : letterOf(board[square]))).join(""))
    .join("/")
    .replace(/\.+/g, (run) => String(run.length));
}
