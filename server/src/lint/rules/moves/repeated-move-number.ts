import { type NumberRun, numberRuns, plyOfLone, strayNumbers } from "../../../game/numbering";
import { wasPlayed } from "../../../game/walk";
import { claimedPly, numberOf } from "../../../pgn/move-numbers";
import { across, type Edit, remove, textOf } from "../../../text/span";
import { quote } from "../../../text/wording";
import { type Rule, safeIf } from "../../rule";

function keepOnly({ numbers }: NumberRun, index: number): Edit[] {
  const [all, kept] = [across(numbers), numbers[index]];
  return [remove({ start: all.start, end: kept.start }), remove({ start: kept.end, end: all.end })].filter(
    ({ start, end }) => start < end,
  );
}

export const repeatedMoveNumber: Rule = {
  name: "repeated-move-number",
  level: "warning",
  finds:
    "Two or more move numbers in a row, as in `1. 1. e4` or `3... 3... Nf6`. A number may come again after a comment or a variation.",
  fix: "Safe: keep the one that fits the move. A choice if the numbers differ, or if the last has Black's dots before a move of White.",
  example: "1. 1. e4 e5 *",
  fixed: "1. e4 e5 *",
  checkMoveFlaws({ game, replay }, report) {
    const runs = game ? numberRuns(game.syntax) : [];
    if (!game || runs.length === 0) return;
    const { text } = replay;
    const plyOf = plyOfLone(game.syntax, replay.start);
    const strays = new Set(strayNumbers(game.syntax, replay.start).map(({ start }) => start));
    for (const run of runs) {
      const { numbers, first, isRepeat } = run;
      const ply = plyOf(first);
      const move = first.line.moves.at(first.ply);
      // Where a line stops, the numbers may show which move is lost.
      if (move && !wasPlayed(replay, move)) continue;
      const last = numbers.length - 1;
      const endsRight =
        move?.number?.start === numbers[last].start && numberOf(text, numbers[last]) === ply >> 1;
      // A wrong number or a year has its own finding.
      if (!isRepeat && (!endsRight || numbers.some(({ start }) => strays.has(start)))) continue;
      const fitting = numbers.findLastIndex((number) => claimedPly(text, number) === ply);
      const kept = isRepeat && fitting >= 0 ? fitting : last;
      // In `4. 4... O-O`, White's move may be lost, and the second number all that shows it.
      const mayLackMove = move !== undefined && claimedPly(text, numbers[last]) === ply + 1;
      const written = quote(textOf(text, numbers[kept]));
      report({
        at: across(numbers),
        message: isRepeat
          ? `The move number ${numberOf(text, first.token)} is written ${last === 1 ? "twice" : `${last + 1} times`}.`
          : `This move has more than one number. It is move ${ply >> 1}.`,
        fixes: () => [safeIf(isRepeat && !mayLackMove, `Keep only ${written}`, ...keepOnly(run, kept))],
      });
    }
  },
};
