import { endingOf } from "../../../chess/movegen";
import type { Rule } from "../../rule";
import { recordedResultOf } from "./recorded";

export const resultContradictsPosition: Rule = {
  name: "result-contradicts-position",
  level: "error",
  finds: "Mate or stalemate on the board, and another result recorded. `*` is fine.",
  fix: "Choice: record the result on the board.",
  example: "1. f3 e5 2. g4 Qh4# 1-0",
  fixed: "1. f3 e5 2. g4 Qh4# 0-1",
  checkMoveFlaws({ game, replay, isSpoiled }, report) {
    if (!game || !replay.end || isSpoiled) return;
    const recorded = recordedResultOf(game);
    const ending = recorded && endingOf(replay.end);
    if (!ending || ending.result === recorded.result) return;
    report({
      at: recorded.at,
      message: `The game ends in ${ending.cause}, which is ${ending.result} and not ${recorded.result}.`,
      fixes: () => [recorded.changeTo(ending.result)],
    });
  },
};
