import { groupOf } from "../collection/occasions";
import { Field, type Summary } from "../collection/summary";
import type { Clash, Severity, TournamentCheck } from "./rule";

export interface TournamentRule extends TournamentCheck {
  name: string;
  severity: Severity;
  /** Its bit in a summary's `Silenced`. */
  bit: number;
}

export interface RuleClash extends Clash {
  rule: TournamentRule;
}

const NONE: readonly RuleClash[] = [];

/** Gives a function that takes games in their order, and gives each one's findings. Either game may silence one. */
export function startJudging(rules: readonly TournamentRule[]): (game: Summary) => readonly RuleClash[] {
  let found = NONE;
  let silenced = 0;
  const judges = rules.map((rule) => ({
    scope: rule.scope,
    judge: rule.start(),
    report(clash: Clash): void {
      if (((silenced | (clash.earlier?.game.get(Field.Silenced) ?? 0)) & rule.bit) === 0)
        found = found.concat(Object.assign(clash, { rule }));
    },
  }));
  return (game) => {
    found = NONE;
    silenced = game.get(Field.Silenced);
    for (const { scope, judge, report } of judges) if (groupOf(game, scope) !== 0) judge(game, report);
    return found;
  };
}
