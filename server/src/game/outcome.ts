import { runOnComments } from "../pgn/annotations/comments";
import { ARBITER_RESULTS, meaningOfResult, STANDARD_RESULTS } from "../pgn/results";
import { GameSyntax, isUnclearTag, tagNamed } from "../pgn/syntax";
import { textOf } from "../text/span";
import { isUnreadable } from "./explanation";
import type { Game, GameHead } from "./game";

/** What the termination marker says, in the standard's spelling. */
export function markedResult(game: GameHead): string | undefined {
  if (game.scanned) return game.scanned.marker;
  const { syntax } = game;
  return syntax.result && meaningOfResult(textOf(syntax.text, syntax.result));
}

/** What the Result tag says, in the standard's spelling. */
export function taggedResult({ syntax }: GameHead): string | undefined {
  const tag = tagNamed(syntax, "Result");
  return tag && meaningOfResult(tag.value);
}

/** The results that a game of this kind can have. */
export function resultsOf({ variant }: GameHead): readonly string[] {
  return variant?.results ?? STANDARD_RESULTS;
}

/** Whether a game of this kind can end so, on the board or by the arbiter's decision. */
export const isPossibleResult = (game: GameHead, result: string): boolean =>
  resultsOf(game).includes(result) || ARBITER_RESULTS.includes(result);

/** Whether it is unclear what a tag says, or where a comment, a variation or the game ends. */
export const hasBrokenShape = (syntax: GameSyntax): boolean =>
  syntax.tags.some(isUnclearTag) ||
  runOnComments(syntax).length > 0 ||
  syntax.variations.some(({ close, replaces }) => !close || !replaces) ||
  syntax.rareTokens.some(({ kind }) => kind === "close" || kind === "result");

/** Whether some of the text cannot be read, or may be read wrongly. */
export const hasSyntaxError = ({ syntax, replay }: Game): boolean =>
  syntax.overLimit !== undefined ||
  hasBrokenShape(syntax) ||
  syntax.rareTokens.some(({ kind }) => kind === "unknown") ||
  (replay?.failures.some(isUnreadable) ?? false);
