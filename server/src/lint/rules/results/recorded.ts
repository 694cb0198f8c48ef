import type { Game } from "../../../game/game";
import { markedResult, resultsOf, taggedResult } from "../../../game/outcome";
import { tagNamed } from "../../../pgn/syntax";
import { replace, type Span } from "../../../text/span";
import { choice, type Fix } from "../../rule";

interface RecordedResult {
  result: string;
  at: Span;
  changeTo(result: string): Fix;
}

/** Undefined for an unfinished game, and where tag and marker differ, since that is the fault to report. */
export function recordedResultOf(game: Game): RecordedResult | undefined {
  const [tagged, marked] = [taggedResult(game), markedResult(game)];
  const result = marked ?? tagged ?? "*";
  if (result === "*" || result !== (tagged ?? result) || !resultsOf(game).includes(result)) return undefined;
  const places = [game.syntax.result, tagNamed(game.syntax, "Result")?.valueSpan].filter(
    (place) => place !== undefined,
  );
  return {
    result,
    at: places[0],
    changeTo: (other) =>
      choice(`Change the result to ${other}`, ...places.map((place) => replace(place, other))),
  };
}
