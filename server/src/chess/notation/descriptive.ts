// Descriptive notation. Spanish writes each part as English does, but backwards: PAD is QBP, and 3AR is KB3.
import type { Geometry, Square } from "../geometry";
import { CASTLING, DROP, EN_PASSANT, fromOf, kindOf, type Move, newRoleOf, NULL_MOVE, toOf } from "../move";
import { EMPTY, KING, NO_ROLE, PAWN, QUEEN, ROLE_LETTERS, roleOf, roleOfLetter, WHITE } from "../piece";
import type { Position } from "../position";
import { type Area, type Man, standsOnSide } from "./description";
import type { Language } from "./languages";
import { type CheckSign, WrittenMove } from "./written-move";

const FILE_NAMES = ["QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"];
const [ENGLISH_LETTERS, SPANISH_LETTERS] = ["PNBRQK", "PCATDR"];

function grammar(man: string, file: string, square: string, promotion: string): RegExp {
  const area = (name: string): string => String.raw`(?:[(/](?<${name}>(?:${file})\d?|\d(?:${file})?)\)?)`;
  return new RegExp(
    String.raw`^(?<mover>${man})(?:${area("origin")}|(?<rank>\d)(?=[-x]))?` +
      String.raw`(?:${square}|x(?<taken>${man})${area("place")}??)(?:[=/(]?(?<promotion>${promotion})\)?)?$`,
  );
}

const ENGLISH_FILE = "[KQ]?[RNB]|[KQ]";
const SPANISH_FILE = "[TCA][DR]?|[DR]";
const ENGLISH_MOVE = grammar(
  `(?:${ENGLISH_FILE})?P|${ENGLISH_FILE}`,
  ENGLISH_FILE,
  `-(?<to>(?:${ENGLISH_FILE})[1-8])`,
  "[QRBN]",
);
const SPANISH_MOVE = grammar(
  `P(?:${SPANISH_FILE})?|${SPANISH_FILE}`,
  SPANISH_FILE,
  `-?(?<to>[1-8](?:${SPANISH_FILE}))`,
  "[DTAC]",
);
const SIGN =
  /\(?(?:(?<passing>[ea]\.?p)|(?<mate>(?:check|jaque)?[Mm]ate|[#‡])|(?:disc?|dbl|double)?\.?(?:[Cc]h(?:eck)?|jaque|j|[+†]))\.?\)?$/;
const CASTLES = /^(?:Castles|Enroque)\(?(?:(K|short|corto)|(Q|long|largo))?(?:R|-?side)?\)?$/;

export const hasDescriptiveNames = ({ shape, files, rankCount }: Geometry): boolean =>
  shape === "square" && files.length === 8 && rankCount === 8;

export interface SignedWord {
  core: string;
  checkSign: CheckSign;
  isEnPassant: boolean;
}

/** A word without its spaces, and without the ch, mate or e.p. that follow the move itself. */
export function withoutSigns(word: string): SignedWord {
  const core = word
    .replace(/[\s\ufe0e\ufe0f]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/×/g, "x")
    .replace(/K[tT]\.?/g, "N");
  const signed: SignedWord = { core, checkSign: "", isEnPassant: false };
  for (let sign = SIGN.exec(core); sign; sign = SIGN.exec(signed.core)) {
    signed.core = signed.core.slice(0, sign.index);
    if (sign.groups?.passing) signed.isEnPassant = true;
    else if (sign.groups?.mate) signed.checkSign = "#";
    else signed.checkSign ||= "+";
  }
  return signed;
}

const mirrored = (part: string, from: string, to: string): string =>
  [...part]
    .reverse()
    .map((letter) => to[from.indexOf(letter)] ?? letter)
    .join("");

/** B is both bishops' files, and QB one of them. */
function areaNamed(name = ""): Area {
  const [file, rank] = [name.replace(/\d/, ""), /\d/.exec(name)?.[0]];
  const files = [...FILE_NAMES.keys()].filter((at) => FILE_NAMES[at] === file || FILE_NAMES[at][1] === file);
  return { ...(file && { files }), ...(rank && { rank: Number(rank) - 1 }) };
}

/** A pawn is named for the file that it stands on. */
function manNamed(name: string): Man {
  const role = roleOfLetter(name.slice(-1));
  if (role === PAWN) return { role, ...areaNamed(name.slice(0, -1)) };
  return name.length > 1 ? { role, side: name[0] === "Q" ? "Q" : "K" } : { role };
}

/** O - O, or Castles, which without a side can be either. */
export function readCastles({ core, checkSign }: SignedWord): WrittenMove[] {
  const [word, short, long] = CASTLES.exec(core) ?? /^(?:([O0]-[O0])|([O0]-[O0]-[O0]))$/.exec(core) ?? [];
  const names = word ? [...(long ? [] : ["O-O"]), ...(short ? [] : ["O-O-O"])] : [];
  return names.map((castling) => Object.assign(new WrittenMove(), { castling, checkSign }));
}

/** The readings of a word in the descriptive notation of a language. There are none for any other word. */
export function readDescriptive(word: SignedWord, language: Language): WrittenMove[] {
  const isSpanish = language.code === "es";
  const match = (isSpanish ? SPANISH_MOVE : ENGLISH_MOVE).exec(word.core.replace(/sq\.?/, "1"));
  if (!match) return [];
  const part = (name: string): string => {
    const written = match.groups?.[name] ?? "";
    return isSpanish ? mirrored(written, SPANISH_LETTERS, ENGLISH_LETTERS) : written;
  };
  const mover = { ...manNamed(part("mover")), ...areaNamed(part("origin") || part("rank")) };
  const taken = part("taken") ? manNamed(part("taken")) : undefined;
  const reading = (target: string, promotion: string): WrittenMove =>
    Object.assign(new WrittenMove(), {
      role: mover.role,
      promotion: roleOfLetter(promotion),
      captures: taken !== undefined,
      checkSign: word.checkSign,
      description: {
        mover,
        target: areaNamed(target),
        taken,
        isEnPassant: word.isEnPassant,
        isRelative: true,
      },
    });
  const plain = reading(part("to") || part("place"), part("promotion"));
  // The Q of PxP(Q) is a promotion, or else the file of the capture.
  if (!taken || part("place") || !/[(/].\)?$/.test(word.core) || !part("promotion")) return [plain];
  const onFile = reading(part("promotion"), "");
  return mover.role === PAWN && taken.role !== PAWN ? [plain, onFile] : [onFile];
}

/** The names of a square's file: B, and KB. */
function fileNames({ geometry }: Position, square: Square): string[] {
  const name = FILE_NAMES[geometry.fileOf[square]];
  return name.length > 1 ? [name[1], name] : [name];
}

function squareNames(position: Position, square: Square): string[] {
  const rank = position.geometry.rankOf[square];
  return fileNames(position, square).map((file) => file + (position.turn === WHITE ? rank + 1 : 8 - rank));
}

/** The bare letter comes first. */
function manNames(position: Position, square: Square): string[] {
  const role = roleOf(position.board[square]) || PAWN;
  const letter = ROLE_LETTERS[role];
  if (role === QUEEN || role === KING) return [letter];
  const prefixes =
    role === PAWN
      ? fileNames(position, square)
      : (["Q", "K"] as const).filter((side) => standsOnSide(position, { role, side }, square));
  return [letter, ...prefixes.map((prefix) => prefix + letter)];
}

/**
 * The usual compact spellings of a legal move, the shortest first, without a sign for check. The short ones
 * may fit other moves too. There are none unless the language is a descriptive notation.
 */
export function descriptiveSpellings(position: Position, move: Move, language: Language): string[] {
  if (!language.isDescriptive || !hasDescriptiveNames(position.geometry)) return [];
  if (move === NULL_MOVE || kindOf(move) === DROP) return [];
  const isSpanish = language.code === "es";
  if (kindOf(move) === CASTLING) {
    const { name } = position.castlingOf(move);
    const inWords = isSpanish ? [] : ["Castles", name === "O-O" ? "Castles KR" : "Castles QR"];
    return [name, name.replaceAll("O", "0"), ...inWords];
  }
  const own = (part: string): string => (isSpanish ? mirrored(part, ENGLISH_LETTERS, SPANISH_LETTERS) : part);
  const named = (square: Square): string[] => {
    const names = manNames(position, square).map(own);
    return [...names, ...squareNames(position, square).map((name) => `${names[0]}(${own(name)})`)];
  };
  const captures = position.capturedBy(move) !== EMPTY;
  const targets = captures
    ? named(toOf(move)).map((name) => `x${name}`)
    : squareNames(position, toOf(move)).map((name) => (isSpanish ? own(name) : `-${name}`));
  const promotion = own(ROLE_LETTERS[newRoleOf(move)]);
  const endings = newRoleOf(move) === NO_ROLE ? [""] : [`=${promotion}`, `(${promotion})`];
  if (kindOf(move) === EN_PASSANT) endings.push(isSpanish ? "a.p." : "e.p.");
  return named(fromOf(move))
    .flatMap((mover) => targets.flatMap((target) => endings.map((ending) => mover + target + ending)))
    .flatMap((word) => (word.includes("N") ? [word, word.replaceAll("N", "Kt")] : [word]))
    .sort((a, b) => a.length - b.length);
}
