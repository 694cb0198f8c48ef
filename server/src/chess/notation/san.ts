import { isDigit } from "../../text/scan";
import { type Geometry, NO_SQUARE } from "../geometry";
import { CASTLING, DROP, fromOf, kindOf, type Move, newRoleOf, NULL_MOVE, toOf } from "../move";
import { endingOf } from "../movegen";
import { EMPTY, NO_ROLE, PAWN, ROLE_LETTERS, roleOf, ROLES, WHITE } from "../piece";
import type { Position } from "../position";
import { WINS } from "../variant";
import { ENGLISH, inLanguage } from "./languages";
import { AMBIGUOUS, ANY, type CheckSign, findMove, WrittenMove } from "./written-move";

const ROLE_OF_CODE = new Uint8Array(128);
for (const role of ROLES) if (role !== PAWN) ROLE_OF_CODE[ROLE_LETTERS.charCodeAt(role)] = role;

const PLUS = 0x2b;
const HASH = 0x23;
const EQUALS = 0x3d;
const TIMES = 0x78;
const ZERO = 0x30;
const roleAt = (text: string, at: number): number => ROLE_OF_CODE[text.charCodeAt(at) & 127];

function readWithoutSquare(word: string, written: WrittenMove): WrittenMove | undefined {
  if (word === "O-O" || word === "O-O-O") written.castling = word;
  else if (word === "--" || word === "Z0") written.isNull = true;
  else return undefined;
  return written;
}

/** Reads standard SAN, from its end. This is the hot path: dialects.ts reads every other spelling. */
export function readSan(
  geometry: Geometry,
  text: string,
  start: number,
  end: number,
): WrittenMove | undefined {
  const written = new WrittenMove();
  let at = end - 1;
  let code = text.charCodeAt(at);
  if (code === PLUS || code === HASH) {
    written.checkSign = code === PLUS ? "+" : "#";
    code = text.charCodeAt(--at);
  }
  const coreEnd = at + 1;
  if (!isDigit(code)) {
    if (at < start + 3 || text.charCodeAt(at - 1) !== EQUALS)
      return readWithoutSquare(text.slice(start, coreEnd), written);
    written.promotion = code < 128 ? roleAt(text, at) : NO_ROLE;
    code = text.charCodeAt((at -= 2));
    if (written.promotion === NO_ROLE || !isDigit(code)) return undefined;
  }
  let rank = code - ZERO;
  if (at <= start) return undefined;
  code = text.charCodeAt(--at);
  if (isDigit(code) && code !== ZERO && at > start) {
    rank += 10 * (code - ZERO);
    code = text.charCodeAt(--at);
  }
  written.to = code < 128 ? geometry.squareAt(geometry.fileOfLetter[code], rank - 1) : NO_SQUARE;
  if (written.to === NO_SQUARE) return readWithoutSquare(text.slice(start, coreEnd), written);
  if (at > start && text.charCodeAt(at - 1) === TIMES) {
    written.captures = true;
    at--;
  }
  return readOrigin(geometry, text, start, at, written) ? written : undefined;
}

function readOrigin(
  geometry: Geometry,
  text: string,
  start: number,
  end: number,
  written: WrittenMove,
): boolean {
  let at = start;
  if (at < end && text.charCodeAt(at) < 128 && roleAt(text, at) !== NO_ROLE)
    written.role = roleAt(text, at++);
  if (at < end && text.charCodeAt(at) < 128) {
    written.fromFile = geometry.fileOfLetter[text.charCodeAt(at)];
    if (written.fromFile !== ANY) at++;
  }
  if (written.role === PAWN) return at === end && written.captures === (written.fromFile !== ANY);
  let rank = 0;
  for (; at < end && isDigit(text.charCodeAt(at)); at++) {
    rank = 10 * rank + text.charCodeAt(at) - ZERO;
    if (rank === 0 || rank > geometry.rankCount) return false;
  }
  written.fromRank = rank - 1;
  return at === end;
}

/** As little of a move's origin as tells it from the other legal moves. */
export function disambiguation(position: Position, move: Move): string {
  const { geometry } = position;
  const from = fromOf(move);
  const written = new WrittenMove();
  written.role = roleOf(position.board[from]);
  written.to = toOf(move);
  written.promotion = newRoleOf(move);
  written.captures = position.capturedBy(move) !== EMPTY;
  const rivals: Move[] = [];
  findMove(position, written, rivals);
  const others = rivals.map(fromOf).filter((square) => square !== from);
  const isPawnCapture = written.role === PAWN && written.captures;
  if (others.length === 0 && !isPawnCapture) return "";
  if (others.every((square) => geometry.fileOf[square] !== geometry.fileOf[from]))
    return geometry.files[geometry.fileOf[from]];
  const rankSuffices = others.every((square) => geometry.rankOf[square] !== geometry.rankOf[from]);
  return rankSuffices && written.role !== PAWN ? String(geometry.rankOf[from] + 1) : geometry.nameOf(from);
}

/** Whether a piece's move names as much of its origin as SAN does. It is quick for a file alone. */
export function isExactOrigin(position: Position, written: WrittenMove, move: Move): boolean {
  if (written.fromRank !== ANY) {
    const file = position.geometry.files[written.fromFile] ?? "";
    return disambiguation(position, move) === `${file}${written.fromRank + 1}`;
  }
  const anyOrigin = new WrittenMove();
  anyOrigin.role = written.role;
  anyOrigin.to = toOf(move);
  return findMove(position, anyOrigin) === AMBIGUOUS;
}

/** Whether a word without its check sign is the usual way to write a move, other than in plain SAN. */
export function isUsualSpelling(position: Position, move: Move, word: string): boolean {
  const bare = writeBareSan(position, move);
  // The books on hexagonal chess castle with zeros.
  const castlesWithZeros = position.geometry.shape !== "square" && kindOf(move) === CASTLING;
  return (
    word === bare ||
    (bare.startsWith("P@") && `P${word}` === bare) ||
    (castlesWithZeros && word === bare.replaceAll("O", "0"))
  );
}

/** SAN without the sign for check or mate. */
export function writeBareSan(position: Position, move: Move): string {
  if (move === NULL_MOVE) return "--";
  if (kindOf(move) === CASTLING) return position.castlingOf(move).name;
  const { geometry } = position;
  if (kindOf(move) === DROP) return `${ROLE_LETTERS[newRoleOf(move)]}@${geometry.nameOf(toOf(move))}`;
  const role = roleOf(position.board[fromOf(move)]);
  const isNumbered = geometry.hasNumberedCells;
  return (
    (isNumbered
      ? geometry.nameOf(fromOf(move))
      : (role === PAWN ? "" : ROLE_LETTERS[role]) + disambiguation(position, move)) +
    (position.capturedBy(move) !== EMPTY ? "x" : isNumbered ? "-" : "") +
    geometry.nameOf(toOf(move)) +
    (newRoleOf(move) === NO_ROLE ? "" : `=${ROLE_LETTERS[newRoleOf(move)]}`)
  );
}

/** The sign that belongs on the move that led to this position. */
export function checkSignOf(position: Position): CheckSign {
  if (!position.inCheck && !position.variant.ending) return "";
  const result = endingOf(position)?.result;
  return WINS.some((win) => win === result) ? "#" : position.inCheck ? "+" : "";
}

export function writeSan(position: Position, move: Move, language = ENGLISH): string {
  const san = writeBareSan(position, move) + checkSignOf(position.after(move));
  return language === ENGLISH ? san : inLanguage(san, language);
}

/** "12." before White's move, "12..." before Black's. */
export function moveNumberOf({ moveNumber, turn }: Pick<Position, "moveNumber" | "turn">): string {
  return `${moveNumber}${turn === WHITE ? "." : "..."}`;
}
