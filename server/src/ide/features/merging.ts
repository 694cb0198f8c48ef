// Merges the selected games of a file. Unlike a small edit, it writes the merged game afresh.
import type { Entry } from "../../document/document";
import { analyzeGame, type Game } from "../../game/game";
import type { Refusal } from "../../game/readable";
import { endOfGame } from "../../pgn/splitter";
import type { MergeResult } from "../../protocol";
import { placeAfter } from "../../text/lines";
import type { Task } from "../../text/task";
import { countOf } from "../../text/wording";
import { TreeMerger } from "../../tree/merge";
import { describeDisagreement, type Disagreement } from "../../tree/merged-lines";
import { rewritten, TOO_LONG } from "../../tree/rewrite";
import { escapeLinesOf, type GameTree, gameTreeOf } from "../../tree/tree";
import type { OpenFile, Ranges } from "../file/open-file";

export const refuse = (refusal: string): MergeResult => ({ edits: [], refusal });

/** `isReplaced` says that the game's text will go, and with it all that a tree does not hold. */
export function treeOf(game: Game, { index }: Entry, isReplaced: boolean): GameTree | Refusal {
  const hasEscape = isReplaced && escapeLinesOf(game.syntax).length > 0;
  const tree = hasEscape ? { reason: "It has a % line, which would be lost." } : gameTreeOf(game);
  return "reason" in tree ? { reason: `Game ${index + 1} cannot be merged. ${tree.reason}` } : tree;
}

/** Empty if there are none. */
export function noticeOf([first, ...others]: Disagreement[]): string {
  if (!first) return "";
  const more =
    others.length > 0
      ? ` Likewise for ${others.length} more: search for "Also judged" and "Also scored".`
      : "";
  return describeDisagreement(first) + more;
}

/** The entries that stand together in the file. */
function runsOf(entries: readonly Entry[]): { first: Entry; last: Entry }[] {
  const runs: { first: Entry; last: Entry }[] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run?.last.index === entry.index - 1) run.last = entry;
    else runs.push({ first: entry, last: entry });
  }
  return runs;
}

/** Replaces the games that the ranges touch by one for each start position, where the first was. */
export function* mergeGames(file: OpenFile, ranges: Ranges): Task<MergeResult> {
  const entries = file.gamesIn(ranges);
  const merger = new TreeMerger({ keepsAllTags: true });
  const disagreements: Disagreement[] = [];
  for (const entry of entries) {
    const tree = treeOf(analyzeGame(entry.text, file.settings), entry, true);
    if ("reason" in tree) return refuse(tree.reason);
    for (const disagreement of merger.add(tree)) disagreements.push(disagreement);
    if (merger.isTooLong) return refuse(`${TOO_LONG} Select fewer games.`);
    yield;
  }
  const merged = merger.finish();
  if (merged.length === entries.length)
    return refuse("Select two or more games with the same start position.");
  const runs = runsOf(entries);
  const newText = rewritten(merged, file, runs[0].last.text);
  if (newText === undefined) return refuse(`${TOO_LONG} Select fewer games.`);
  for (const { first, last } of runs.slice(1)) {
    const [before, after] = [first.index - 1, last.index + 1].map(
      (index) => file.document.entries[index]?.text,
    );
    if (after && endOfGame(before + after, 0) > before.length)
      return refuse(`Game ${first.index} has no result, and would run into the next game that stays.`);
  }
  const edits = runs.map(({ first, last }, index) => ({
    range: { start: first.lines().placeOf(0), end: placeAfter(last, last.text) },
    newText: index === 0 ? newText : "",
  }));
  const summary = `Merged ${countOf(entries.length, "game")}.`;
  return { edits, cursor: edits[0].range.start, summary, notice: noticeOf(disagreements) };
}
