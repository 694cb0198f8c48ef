import { type Fen, hasUnclearFields } from "../chess/fen/fen";
import { FEN_FORMAT_RULES, FEN_POSITION_RULES } from "./registry";
import { type FenRule, type Problem, SKIPPED } from "./rule";

interface Row {
  rule: FenRule;
  status: "passed" | "failed" | "skipped";
  problem?: Problem;
}

export const LEGAL = "Legal position";

interface Checklist {
  rows: Row[];
  verdict: "Not a FEN" | "Drawable but not legal" | typeof LEGAL;
}

export function checklistOf(fen: Fen): Checklist {
  const skipsFields = hasUnclearFields(fen);
  const rows = [...FEN_FORMAT_RULES, ...FEN_POSITION_RULES].map((rule, index): Row => {
    const result = index > 0 && skipsFields ? SKIPPED : rule.checkFen(fen);
    if (result === SKIPPED) return { rule, status: "skipped" };
    return { rule, status: result ? "failed" : "passed", problem: result };
  });
  // One field that cannot be read may have pushed the others out of their places.
  const isUnclear = rows
    .slice(0, FEN_FORMAT_RULES.length)
    .some(({ problem }) => problem && !problem.fixes?.().some((fix) => fix.isSafe));
  for (const { problem } of isUnclear ? rows : []) {
    const fixes = problem?.fixes;
    if (fixes) problem.fixes = () => fixes().map((fix) => ({ ...fix, isSafe: false }));
  }
  const failed = rows.find((row) => row.problem)?.rule;
  if (!failed) return { rows, verdict: LEGAL };
  return { rows, verdict: FEN_FORMAT_RULES.includes(failed) ? "Not a FEN" : "Drawable but not legal" };
}

export const firstFaultOf = (fen: Fen): string | undefined =>
  checklistOf(fen).rows.find((row) => row.problem)?.problem?.message;
