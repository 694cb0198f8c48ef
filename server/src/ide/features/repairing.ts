import type { RepairResult } from "../../protocol";
import { needsRepair, repairGame, sheetOf } from "../../repair/whole-game";
import type { Place } from "../../text/lines";
import type { Task } from "../../text/task";
import type { OpenFile } from "../file/open-file";
import type { QuickFix } from "../findings/quick-fixes";

const SLIP_RULES = [
  "illegal-move",
  "ambiguous-move",
  "unexpected-text",
  "nonstandard-symbol",
  "wrong-move-number",
];

/**
 * The first of these fixes whose finding a repair of its whole game may mend. Where only the move numbers skip, that
 * takes a search to know. Elsewhere a repair seldom fails, and the light bulb should not wait for it.
 */
export function* repairableAmong(file: OpenFile, fixes: QuickFix[]): Task<QuickFix | undefined> {
  for (const fix of fixes) {
    const { rule, range } = fix.finding;
    const game = SLIP_RULES.includes(rule) ? file.locate(range.start).analysis : undefined;
    if (game?.kind !== "game" || !needsRepair(game)) continue;
    const sheet = sheetOf(game);
    if ("reason" in sheet) continue;
    const isLegal = game.replay?.end !== undefined && sheet.entries.every(({ word }) => word.node);
    if (!isLegal || !("reason" in (yield* repairGame(game, file.settings, file.lineEnd)))) return fix;
  }
  return undefined;
}

/** The likeliest legal game behind the one at a place. */
export function* repairAt(file: OpenFile, at: Place): Task<RepairResult> {
  const { entry, analysis } = file.locate(at);
  const refused = (refusal: string): RepairResult => ({ edits: [], changes: [], refusal });
  if (analysis.kind !== "game" || !needsRepair(analysis))
    return refused("There is no slip to repair in the main line here.");
  const repair = yield* repairGame(analysis, file.settings, file.lineEnd);
  if ("reason" in repair) return refused(`This game cannot be repaired. ${repair.reason}`);
  return { edits: entry.editsTo(repair.text), changes: repair.changes.map(({ words }) => words) };
}
