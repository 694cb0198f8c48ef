// What players jot down in haste: QxQ, PxP, axQ, Bxf, N4.
import type { Geometry } from "../geometry";
import { NO_ROLE, PAWN } from "../piece";
import type { Area } from "./description";
import type { SignedWord } from "./descriptive";
import { type Language, PIECE, roleIn } from "./languages";
import { WrittenMove } from "./written-move";

const SHORTHAND = new RegExp(
  String.raw`^(?:(?<piece>${PIECE})(?:(?:(?<fromFile>[a-h])|(?<fromRank>[1-8]))(?=x\D))?|(?<file>[a-h])(?=x[^a-h\d]))` +
    String.raw`(?:x(?<taken>${PIECE})(?:[=/(](?<promotion>${PIECE})\)?)?|x(?<toFile>[a-h])|x?(?<toRank>[1-8]))$`,
  "u",
);

const partsOf = (core: string): Partial<Record<string, string>> | undefined => SHORTHAND.exec(core)?.groups;

/** The letters that name pieces. That of D4 may as well be a file. */
export function shorthandLetters(core: string): (string | undefined)[] {
  const parts = /^[A-H]\d$/.test(core) ? undefined : partsOf(core);
  return [parts?.piece, parts?.taken, parts?.promotion];
}

export function readShorthand(geometry: Geometry, word: SignedWord, language: Language): WrittenMove[] {
  const parts = geometry.shape === "square" ? partsOf(word.core) : undefined;
  if (!parts) return [];
  const { piece, file, taken, promotion, fromFile, fromRank, toFile, toRank } = parts;
  if ([piece, taken, promotion].some((letter) => letter && !roleIn(language, letter))) return [];
  const onFile = (letter?: string): Area => (letter ? { files: [geometry.files.indexOf(letter)] } : {});
  const role = piece ? roleIn(language, piece) : PAWN;
  const captures = word.core.includes("x");
  const takenRole = taken ? roleIn(language, taken) : NO_ROLE;
  const description = {
    mover: { role, ...onFile(file ?? fromFile), ...(fromRank && { rank: Number(fromRank) - 1 }) },
    target: toRank ? { rank: Number(toRank) - 1 } : onFile(toFile),
    taken: captures ? { role: takenRole } : undefined,
    isEnPassant: word.isEnPassant,
    isRelative: false,
  };
  return [
    Object.assign(new WrittenMove(), {
      role,
      promotion: roleIn(language, promotion ?? ""),
      captures,
      checkSign: word.checkSign,
      description,
    }),
  ];
}
