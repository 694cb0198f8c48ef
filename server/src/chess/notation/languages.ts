import { lazy } from "../../text/cached";
import { NO_ROLE, type Role, roleOfLetter, ROLES } from "../piece";

/** A language's piece letters. */
export interface Language {
  name: string;
  /** ISO 639-1. */
  code: string;
  roles: ReadonlyMap<string, Role>;
  /** Its moves are written as P-K4 is. Algebraic ones may stand among them. */
  isDescriptive?: true;
}

/** The pattern of a piece's letter or figurine, in any language. */
export const PIECE = String.raw`[КK][рp]|[\p{Lu}♔-♟]`;

/** The letters run from pawn to king. A slash parts spellings of one letter. */
function language(name: string, code: string, letters: string): Language {
  const entries = letters
    .split(" ")
    .flatMap((spellings, index) =>
      spellings.split("/").map((letter): [string, Role] => [letter, ROLES[index]]),
    );
  return { name, code, roles: new Map(entries) };
}

export const ENGLISH = language("English", "en", "P N B R Q K");

/** Where several share their letters, the first gives its name to messages. */
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  language("German", "de", "B S L T D K"),
  language("French", "fr", "P C F T D R"),
  language("Spanish", "es", "P C A T D R"),
  language("Italian", "it", "P C A T D R"),
  language("Portuguese", "pt", "P C B T D R"),
  language("Dutch", "nl", "O P L T D K"),
  language("Czech", "cs", "P J S V D K"),
  language("Danish", "da", "B S L T D K"),
  language("Estonian", "et", "P R O V L K"),
  language("Finnish", "fi", "P R L T D K"),
  language("Hungarian", "hu", "G H F B V K"),
  language("Icelandic", "is", "P R B H D K"),
  language("Norwegian", "no", "B S L T D K"),
  language("Polish", "pl", "P S G W H K"),
  language("Romanian", "ro", "P C N T D R"),
  language("Swedish", "sv", "B S L T D K"),
  // Typists mix in the Latin letters that look the same.
  language("Russian", "ru", "П К/K С/C Л Ф Кр/Kp/Kр/Кp"),
  language("Ukrainian", "uk", "П К/K С/C Т Ф Кр/Kp/Kр/Кp"),
  language("Bulgarian", "bg", "П К О Т Д Ц"),
  language("Serbian", "sr", "П С Л Т Д К"),
];

/** No setting names these: a game shows them by its moves. */
export const DESCRIPTIVE_NOTATIONS: readonly Language[] = [
  { ...ENGLISH, name: "English descriptive notation", isDescriptive: true },
  { ...language("Spanish descriptive notation", "es", "P C A T D R"), isDescriptive: true },
];

export function languageNamed(name: string): Language | undefined {
  const wanted = name.toLowerCase();
  return LANGUAGES.find((entry) => entry.code === wanted || entry.name.toLowerCase() === wanted);
}

/** The role of a figurine of either colour, or NO_ROLE. */
export function roleOfFigurine(character: string): Role {
  const index = character === "" ? -1 : "♙♘♗♖♕♔♟♞♝♜♛♚".indexOf(character);
  return index < 0 ? NO_ROLE : ROLES[index % ROLES.length];
}

export function roleIn({ roles }: Language, letter: string): Role {
  return roleOfFigurine(letter) || (roles.get(letter) ?? NO_ROLE);
}

/** A move for a game that is written in this language, since a game in two languages can be read in neither. */
export function inLanguage(san: string, { roles }: Language): string {
  return san.replace(
    /[KQRBNP](?!-)/g,
    (letter) => [...roles].find(([, role]) => role === roleOfLetter(letter))?.[0] ?? letter,
  );
}

const LETTER = lazy(() => new RegExp(`(?:${PIECE})(?!-)`, "gu"));

export const withEnglishLetters = (word: string, language: Language): string =>
  word.replace(
    LETTER(),
    (letter) => [...ENGLISH.roles].find(([, role]) => role === roleIn(language, letter))?.[0] ?? letter,
  );
