// Programs write the same format from White's side or from the mover's. This is what one game shows of that.
import { cached } from "../../text/cached";
import { textOf } from "../../text/span";
import { meaningOfResult } from "../results";
import { type GameSyntax, tagNamed } from "../syntax";
import { type ScoreFormat, scoreIn, type WrittenScore } from "./engine-comments";
import { commentsOn } from "./notes";

/** How the scores of one format are read. */
export interface ScoreSide {
  format: ScoreFormat;
  isFromMover: boolean;
}

/** What tells: the game's result, which is sure; how its scores move, which can mislead; or only the program's habit. */
export type Evidence = "result" | "scores" | "habit";

interface ShownSide extends ScoreSide {
  evidence: Evidence;
  /** The players gave the scores. In ChessBase's form they are an analyst's. */
  isPlayersOwn: boolean;
}

/** Both engines know who wins, when they give this much in the last few pairs. */
const WINNING_PAWNS = 3;
const LAST_PAIRS = 3;
/** Nearer to level than this, two engines often disagree on who is better. */
const CLEAR_PAWNS = 0.5;
/** What it takes to overrule a writer's habit: a few blunders in a row also swing the score at every ply. */
const FEWEST_PAIRS = 4;
const MAJORITY = 0.8;
/** In a level game, the two sides' scores are compared by how they change over this many plies. */
const SPAN = 20;
const FEWEST_CHANGES = 20;
const LEAST_CORRELATION = 0.3;

/** The scores of two plies in a row, in pawns: White's, then Black's. */
type Pair = [number, number];

function pairsIn(mainLine: (WrittenScore | undefined)[], format: ScoreFormat): Pair[] {
  const pawns = mainLine.map((score) => {
    if (score?.format !== format) return undefined;
    return "mate" in score.evaluation ? 100 * Math.sign(score.evaluation.mate) : score.evaluation.pawns;
  });
  return pawns.flatMap((own, ply): Pair[] => {
    const last = pawns[ply - 1];
    return own === undefined || last === undefined ? [] : [ply % 2 ? [last, own] : [own, last]];
  });
}

/** 1 if the two sides' scores rise and fall together, -1 if against each other. An engine's optimism does not count. */
function correlationOf(pairs: Pair[]): number {
  const squashed = (at: number, side: number): number => Math.tanh(pairs[at][side] / 2);
  const [first, second] = [0, 1].map((side) =>
    pairs.slice(SPAN).map((_, at) => squashed(at + SPAN, side) - squashed(at, side)),
  );
  if (first.length < FEWEST_CHANGES) return 0;
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second)) || 0;
}

/** 1 if White won, -1 if Black did, and otherwise 0. */
function winnerOf(syntax: GameSyntax): number {
  const { text, result } = syntax;
  const meaning = meaningOfResult(result ? textOf(text, result) : (tagNamed(syntax, "Result")?.value ?? ""));
  return meaning === "1-0" ? 1 : meaning === "0-1" ? -1 : 0;
}

/** Whether Black's scores are the mover's, if the game ends as both engines expect. */
function byResult(pairs: Pair[], winner: number): boolean | undefined {
  const last = pairs.slice(-LAST_PAIRS);
  const endsWith = (sign: number): boolean =>
    last.every(([white, black]) => Math.min(white * winner, black * winner * sign) >= WINNING_PAWNS);
  if (last.length < LAST_PAIRS) return undefined;
  return endsWith(-1) || (endsWith(1) ? false : undefined);
}

/** From the mover's side a lasting advantage changes its sign at every ply, and from White's it keeps it. */
function byScores(pairs: Pair[]): boolean | undefined {
  const clear = pairs.filter((pair) => pair.every((pawns) => Math.abs(pawns) >= CLEAR_PAWNS));
  const changed = clear.filter(([white, black]) => white * black < 0).length;
  const enough = Math.max(FEWEST_PAIRS, MAJORITY * clear.length);
  if (changed >= enough) return true;
  if (clear.length - changed >= enough) return false;
  const correlation = correlationOf(pairs);
  return Math.abs(correlation) >= LEAST_CORRELATION ? correlation < 0 : undefined;
}

/** By `MoveNode.index`. */
export const writtenScoresOf = cached((syntax: GameSyntax) =>
  syntax.moves.map((node) => scoreIn(syntax, commentsOn(syntax, node))),
);

/** One for each format of the main line that may be written from either side. */
export const shownSidesOf = cached((syntax: GameSyntax): ShownSide[] => {
  const written = writtenScoresOf(syntax);
  const mainLine = syntax.mainLine.moves.map(({ index }) => written[index]);
  // So that White has the even places.
  if (/\sb(?:\s|$)/.test(tagNamed(syntax, "FEN")?.value ?? "")) mainLine.unshift(undefined);
  return (["eval-depth", "cutechess", "ev"] as const).flatMap((format): ShownSide | [] => {
    const scores = mainLine.filter((score) => score?.format === format);
    if (scores.length === 0) return [];
    const pairs = pairsIn(mainLine, format);
    const [sure, likely] = [byResult(pairs, winnerOf(syntax)), byScores(pairs)];
    const isChessGui = scores.some((score) => score?.followsPrediction);
    return {
      format,
      isFromMover: sure ?? likely ?? (format === "cutechess" || isChessGui),
      evidence: sure !== undefined ? "result" : likely !== undefined ? "scores" : "habit",
      isPlayersOwn: format !== "eval-depth" || isChessGui,
    };
  });
});
