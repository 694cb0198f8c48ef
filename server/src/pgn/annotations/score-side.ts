// Programs write the same format from White's side or from the mover's, so each game decides for itself.
import type { ScoreFormat, WrittenScore } from "./engine-comments";

/** Nearer to level than this, two engines often disagree on who is better. */
const CLEAR_PAWNS = 0.5;
/** What it takes to overrule a writer's habit: a few blunders in a row also swing the score at every ply. */
const FEWEST_PAIRS = 4;
const MAJORITY = 0.8;

/** 1 or -1 for a clear advantage, else 0. */
function clearSign(score: WrittenScore | undefined, format: ScoreFormat): number {
  if (score?.format !== format) return 0;
  const { evaluation } = score;
  if ("mate" in evaluation) return Math.sign(evaluation.mate);
  return Math.abs(evaluation.pawns) >= CLEAR_PAWNS ? Math.sign(evaluation.pawns) : 0;
}

/** From the mover's side a lasting advantage changes its sign at every ply, and from White's it keeps it. */
function isFromMover(mainLine: (WrittenScore | undefined)[], format: ScoreFormat): boolean {
  let [changed, kept] = [0, 0];
  for (let ply = 1; ply < mainLine.length; ply++) {
    const product = clearSign(mainLine[ply - 1], format) * clearSign(mainLine[ply], format);
    if (product < 0) changed++;
    else if (product > 0) kept++;
  }
  const enough = Math.max(FEWEST_PAIRS, MAJORITY * (changed + kept));
  if (changed >= enough) return true;
  if (kept >= enough) return false;
  return (
    format === "cutechess" || mainLine.some((score) => score?.format === format && score.followsPrediction)
  );
}

/** The formats that a game writes from the mover's side, given the score at each ply of its main line. */
export const moverFormats = (mainLine: (WrittenScore | undefined)[]): ScoreFormat[] =>
  (["eval-depth", "cutechess", "ev"] as const).filter((format) => isFromMover(mainLine, format));
