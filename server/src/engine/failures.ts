import { writeLine } from "../edit/lines";
import type { Span } from "../text/span";
import type { Outcomes } from "./pool";
import { failureOf, type Ply } from "./review";
import type { Target } from "./target";

export interface Failure {
  at: Span;
  message: string;
}

/** What went wrong in a game's searches. A cause that is not one search's own is named once. */
export function failuresOf(plies: readonly Ply[], outcomes: Outcomes): Failure[] {
  const failures = new Map<string, Failure>();
  const add = (target: Target, word: string, { node, before, move }: Ply): void => {
    const failure = failureOf(outcomes.get(target.key));
    const key = failure?.scope === "search" ? target.key : failure?.scope;
    if (!failure || !key || failures.has(key)) return;
    const where =
      failure.scope === "variant" ? "" : `No score ${word} ${writeLine(before.position, [move])}. `;
    failures.set(key, { at: node, message: where + failure.message });
  };
  if (plies.length > 0) add(plies[0].before, "before", plies[0]);
  for (const ply of plies) add(ply.after, "after", ply);
  return [...failures.values()];
}
