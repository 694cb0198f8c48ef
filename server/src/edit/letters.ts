import { inLanguage, type Language, withEnglishLetters } from "../chess/notation/languages";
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
