import type { Language } from "../chess/notation/languages";
import { LIMITS } from "../pgn/limits";
import { countOf } from "../text/wording";
import type { GameTree } from "./tree";
import { writeGame } from "./write-game";

/** How a file writes its games. English letters could be read as other pieces in the language that it is set to. */
interface FileStyle {
  lineEnd: string;
  settings: { pieceLetters?: Language };
}

export const TOO_LONG = `The merged game would have over ${countOf(LIMITS.gameLength, "character")}.`;

/** Games to take the place of a text, with the white space that ended it. Undefined if one is too long to be read. */
export function rewritten(
  trees: GameTree[],
  { lineEnd, settings }: FileStyle,
  old: string,
): string | undefined {
  const texts = trees.map((tree) =>
    writeGame(tree, { language: settings.pieceLetters }).replace(/\r\n|\r|\n/g, lineEnd),
  );
  if (texts.some(({ length }) => length > LIMITS.gameLength)) return undefined;
  return texts.join("").trimEnd() + old.slice(old.trimEnd().length);
}
