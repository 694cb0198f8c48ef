import type { Square } from "../geometry";
import { COLORS, EMPTY, KING, letterOf, PAWN, pieceOf, pieceOfLetter, roleOf, ROLES } from "../piece";
import { Position } from "../position";
import type { Field } from "./fields";

interface FenRank extends Field {
  /** How many squares it accounts for. */
  length: number;
  /** Digits side by side, where one number was due. */
  splitRuns: Field[];
  hasStrangeLetter: boolean;
}

type Rows = readonly (readonly Square[])[];

/** The first field of a FEN, taken apart. */
export interface FenBoard {
  ranks: FenRank[];
  /** The squares that those stand for. */
  rows: Rows;
  strangeLetters: Field[];
  /** Where in the text each piece is written. */
  offsets: Map<Square, number>;
  /** Whether every square is accounted for. */
  isWhole: boolean;
  /** Says how the field was read, where it could have been read in another way. */
  note?: string;
}

export const digitSum = (digits: string): number =>
  [...digits].reduce((sum, digit) => sum + Number(digit), 0);

function readRows(position: Position, field: Field, rows: Rows): FenBoard {
  const longest = Math.max(...rows.map((row) => row.length));
  const pattern = new RegExp(
    `${longest > 9 ? "[1-9]\\d*" : `[1-${longest}]+`}|${position.marks ? "[a-zA-Z]~|" : ""}[^]`,
    "gu",
  );
  const board: FenBoard = { ranks: [], rows, strangeLetters: [], offsets: new Map(), isWhole: false };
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
      const piece = pieceOfLetter(part[0]);
      if (piece !== EMPTY) {
        const square = row[rank.length++];
        if (square === undefined) continue;
        position.board[square] = piece;
        if (position.marks) position.marks[square] = part.length - 1;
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
    board.strangeLetters.length === 0 && board.ranks.length === rows.length && fitOf(board) === rows.length;
  return board;
}

const fitOf = ({ ranks, rows }: FenBoard): number =>
  ranks.filter((rank, index) => rank.length === rows[index]?.length).length;

/** Whether no pawn stands where it would have promoted. */
function hasPawnsInPlace(position: Position): boolean {
  return COLORS.every((color) =>
    position.squaresOf(color, PAWN).every((square) => !position.variant.pawns.promotes[color][square]),
  );
}

/** Two dialects list the files, one upwards and one downwards. Only the second writes a castling field. */
function chooseRows(
  { variant, geometry }: Position,
  field: Field,
  hasExtraField: boolean,
): Pick<FenBoard, "rows" | "note"> {
  const upwards = [...geometry.files].map((_, file) =>
    geometry.squares.filter((square) => geometry.fileOf[square] === file),
  );
  const trials = [geometry.rows, upwards, upwards.map((file) => file.toReversed())].map((rows) => {
    const trial = new Position(variant);
    return { rows, fit: fitOf(readRows(trial, field, rows)), isSound: hasPawnsInPlace(trial) };
  });
  const [ranks, up, down] = trials;
  if (ranks.fit >= up.fit) return { rows: ranks.rows };
  if (up.isSound !== down.isSound) return { rows: (up.isSound ? up : down).rows };
  return {
    rows: (hasExtraField ? down : up).rows,
    note: `read file by file, from the ${hasExtraField ? "top down" : "bottom up"}`,
  };
}

/** Pockets follow the board in brackets, or as one more rank. */
function readPockets(
  { pockets, geometry, variant }: Position,
  field: Field,
): { rest: Field; strangeLetters: Field[] } {
  const asRank =
    field.text.split("/").length === geometry.rankCount + 1 ? /\/([^/\d]*)$/.exec(field.text) : null;
  const match = /\[([^[\]]*)\]$/.exec(field.text) ?? asRank;
  if (!pockets || !match) return { rest: field, strangeLetters: [] };
  const strangeLetters = match[1].split("").flatMap((text, index) => {
    const piece = pieceOfLetter(text);
    const start = field.start + match.index + 1 + index;
    if (piece === EMPTY || (roleOf(piece) === KING && variant.limits.sharesMaterial))
      return match[1] === "-" ? [] : { start, end: start + 1, text };
    pockets[piece] = Math.min(255, pockets[piece] + 1);
    return [];
  });
  return {
    rest: { start: field.start, end: field.start + match.index, text: field.text.slice(0, match.index) },
    strangeLetters,
  };
}

/** Puts the field's pieces on the position's board. */
export function readFenBoard(position: Position, field: Field, hasExtraField: boolean): FenBoard {
  const { rest, strangeLetters } = readPockets(position, field);
  const { rows, note } = position.variant.mayListFiles
    ? chooseRows(position, rest, hasExtraField)
    : { rows: position.geometry.rows };
  const board = readRows(position, rest, rows);
  return {
    ...board,
    note,
    strangeLetters: [...board.strangeLetters, ...strangeLetters],
    isWhole: board.isWhole && strangeLetters.length === 0,
  };
}

export function writeFenBoard({ board, geometry, marks, pockets }: Position): string {
  const letterOn = (square: Square): string =>
    board[square] === EMPTY ? "." : letterOf(board[square]) + (marks?.[square] ? "~" : "");
  const ranks = geometry.rows
    .map((row) => row.map(letterOn).join(""))
    .join("/")
    .replace(/\.+/g, (run) => String(run.length));
  if (!pockets) return ranks;
  const pieces = COLORS.flatMap((color) => ROLES.toReversed().map((role) => pieceOf(color, role)));
  return `${ranks}[${pieces.map((piece) => letterOf(piece).repeat(pockets[piece])).join("")}]`;
}
