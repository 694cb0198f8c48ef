import { capitalized } from "../../text/wording";
import { type Geometry, NO_SQUARE } from "../geometry";
import { NO_ROLE, PAWN } from "../piece";
import {
  hasDescriptiveNames,
  readCastles,
  readDescriptive,
  type SignedWord,
  withoutSigns,
} from "./descriptive";
import { DESCRIPTIVE_NOTATIONS, ENGLISH, type Language, PIECE, roleIn, roleOfFigurine } from "./languages";
import { readShorthand, shorthandLetters } from "./shorthand";
import { ANY, type CheckSign, WrittenMove } from "./written-move";

const CASTLING = /^(?:([QB])-)?[O0oО]-?[O0oО](-?[O0oО])?$/;
const SQUARES = new RegExp(
  String.raw`^(?<piece>${PIECE})?(?<file>[a-wyz])??(?<rank>\d{1,2})?(?<link>[-x:])?(?<taken>${PIECE})?` +
    String.raw`(?<toFile>[a-wyz])(?<toRank>\d{1,2})?(?:[=/(]?(?<promotion>[\p{Lu}♔-♟]|(?<=[\d=/(])\p{L})\)?)?(?<colon>:)?$`,
  "u",
);
const DROP = new RegExp(String.raw`^(?<piece>${PIECE})?@(?<to>[a-z]?\d{1,2})$`, "u");
const NUMBERED =
  /^(?<piece>\p{Lu})?(?<from>\d{1,2})?(?<link>[-x:])?(?<=\D)(?<to>\d{1,2})=?(?<promotion>\p{Lu})?$/u;
const PLAIN_FORMS: Record<string, string> = { "×": "x", х: "x", а: "a", с: "c", е: "e" };
/** What the figurines of a chess font come out as when they are copied from a PDF. */
const FONT_FIGURINES: Record<string, string> = { "¢": "♔", "£": "♕", "¤": "♘", "¥": "♗", "¦": "♖", "§": "♙" };

/** £5 and §4 stay what they look like. */
const inPlainLetters = (word: string): string =>
  word
    .replace(/[×хасе]/g, (character) => PLAIN_FORMS[character])
    .replace(/[¢-§](?!\d+$)/g, (character) => FONT_FIGURINES[character]);

/** A word in plain characters, without the signs that follow the move itself. */
function strip(word: string): { core: string; mark: CheckSign } {
  const plain = inPlainLetters(word)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s\ufe0e\ufe0f]|(?<=\d[+#]*\s*)\(?e\.?\s?p\.?\)?/g, "")
    .replace(/(?<=\d)([+#])(=?\p{Lu})/u, "$2$1");
  const core = plain.replace(/[+#†‡]+$/, "");
  const signs = plain.slice(core.length);
  return { core, mark: /[#‡]/.test(signs) ? "#" : signs === "" ? "" : "+" };
}

const signedWord = (word: string): SignedWord => withoutSigns(inPlainLetters(word));

/** The letters of a word that name pieces, in whatever language. */
export function pieceLettersOf(word: string): string[] {
  const { core } = strip(word);
  const parts = (SQUARES.exec(core) ?? DROP.exec(core) ?? NUMBERED.exec(core))?.groups;
  const letters = parts
    ? [parts.piece, parts.promotion?.toUpperCase()]
    : shorthandLetters(signedWord(word).core);
  return letters.filter((letter): letter is string => letter !== undefined && !roleOfFigurine(letter));
}

/** A word shaped like a move, with a part that means nothing on this board or in this language. */
interface BadSpelling {
  reason: string;
}

/** A drop such as N@f3, or a move between numbered cells such as 26x27=N. */
function readByCellNames(
  geometry: Geometry,
  match: RegExpExecArray,
  language: Language,
): WrittenMove | BadSpelling {
  const { piece, from, link, to = "", promotion } = match.groups as Partial<Record<string, string>>;
  const letter = [piece, promotion].find((part) => part && !roleIn(language, part));
  const cell = [from, to].find((name) => name && !geometry.squareNamed(name));
  if (letter) return { reason: `${letter} is not a piece letter in ${language.name}` };
  if (cell) return { reason: `there is no square ${cell}` };
  const origin = geometry.squareNamed(from ?? "");
  return Object.assign(new WrittenMove(), {
    role: piece ? roleIn(language, piece) : from ? NO_ROLE : PAWN,
    fromFile: geometry.fileOf[origin],
    fromRank: geometry.rankOf[origin],
    to: geometry.squareNamed(to),
    promotion: roleIn(language, promotion ?? ""),
    captures: link === "x" || link === ":",
    isDrop: match[0].includes("@"),
  });
}

function readSquares(
  geometry: Geometry,
  core: string,
  language: Language,
): WrittenMove | BadSpelling | undefined {
  const byName = DROP.exec(core) ?? (geometry.hasNumberedCells ? NUMBERED.exec(core) : null);
  if (byName) return readByCellNames(geometry, byName, language);
  if (geometry.hasNumberedCells)
    return { reason: "the cells are numbered here, and a move is written as in 18-19" };
  const parts = SQUARES.exec(core)?.groups as Partial<Record<string, string>> | undefined;
  if (!parts) return undefined;
  const { piece, file, rank, link, taken, toFile = "", toRank, promotion } = parts;
  if ((toRank === undefined && (piece || rank || !file)) || (taken && !link) || (rank && !file && !piece))
    return undefined;
  const unknown = [piece, taken, promotion?.toUpperCase()].find(
    (letter) => letter && !roleIn(language, letter),
  );
  if (unknown) return { reason: `${unknown} is not a piece letter in ${language.name}` };

  const written = new WrittenMove();
  written.role = piece ? roleIn(language, piece) : file && rank ? NO_ROLE : PAWN;
  written.promotion = promotion ? roleIn(language, promotion.toUpperCase()) : NO_ROLE;
  written.captures = link === "x" || link === ":" || parts.colon !== undefined;
  written.fromFile = file ? geometry.files.indexOf(file) : ANY;
  written.fromRank = rank ? Number(rank) - 1 : ANY;
  written.toFile = geometry.files.indexOf(toFile);
  if (toRank !== undefined) {
    written.to = geometry.squareAt(written.toFile, Number(toRank) - 1);
    if (written.to === NO_SQUARE) return { reason: `there is no square ${toFile}${toRank}` };
  }
  if (written.toFile === ANY) return { reason: `there is no ${toFile}-file` };
  if (file && written.fromFile === ANY) return { reason: `there is no ${file}-file` };
  if (rank && (written.fromRank < 0 || written.fromRank >= geometry.rankCount))
    return { reason: `there is no rank ${rank}` };
  return written;
}

/** Other ways to read a word typed in the wrong case: nf3, NF3, E4. */
function recased(core: string): string[] {
  const lower = core.toLowerCase();
  // A whole square at the start is the origin. b1e3 is never a bishop's move.
  if (/^[a-l]\d{1,2}[-x:]?[a-l]\d/.test(lower) && !/^K/.test(core))
    return core === core.toUpperCase() ? [lower] : [];
  const asPiece = capitalized(lower);
  if (/^[a-z]/.test(core)) return [asPiece];
  // In Bc4 or Ce4 the capital is a piece letter, known or not, and never a file.
  return core === core.toUpperCase() ? [asPiece, lower] : /^.X/.test(core) ? [asPiece] : [];
}

export const isIccf = (word: string): boolean => /^\d{4}/.test(word);

/** Files, ranks and the promotion are all digits: 5254 is e2e4, and 17181 is a7a8=Q. */
function readIccf(geometry: Geometry, digits: string, mark: CheckSign): WrittenMove[] {
  const [fromFile, fromRank, toFile, toRank, promotion] = [...digits].map(Number);
  const squares = `${geometry.files[fromFile - 1]}${fromRank}${geometry.files[toFile - 1]}${toRank}`;
  const written = readSquares(geometry, squares + ("QRBN"[promotion - 1] ?? ""), ENGLISH);
  return written instanceof WrittenMove && /^\d+$/.test(digits)
    ? [Object.assign(written, { checkSign: mark })]
    : [];
}

function readAlgebraic(geometry: Geometry, word: string, language: Language): WrittenMove[] | BadSpelling {
  const { core, mark } = strip(word);
  const castling = CASTLING.exec(core);
  if (castling || core === "--" || core === "---" || core === "Z0") {
    const written = Object.assign(new WrittenMove(), { checkSign: mark, isNull: !castling });
    if (castling) written.castling = `${castling[1] ? `${castling[1]}-` : ""}O-O${castling[2] ? "-O" : ""}`;
    return [written];
  }
  if (isIccf(core)) return readIccf(geometry, core, mark);
  const results = [core, ...recased(core)].map((spelling) => readSquares(geometry, spelling, language));
  const readings = results.filter((result) => result instanceof WrittenMove);
  // Nobody writes bb3 for the pawn's b3, except on a hexagonal board, where two pawns may go there.
  if (geometry.shape === "square" && readings.length > 1 && /^([a-z])\1\d/.test(core)) readings.shift();
  for (const reading of readings) {
    reading.checkSign = mark;
    // In d6 e.p., only the suffix tells of the capture.
    reading.captures ||= reading.role === PAWN && reading.fromFile === ANY && /\d.*e\.?\s?p/.test(word);
  }
  return readings.length > 0
    ? readings
    : (results.find((result): result is BadSpelling => result !== undefined) ?? []);
}

/** The descriptive notation that a word can only be in. PxP is in none, since any scoresheet may have it. */
export function descriptiveNotationOf(word: string): Language | undefined {
  const signed = signedWord(word);
  if (/^.\d?x.(?:=.)?$/.test(signed.core)) return undefined;
  return DESCRIPTIVE_NOTATIONS.find((notation) => readDescriptive(signed, notation).length > 0);
}

/** Nearly every word: it ends in a square, and so is neither shorthand nor descriptive. */
const ENDS_IN_SQUARE = /[a-l]\d{1,2}[+#]?$/;

/**
 * Every reading of a move as people write it: 0-0, Ng1-f3, e2e4, B:f7, ed5, a8Q, ♘f3, Sf3, nf3, QxQ, P-K4.
 * The plainest comes first. There are none for a word that is not shaped like a move.
 */
export function readDialect(
  geometry: Geometry,
  word: string,
  language: Language,
): WrittenMove[] | BadSpelling {
  if (ENDS_IN_SQUARE.test(word)) return readAlgebraic(geometry, word, language);
  const signed = signedWord(word);
  const hasNames = hasDescriptiveNames(geometry);
  const described = language.isDescriptive && hasNames ? readDescriptive(signed, language) : [];
  if (described.length > 0) return described;
  const castlings = readCastles(signed);
  if (castlings.length > 0) return castlings;
  const other = hasNames ? descriptiveNotationOf(word) : undefined;
  const refusal = other && { reason: `it is in ${other.name}, and the game is not` };
  // P-B4 is never b4 in capitals.
  if (refusal && signed.core.includes("-")) return refusal;
  const algebraic = readAlgebraic(geometry, word, language);
  // B4 is a bishop's move, or b4 in capitals.
  const readings = [
    ...(Array.isArray(algebraic) ? algebraic : []),
    ...readShorthand(geometry, signed, language),
  ];
  return readings.length > 0 ? readings : (refusal ?? algebraic);
}
