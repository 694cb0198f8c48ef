// A game's scores, all from White's side.
import type { GameSyntax, MoveNode } from "../syntax";
import { commandsNamed, type Evaluation, isMateOnBoard, type Profile, readProfile } from "./commands";
import { type ScoreSide, shownSidesOf, writtenScoresOf } from "./score-side";

function profileOf({ text, comments }: GameSyntax): Profile | undefined {
  if (!text.includes("%evp")) return undefined;
  const command = commandsNamed(text, comments, "evp").at(0);
  return command && readProfile(command.operands);
}

const negated = (evaluation: Evaluation): Evaluation =>
  "mate" in evaluation ? { mate: -evaluation.mate } : { pawns: -evaluation.pawns };

/** By `MoveNode.index`. A move's own score goes before that of the game's profile. `side` overrules what the game itself shows. */
export function evaluationsOf(
  syntax: GameSyntax,
  isBlack: (node: MoveNode) => boolean,
  side?: ScoreSide,
): (Evaluation | undefined)[] {
  const { moves, mainLine } = syntax;
  const scores = writtenScoresOf(syntax);
  const fromMover = shownSidesOf(syntax)
    .filter((shown) => (shown.format === side?.format ? side : shown).isFromMover)
    .map(({ format }) => format);
  const profile = profileOf(syntax);
  return moves.map((node) => {
    const score = scores[node.index];
    if (score)
      return fromMover.includes(score.format) && isBlack(node) ? negated(score.evaluation) : score.evaluation;
    return node.line === mainLine ? profile?.evaluations[node.ply + 1 - profile.firstPly] : undefined;
  });
}

export function writeEvaluation(evaluation: Evaluation): string {
  if (isMateOnBoard(evaluation)) return "mate";
  if ("mate" in evaluation) return `#${evaluation.mate}`.replace("-", "−");
  const { pawns } = evaluation;
  return `${pawns > 0 ? "+" : pawns < 0 ? "−" : ""}${Math.abs(pawns).toFixed(Math.abs(pawns) < 10 ? 2 : 1)}`;
}

/** Squashed into -1 to 1, so that the first pawn counts for more than the ninth. */
export function advantageOf(evaluation: Evaluation, isBlack: boolean): number {
  if ("mate" in evaluation) return Math.sign(evaluation.mate) || (isBlack ? -1 : 1);
  return Math.tanh(evaluation.pawns / 4);
}
