import { inLanguage, type Language, LANGUAGES, withEnglishLetters } from "../chess/notation/languages";
import { roleOfLetter } from "../chess/piece";
import type { Replay } from "../game/replay";
import type { GameSyntax } from "../pgn/syntax";
import { replaceWord } from "../text/edits";
import { type Edit, textOf } from "../text/span";

/** Writes each move in SAN with a language's letters. All the moves must have been played. */
export function writeLetters({ text, moves }: GameSyntax, replay: Replay, language: Language): Edit[] {
  const sans = new Map([
    ...replay.misspellings.flatMap(({ node, isSan, bare, checkSign }) =>
      isSan ? [] : [[node, bare + checkSign] as const],
    ),
    ...replay.kept.map(
      ({ node }) => [node, withEnglishLetters(textOf(text, node), replay.language)] as const,
    ),
  ]);
  return moves.flatMap((node) => {
    const old = textOf(text, node);
    const word = inLanguage(sans.get(node) ?? old, language);
    return word === old ? [] : replaceWord(text, node, word);
  });
}

/**
 * Whether these English letters, once in the language, can be read in one way only. One of them must be neither English
 * nor a file typed in capitals, and every language that has them all must mean the same pieces.
 */
function showLanguage(english: string[], language: Language): boolean {
  const letters = english.map((letter) => inLanguage(letter, language));
  return (
    letters.some((letter) => /[^A-HKNOPQR]/.test(letter)) &&
    LANGUAGES.every(
      ({ roles }) =>
        letters.some((letter) => !roles.has(letter)) ||
        letters.every((letter, at) => roles.get(letter) === roleOfLetter(english[at])),
    )
  );
}

/** A shortcut for a flawless game in English SAN. Undefined unless its new letters show their language by themselves. */
export function swapLetters({ text, moves }: GameSyntax, language: Language): string | undefined {
  const swaps = new Map([..."KQRBN"].map((letter) => [letter, inLanguage(letter, language)]));
  const used = new Set<string>();
  let [result, done] = ["", 0];
  for (const { start, end } of moves)
    for (let at = start; at < end; at++) {
      const swap = swaps.get(text[at]);
      if (swap === undefined) continue;
      used.add(text[at]);
      result += text.slice(done, at) + swap;
      done = at + 1;
    }
  return showLanguage([...used], language) ? result + text.slice(done) : undefined;
}
