import { type Configuration, resolveSettings } from "../../config/configuration";
import { analyzeGame, hasMoves } from "../../game/game";
import { PositionList } from "../../game/position-list";
import { readPositions } from "../../game/positions";
import { finished, needsRepair, repairGame } from "../../repair/whole-game";
import { faultOffsetOf, faultOfGame, isChess, type ReadRun, readRun, type Spot } from "../../runs/read-run";

export interface RepairResult extends ReadRun {
  /** By index, the games that were repaired. */
  changed: Map<number, string>;
  changes: (Spot & { words: string; isDoubtful: boolean })[];
}

const positions = new PositionList();

export function repairRun(
  texts: string[],
  configuration: Configuration,
  { lineEnd }: { lineEnd: string },
): RepairResult {
  const settings = resolveSettings(configuration);
  const changed: RepairResult["changed"] = new Map();
  const changes: RepairResult["changes"] = [];
  const run = readRun(texts, (text, index, spotAt) => {
    const game = readPositions(text, settings, positions);
    if (!isChess(game)) return false;
    if (!hasMoves(game) || !needsRepair(game)) return faultOfGame(game, settings);
    const repair = finished(repairGame(game, settings, lineEnd));
    if ("reason" in repair) {
      if (faultOfGame(game, settings)) return { reason: repair.reason, at: faultOffsetOf(game) };
      const at = game.replay?.wrongNumbers.at(0)?.at(0)?.token.start ?? 0;
      return void changes.push({ ...spotAt(at), words: repair.reason.replace(/\.$/, ""), isDoubtful: false });
    }
    changed.set(index, repair.text);
    for (const { at, words, isDoubtful } of repair.changes)
      changes.push({ ...spotAt(at), words, isDoubtful });
    const fault = faultOfGame(analyzeGame(repair.text, settings), settings);
    return (
      fault && {
        reason: `Its main line is repaired, but not the rest. ${fault.reason}`,
        at: faultOffsetOf(game),
      }
    );
  });
  return { ...run, changed, changes };
}
