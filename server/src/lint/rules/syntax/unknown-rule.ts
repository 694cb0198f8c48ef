import { GameHead } from "../../../game/game";
import { ignoreListsOf } from "../../../game/ignore-lists";
import { PositionRecord } from "../../../game/record";
import { IGNORE } from "../../../pgn/annotations/markers";
import { replace } from "../../../text/span";
import { editDistance, quote } from "../../../text/wording";
import { choice, type Report, type Rule } from "../../rule";

const MOST_SLIPS = 2;

export function likelyName(word: string, names: readonly string[]): string | undefined {
  const lower = word.toLowerCase();
  return names
    .filter((name) => Math.abs(name.length - lower.length) <= MOST_SLIPS)
    .map((name) => ({ name, distance: editDistance(name.toLowerCase(), lower) }))
    .filter(({ distance }) => distance <= MOST_SLIPS)
    .sort((a, b) => a.distance - b.distance)[0]?.name;
}

/** It is given the rules, since the registry imports it. */
export function unknownRule(rules: () => readonly Rule[]): Rule {
  function check(analysis: GameHead | PositionRecord, report: Report): void {
    for (const { names, prose, opensComment } of ignoreListsOf(analysis)) {
      const known = rules().map(({ name }) => name);
      [...names, ...(prose ? [prose] : [])].forEach((word, index) => {
        if (known.includes(word.text)) return;
        const likely = likelyName(word.text, known);
        // A word such as well-known may start the prose.
        const isMeantAsName = index === 0 ? opensComment || word !== prose : !prose && !word.followsBreak;
        if (!likely && !isMeantAsName) return;
        report({
          at: word,
          message: `There is no rule ${quote(word.text)}, so this silences nothing.${likely ? ` Did you mean ${likely}?` : ""}`,
          fixes: () => (likely ? [choice(`Change to ${likely}`, replace(word, likely))] : []),
        });
      });
    }
  }
  return {
    name: "unknown-rule",
    level: "warning",
    finds: `A name after \`${IGNORE}\` that is no rule. The list of names ends where prose starts.`,
    fix: "Choice: the rule of a similar name.",
    example: `{${IGNORE} nul-move} 1. e4 *`,
    fixed: "{arbiter-ignore null-move} 1. e4 *",
    reads: "ignore-lists",
    checkHead: check,
    checkRecord: check,
  };
}
