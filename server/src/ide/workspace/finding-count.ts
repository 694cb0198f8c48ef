// How many errors and warnings a game has by itself, without the rules over several games.
import type { GameHead } from "../../game/game";
import { Linter } from "../../lint/linter";
import type { Finding } from "../../lint/rule";
import type { Settings } from "../../lint/settings";
import { cached } from "../../text/cached";

const counts = ({ severity }: Pick<Finding, "severity">): boolean => severity !== "hint";

export const countAmong = (findings: readonly Finding[]): number => findings.filter(counts).length;

export const findingCounterFor = cached((settings: Settings): ((game: GameHead) => number) => {
  // An error that the user has made a hint still spares the moves that fail through it.
  const linter = new Linter({
    ...settings,
    skipsHints: !Object.values(settings.rules ?? {}).includes("hint"),
  });
  let taken = 0;
  const counter = {
    takes(kind: Pick<Finding, "severity">, count: number): boolean {
      if (counts(kind)) taken += count;
      return true;
    },
  };
  return (game) => {
    taken = 0;
    const findings = linter.lintHead(game, counter);
    return taken + countAmong(findings);
  };
});
