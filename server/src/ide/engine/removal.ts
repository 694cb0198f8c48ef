// Removes what an engine wrote from the games of an open file.
import { withoutAnnotations } from "../../engine/remove";
import { addCounts, describeKept, keptOf, nothingKept } from "../../engine/summary";
import { hasUnclearParts, writtenIn } from "../../engine/written";
import { mayBeAnnotated } from "../../pgn/annotations/engine-marks";
import type { AnalyseResult } from "../../protocol";
import type { Place } from "../../text/lines";
import type { Task } from "../../text/task";
import { countOf, sentencesOf } from "../../text/wording";
import type { OpenFile, Ranges } from "../file/open-file";
import { rewritten } from "./landmarks";

export function isAnnotatedAt(file: OpenFile, at: Place): boolean {
  const { analysis } = file.locate(at);
  return analysis.kind === "game" && writtenIn(analysis).parts.size > 0;
}

/** From every game that a range touches. */
export function* removeAnnotations(file: OpenFile, ranges: Ranges): Task<AnalyseResult> {
  const entries = file.gamesIn(ranges);
  const edits: AnalyseResult["edits"] = [];
  const kept = nothingKept();
  let landmarks: AnalyseResult["landmarks"];
  let brokenCount = 0;
  for (const entry of entries) {
    yield;
    const game = mayBeAnnotated(entry.text) ? file.analysisOf(entry) : undefined;
    if (game?.kind !== "game") continue;
    const written = writtenIn(game);
    if (written.isAnnotated && hasUnclearParts(game)) {
      brokenCount++;
      continue;
    }
    addCounts(kept, keptOf(written));
    const text = withoutAnnotations(game, written, file);
    edits.push(...entry.editsTo(text));
    if (entries.length === 1) ({ landmarks } = rewritten(entry, game.syntax, text));
  }
  const summary = sentencesOf(
    edits.length > 0 && `Removed the engine's annotations from ${countOf(edits.length, "game")}.`,
    edits.length + brokenCount + kept.unmarked === 0 && "There is nothing here that the engine wrote.",
    describeKept(kept),
  );
  const problem =
    brokenCount > 0
      ? `Nothing was removed from ${countOf(brokenCount, "game")} with a syntax error.`
      : undefined;
  return { edits, landmarks, summary, problem };
}
