import { endingOf } from "../../../chess/movegen";
import { markedResult, resultsOf, taggedResult } from "../../../game/outcome";
import { tagNamed } from "../../../pgn/syntax";
import { replace } from "../../../text/span";
import { choice, type Rule } from "../../rule";

export const resultContradictsPosition: Rule = {
  name: "result-contradicts-position",
  level: "error",
  finds: "Mate or stalemate on the board, and another result recorded. `*` is fine.",
  fix: "Choice: record the result on the board.",
  example: "1. f3 e5 2. g4 Qh4# 1-0",
  fixed: "1. f3 e5 2. g4 Qh4# 0-1",
  checkMoveFlaws({ game, replay, isSpoiled }, report) {
    if (!game || !replay.end || isSpoiled) return;
    const [tagged, marked] = [taggedResult(game), markedResult(game)];
    const recorded = marked ?? tagged ?? "*";
    // Where tag and marker differ, that is the fault to report.
    if (recorded === "*" || recorded !== (tagged ?? recorded) || !resultsOf(game).includes(recorded)) return;
    const ending = endingOf(replay.end);
    if (!ending || ending.result === recorded) return;
    const places = [game.syntax.result, tagNamed(game.syntax, "Result")?.valueSpan].filter(
      (place) => place !== undefined,
    );
    report({
      at: places[0],
      message: `The game ends in ${ending.cause}, which is ${ending.result} and not ${recorded}.`,
      fixes: () => [
        choice(
          `Change the result to ${ending.result}`,
          ...places.map((place) => replace(place, ending.result)),
        ),
      ],
    });
  },
};
