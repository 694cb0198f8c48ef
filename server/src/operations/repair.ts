import { hasMoves } from "../game/game";
import { sourceOf } from "../game/source";
import { faultOffsetOf } from "../lint/faults";
import { needsRepair, repairGame } from "../repair/whole-game";
import { finished } from "../text/task";
import type { Batch } from "./batch";
import { read } from "./read";

/** Changes each game with slips into the likeliest legal one. */
export function repairGames(batch: Batch): { repaired: number; doubts: number } {
  const counts = { repaired: 0, doubts: 0 };
  for (const entry of batch) {
    const { game } = read(entry, "header");
    if (!game || !hasMoves(game) || !needsRepair(game)) continue;
    const repair = finished(repairGame(game, entry.settings, batch.source.lineEnd));
    if ("reason" in repair) {
      if (entry.fault) entry.fault = { reason: repair.reason, at: faultOffsetOf(game) };
      else batch.note(entry, game.replay?.wrongNumbers.at(0)?.at(0)?.token.start ?? 0, repair.reason);
      continue;
    }
    entry.changed = repair.text;
    counts.repaired++;
    for (const { at, words, isDoubtful } of repair.changes) {
      batch.note(entry, at, `${words}.`);
      if (isDoubtful) counts.doubts++;
    }
    const repaired = { ...entry, source: sourceOf(repair.text) };
    read(repaired, "moves");
    entry.fault = repaired.fault && {
      reason: `Its main line is repaired, but not the rest. ${repaired.fault.reason}`,
      at: faultOffsetOf(game),
    };
  }
  return counts;
}
