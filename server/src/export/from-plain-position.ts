// Takes a position and a move from a program. A wrong shape throws a TypeError, and wrong chess an Error.
import { hasClearPosition } from "../chess/fen/fen";
import { type Move, NULL_MOVE } from "../chess/move";
import { endingOf, legalMoves } from "../chess/movegen";
import { ENGLISH, type Language } from "../chess/notation/languages";
import { moveNumberOf } from "../chess/notation/san";
import { writeUci } from "../chess/notation/uci";
import { PAWN, pieceOf, ROLE_LETTERS, ROLE_NAMES, ROLES } from "../chess/piece";
import type { Position } from "../chess/position";
import type { Variant } from "../chess/variant";
import { variantNamed } from "../chess/variants/registry";
import { isObject } from "../config/configuration";
import { explain } from "../game/explanation";
import { replayMoves } from "../game/replay";
import { firstFaultOf } from "../lint/checklist";
import { SKIPPED } from "../lint/rule";
import { fenAdjacentKings } from "../lint/rules/fen/fen-adjacent-kings";
import { fenBackRankPawn } from "../lint/rules/fen/fen-back-rank-pawn";
import { fenKingCount } from "../lint/rules/fen/fen-king-count";
import { fenOpponentInCheck } from "../lint/rules/fen/fen-opponent-in-check";
import { parseGame } from "../pgn/parser";
import { isGlyph } from "../pgn/syntax";
import { readPastedFen } from "../scene/fen-report";
import { listOf, quote } from "../text/wording";

/** A position that fails one of these has no defined moves. One that merely cannot arise in a game has. */
const RULES_OF_PLAY = [fenKingCount, fenAdjacentKings, fenOpponentInCheck, fenBackRankPawn];

function positionOfFen(text: string, variant: Variant | undefined): Position {
  const fen = readPastedFen(text, variant);
  const { position } = fen;
  if (!position || !hasClearPosition(fen))
    throw new Error(`The position cannot be read. ${firstFaultOf(fen) ?? "It is not a FEN."}`);
  for (const rule of RULES_OF_PLAY) {
    const problem = rule.checkFen(fen);
    if (problem && problem !== SKIPPED) throw new Error(`The position cannot be played. ${problem.message}`);
  }
  return position;
}

/** A position's own variant wins over `variant`. */
export function positionOfPlain(
  value: unknown,
  variant: Variant | undefined,
): { position: Position; history: string[] } {
  const { fen, variant: name, history = [] } = isObject(value) ? value : { fen: value };
  if (typeof fen !== "string") throw new TypeError('A position must be a FEN, or an object with "fen".');
  const named = typeof name === "string" ? variantNamed(name) : undefined;
  if (name !== undefined && !named) throw new TypeError("A position's \"variant\" must be a variant's name.");
  if (!Array.isArray(history) || history.some((earlier) => typeof earlier !== "string"))
    throw new TypeError('A position\'s "history" must be a list of strings.');
  return { position: positionOfFen(fen, named ?? variant), history: [...history] };
}

/** A board that always promotes to a queen names it with every move, so it counts only where a pawn promotes. */
function uciOfSquares(position: Position, from: string, to: string, promotion: unknown): string {
  const { geometry, board, turn, variant } = position;
  const role = ROLES.find((candidate) => ROLE_NAMES[candidate] === promotion);
  if (!role && (promotion ?? undefined) !== undefined)
    throw new TypeError(`"promotion" must be ${listOf(ROLE_NAMES.slice(2), "or")}.`);
  const unknown = [from, to].find((name) => !geometry.squareNamed(name));
  if (unknown !== undefined) throw unplayable(`This board has no square ${quote(unknown)}.`);
  const promotes =
    board[geometry.squareNamed(from)] === pieceOf(turn, PAWN) &&
    variant.pawns.promotes[turn][geometry.squareNamed(to)];
  const letter = role && promotes ? ROLE_LETTERS[role].toLowerCase() : "";
  return from + (geometry.hasNumberedCells ? "-" : "") + to + letter;
}

const unplayable = (reason: string): Error => new Error(`The move cannot be played. ${reason}`);

/** It is read as a game of one move, so it may be written in any way that a file may, and fails for the same reason. */
function moveOfWord(position: Position, word: string, language: Language): Move {
  const ending = endingOf(position);
  if (ending) throw unplayable(`The game has ended in ${ending.cause}.`);
  // In a file, b1d2 may be a bishop's move in small letters.
  const exact = legalMoves(position).find((move) => writeUci(position, move) === word);
  if (exact) return exact;
  const { text, mainLine, moves, tokens } = parseGame(`[Event "?"]\n\n${moveNumberOf(position)} ${word}`);
  const others = tokens.filter((token) => token.start >= text.length - word.length && !isGlyph(token));
  if (moves.length !== 1 || others.length !== 1) throw unplayable(`${quote(word)} is not one move.`);
  const replay = replayMoves(text, mainLine, 1, position, language);
  if (replay.failures.length > 0) throw unplayable(explain(replay, replay.failures[0]).text);
  if (replay.moves[0] === NULL_MOVE) throw unplayable("A player cannot pass.");
  return replay.moves[0];
}

/** `language` is that of a string. The `san` of a move is English. */
export function moveOfPlain(position: Position, value: unknown, language = ENGLISH): Move {
  if (typeof value === "string") return moveOfWord(position, value.trim(), language);
  const { san, uci, from, to, promotion } = isObject(value) ? value : ({} as Record<string, unknown>);
  const hasSquares = typeof from === "string" && typeof to === "string";
  const word = san ?? uci ?? (hasSquares ? uciOfSquares(position, from, to, promotion) : undefined);
  if (typeof word !== "string")
    throw new TypeError('A move must be a string, or an object with "san", "uci", or "from" and "to".');
  return moveOfWord(position, word, ENGLISH);
}
