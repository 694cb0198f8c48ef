import type { RepairResult } from "../../protocol";
import { needsRepair, repairGame, sheetOf } from "../../repair/whole-game";
import { differenceOf } from "../../text/edits";
import type { Place } from "../../text/lines";
import type { OpenFile, Sliced } from "../file/open-file";
import { placeEdits } from "../file/placed-edits";
import type { QuickFix } from "../findings/quick-fixes";

const SLIP_RULES = [
  "illegal-move",
  "ambiguous-move",
  "unexpected-text",
  "nonstandard-symbol",
  "wrong-move-number",
];

/** The first of these fixes whose finding a repair of its whole game may mend. It needs no search. */
export function repairableAmong(file: OpenFile, fixes: QuickFix[]): QuickFix | undefined {
  return fixes.find(({ finding: { rule, range } }) => {
    const game = SLIP_RULES.includes(rule) ? file.locate(range.start).analysis : undefined;
    return game?.kind === "game" && needsRepair(game) && !("reason" in sheetOf(game));
  });
}

export function* repairAt(file: OpenFile, at: Place): Sliced<RepairResult> {
  const { entry, analysis } = file.locate(at);
  const refused = (refusal: string): RepairResult[] => [{ edits: [], changes: [], refusal }];
  if (analysis.kind !== "game" || !needsRepair(analysis))
    return yield refused("There is no slip to repair in the main line here.");
  const repair = yield* repairGame(analysis, file.settings, file.lineEnd);
  if ("reason" in repair) return yield refused(`This game cannot be repaired. ${repair.reason}`);
  const edits = placeEdits([differenceOf(entry.text, repair.text)], entry.lines());
  yield [{ edits, changes: repair.changes.map(({ words }) => words) }];
}
