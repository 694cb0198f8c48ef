// Most games in a database are flawless. This proves it in one pass over their moves, and builds no tree of them.
// It reports nothing itself: at the first thing out of the ordinary, the game gets the full analysis.
import { ENGLISH } from "../chess/languages";
import { parseGame } from "../pgn/parser";
import type { GameSyntax } from "../pgn/syntax";
import { analyzeGame, type Game, replayGame, setupOf } from "./game";
import { emptyReplay } from "./replay";
import type { ReadingSettings } from "./settings";
import { skimMoves } from "./skim-moves";

const holdsNoMovetext = ({ moves, variations, oddments }: GameSyntax): boolean =>
  moves.length + variations.length + oddments.length === 0;

/** The game, without its moves if those give no rule anything to find. That is enough to lint it, and no more. */
export function skimGame(text: string, settings: ReadingSettings): Game {
  if ((settings.pieceLetters ?? ENGLISH) !== ENGLISH) return analyzeGame(text, settings);
  let skimmed: Game | undefined;
  let tagCount = 0;
  const syntax = parseGame(text, (syntax, number, comments) => {
    tagCount = syntax.tags.length;
    if (tagCount === 0 || syntax.result || !holdsNoMovetext(syntax)) return undefined;
    const { variant, isVariantGuessed, fen, start } = setupOf(syntax, settings, number);
    const proof = start && skimMoves(text, number.start, start, comments);
    if (!proof) return undefined;
    const replay = Object.assign(emptyReplay(text, start, ENGLISH, 0), {
      end: proof.end,
      rivals: [],
      isLanguageSet: false,
    });
    skimmed = { kind: "game", syntax, variant, isVariantGuessed, fen, replay };
    return proof.resultStart;
  });
  if (!skimmed) return replayGame(syntax, settings);
  const endsThere = syntax.result && holdsNoMovetext(syntax) && syntax.tags.length === tagCount;
  return endsThere && !syntax.excess ? skimmed : analyzeGame(text, settings);
}
