// Most games in a database are flawless. This proves it in one pass over their moves, and builds no tree of them.
// It reports nothing itself: at the first thing out of the ordinary, the game gets the full analysis.
import { ENGLISH } from "../../chess/notation/languages";
import { parseGame } from "../../pgn/parser";
import type { GameSyntax } from "../../pgn/syntax";
import { analyzeGame, type Game, replayGame, type Setup, setupOf } from "../game";
import type { GameSettings } from "../settings";
import { skimMoves } from "./skim-moves";

const holdsNoMovetext = ({ moves, variations, rareTokens }: GameSyntax): boolean =>
  moves.length + variations.length + rareTokens.length === 0;

/**
 * The game, without its moves and replay if those give no rule anything to find. That is enough to lint it.
 * Many databases leave out + and #, which is a flaw only if `needsSigns`.
 */
export function skimGame(text: string, settings: GameSettings, needsSigns = true): Game {
  if ((settings.pieceLetters ?? ENGLISH) !== ENGLISH) return analyzeGame(text, settings);
  let setup: Setup | undefined;
  const syntax = parseGame(text, (syntax, number) => {
    if (syntax.tags.length === 0 || syntax.result || !holdsNoMovetext(syntax)) return undefined;
    setup = setupOf(syntax, settings, number);
    return setup.start && skimMoves(text, number.start, setup.start, needsSigns);
  });
  const { gap, result, tags, overLimit } = syntax;
  if (!gap || !setup) return replayGame(syntax, settings);
  const endsThere =
    result?.start === gap.end && holdsNoMovetext(syntax) && tags[tags.length - 1].end <= gap.start;
  if (!endsThere || overLimit) return analyzeGame(text, settings);
  const { variant, isVariantGuessed, fen } = setup;
  return { kind: "game", syntax, variant, isVariantGuessed, fen, replay: undefined };
}
