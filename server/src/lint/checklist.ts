import type { Fen } from "../chess/fen";
import { isShapeless } from "../chess/fen-text";
import { FEN_FORMAT_RULES } from "./registry";
import { type FenRule, type Problem, SKIPPED } from "./rule";

export interface Row {
  rule: FenRule;
  status: "passed" | "failed" | "skipped";
  problem?: Problem;
}

export interface Checklist {
  rows: Row[];
}

export function checklistOf(fen: Fen): Checklist {
  const rows = FEN_FORMAT_RULES.map((rule, index): Row => {
    const result = index > 0 && isShapeless(fen.fields) ? SKIPPED : rule.checkFen(fen);
    if (result === SKIPPED) return { rule, status: "skipped" };
    return { rule, status: result ? "failed" : "passed", problem: result };
  });
  return { rows };
}
