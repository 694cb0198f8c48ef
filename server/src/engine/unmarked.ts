// Games that were annotated without marks. Any one score, glyph or variation in them may be the user's, so all stay.
import { BLACK, COLORS, WHITE } from "../chess/piece";
import type { Game } from "../game/game";
import { commandsNamed, readEvaluation } from "../pgn/annotations/commands";
import { bodyOf } from "../pgn/annotations/comments";
import { ACCURACY, percentagesIn } from "../pgn/annotations/engine-marks";
import { commentsOn } from "../pgn/annotations/notes";
import type { Token } from "../pgn/syntax";
import { type Span, textOf } from "../text/span";
import { gameAccuracy } from "./judgement";
import { type Score, scoreOfEvaluation, signOf } from "./score";

const OWN_FORM = /^(?:-?\d+\.\d\d|#-?\d+)$/;
/** In points of accuracy. The score before the first move was not written. */
const LEEWAY = 2;

/** Whether scores after each of the first moves give these percentages. */
function givesAccuracy({ replay, syntax }: Game, scores: Score[], percentages: number[]): boolean {
  const moverAt = (ply: number): typeof WHITE | typeof BLACK =>
    ((replay?.start.ply ?? 0) + ply) % 2 === 0 ? WHITE : BLACK;
  // The move that won on the board has no score.
  const hasWin = scores.length === syntax.mainLine.moves.length - 1 && scores.at(-1)?.mate === 1;
  const all = hasWin ? [...scores, { centipawns: signOf(moverAt(scores.length)) * Infinity }] : scores;
  const moves = all.map((after, ply) => ({ before: all[Math.max(0, ply - 1)], after, mover: moverAt(ply) }));
  const own = COLORS.flatMap((side) => gameAccuracy(moves, side) ?? []);
  return (
    own.length === percentages.length && own.every((one, at) => Math.abs(one - percentages[at]) <= LEEWAY)
  );
}

/**
 * Undefined unless the main line has scores and an accuracy that no mark lists. `accuracy` is that comment if it is
 * surely the engine's: it says nothing else, and follows from scores that all have the engine's form.
 */
export function unmarkedIn(
  game: Game,
  isEngines: (comment: Token) => boolean,
  isListed: (comment: Token, part: Span) => boolean,
): { accuracy?: Token } | undefined {
  const { syntax } = game;
  const { text } = syntax;
  const comments = syntax.mainLine.moves.map((node) => commentsOn(syntax, node));
  const wordsOf = (comment: Token): string => textOf(text, bodyOf(text, comment)).trim();
  const accuracy = comments
    .flat()
    .findLast((one) => !isEngines(one) && wordsOf(one).match(ACCURACY)?.[0] === wordsOf(one));
  const written = comments.map((onMove) =>
    onMove.flatMap((one) => commandsNamed(text, [one], "eval").filter((part) => !isListed(one, part))).at(0),
  );
  if (!accuracy || !written.some((score) => score && OWN_FORM.test(score.operands))) return undefined;
  const scores = written.slice(0, written.findLastIndex(Boolean) + 1).map((score) => {
    const evaluation = score && OWN_FORM.test(score.operands) ? readEvaluation(score.operands) : undefined;
    return evaluation && scoreOfEvaluation(evaluation);
  });
  const percentages = percentagesIn(wordsOf(accuracy)).split(",").map(Number);
  return scores.every((score) => score !== undefined) && givesAccuracy(game, scores, percentages)
    ? { accuracy }
    : {};
}
