// What a word means that is typed at the board.
import { whyIllegal } from "../../chess/illegal/why-illegal";
import { type Move, NO_MOVE } from "../../chess/move";
import { endingOf } from "../../chess/movegen";
import { pieceLettersOf, readDialect } from "../../chess/notation/dialects";
import { ENGLISH, inLanguage, type Language } from "../../chess/notation/languages";
import { moveNumberOf, readSan, writeSan } from "../../chess/notation/san";
import { BLACK } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { resolveMove } from "../../game/resolve";
import { HIGHEST_NAG, nagOf } from "../../pgn/annotations/glyphs";
import { meaningOfResult } from "../../pgn/results";
import { excerpt, listOf, quote } from "../../text/wording";

export type Note = { kind: "glyph"; nag: number } | { kind: "comment"; text: string };

export type TypedWord = (
  | Note
  | { kind: "move"; move: Move }
  | { kind: "result"; result: string }
  | { kind: "open" }
  | { kind: "close" }
  /** The number of the move that is due, or a scoresheet's note that PGN does without. */
  | { kind: "nothing" }
  | { kind: "refusal"; reason: string }
) & {
  /** It is meant as a move or as a move's number, whether or not it fits. */
  isPlay?: boolean;
};

const refuse = (reason: string): TypedWord => ({ kind: "refusal", reason });

/** No language is guessed: a move that is illegal in the typist's could be a legal one in another. */
function readMove(position: Position, word: string, languages: Language[]): TypedWord {
  const letters = pieceLettersOf(word);
  const language = languages.find(({ roles }) => letters.every((letter) => roles.has(letter)));
  if (!language)
    return refuse(
      `${listOf(letters)} is no piece letter in ${languages[0].name}. The setting pgn.pieceLetters chooses another language.`,
    );
  const readings = readDialect(position.geometry, word, language);
  if (!Array.isArray(readings)) return refuse(`${quote(word)} is not a move: ${readings.reason}.`);
  // bxc6 is a pawn's move even where only a bishop could go there.
  const isSan = readSan(position.geometry, word, 0, word.length) !== undefined;
  const { move, written, candidates } = resolveMove(position, {
    readings: isSan ? readings.slice(0, 1) : readings,
    isSan,
    keptFrom: undefined,
  });
  if (!written) return refuse(`${quote(word)} is not a move.`);
  const cited = `${moveNumberOf(position)} ${excerpt(word)}`;
  const options = candidates.map((candidate) => inLanguage(writeSan(position, candidate), language));
  const ending = endingOf(position);
  if (ending) return refuse(`${cited} cannot be played: the game ended in ${ending.cause}.`);
  if (move !== NO_MOVE) return { kind: "move", move };
  if (options.length > 1) return refuse(`${cited} is ambiguous: it can mean ${listOf(options, "or")}.`);
  return refuse(`${cited} is illegal: ${whyIllegal(position, written).text.replace(/[^?]$/, "$&.")}`);
}

/** A number that is not due shows at once that a move was left out. Black may have dots alone. */
function readNumber(position: Position, number: string, dots: string): TypedWord {
  const isDue =
    (number === "" || Number(number) === position.moveNumber) && (dots !== ".") === (position.turn === BLACK);
  return isDue
    ? { kind: "nothing" }
    : refuse(`The next move is ${moveNumberOf(position)}, not ${excerpt(number + dots)}`);
}

/** `languages` are those of the game and of the settings. */
export function readTypedWord(position: Position, word: string, languages: Language[]): TypedWord {
  if (word.startsWith("{")) return { kind: "comment", text: word.slice(1, -1) };
  if (word === "(") return { kind: "open" };
  if (word === ")") return { kind: "close" };
  if (/^(?:\(?e\.?p\.?\)?|\(=\)|[+#]+|\$0)$/.test(word)) return { kind: "nothing" };
  const nag = /^(?:\$\d+|\P{L}+)$/u.test(word) ? nagOf(word) : undefined;
  if (nag && nag <= HIGHEST_NAG) return { kind: "glyph", nag };
  const result = meaningOfResult(word) ?? "";
  if (position.variant.results.includes(result)) return { kind: "result", result };
  const [, number, dots] = /^(\d*)(\.+|…)$/.exec(word) ?? [];
  if (dots) return { ...readNumber(position, number, dots), isPlay: true };
  const move = readMove(position, word, [...languages, ENGLISH]);
  // Some boards number their cells, so a move comes first.
  const isNumber = move.kind !== "move" && word === String(position.moveNumber);
  return { ...(isNumber ? { kind: "nothing" } : move), isPlay: true };
}
