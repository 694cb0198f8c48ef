// Gives another file the games that are selected in this one. The source stays as it is.
import { headerOf } from "../../collection/header";
import type { Summary } from "../../collection/summary";
import { titleOf } from "../../collection/titles";
import { analyzeGame } from "../../game/game";
import type { Refusal } from "../../game/readable";
import { headingOf, mergeCopies } from "../../operations/merge-copies";
import { readTags } from "../../pgn/header";
import { endOfGame } from "../../pgn/splitter";
import { isGame } from "../../pgn/syntax";
import type { MergeChoice, MergeParams, MergeResult } from "../../protocol";
import type { Task } from "../../text/task";
import { countOf, listOf, sentencesOf } from "../../text/wording";
import { escapesLeftOut, tagsNamed } from "../../tree/left-out";
import { ExtendedGame } from "../../tree/merge";
import type { Disagreement } from "../../tree/merged-lines";
import { wordsOf } from "../../tree/merged-notes";
import { rewritten, TOO_LONG } from "../../tree/rewrite";
import { escapeLinesOf, type GameTree } from "../../tree/tree";
import { writeGame } from "../../tree/write-game";
import type { OpenFile, Ranges } from "../file/open-file";
import { type Fit, type Home, Homes } from "./merge-homes";
import { noticeOf, refuse, treeOf } from "./merging";

/** A list of more is no help. Those that fit best come first. */
const MOST_CHOICES = 100;

/** A selected game, and its text as the other file would have it. */
interface Source {
  tree: GameTree;
  text: string;
}

const titleIn = (text: string): string => titleOf(headerOf(readTags(text)));

const choiceOf = ({ home: { entry, text }, plies }: Fit): MergeChoice => ({
  game: entry?.index ?? 0,
  title: titleIn(text),
  detail: `Game ${(entry?.index ?? 0) + 1}, unfinished, with ${countOf(plies, "half-move")} in common`,
});

class FileMerge {
  readonly homes: Homes;
  private readonly trees = new Map<Home, ExtendedGame>();
  private readonly disagreements: Disagreement[] = [];

  constructor(private readonly target: OpenFile) {
    this.homes = new Homes(target.settings);
  }

  /** A game that the file has already gets the source's notes, and its further moves. */
  addToCopy(source: Source, home: Home, summary: Summary): Refusal | undefined {
    const { settings } = this.target;
    const heading = headingOf(home.text);
    const end = home.text.slice(home.text.trimEnd().length);
    const own = { text: home.text.slice(heading.length), settings };
    const other = { text: source.text.slice(headingOf(source.text).length).trimEnd() + end, settings };
    const isLonger = summary.plies > home.summary.plies;
    const merged = isLonger ? mergeCopies(other, own) : mergeCopies(own, other);
    if ("reason" in merged)
      return {
        reason: `The other file has ${titleIn(home.text)} already, and the two cannot be merged. ${merged.reason}`,
      };
    const hasHeading = source.tree.heading.every((line) => wordsOf(home.text).includes(wordsOf(line)));
    home.text = heading + (hasHeading ? "" : headingOf(source.text)) + merged.text;
    if (isLonger) home.summary = summary;
    this.disagreements.push(...merged.disagreements);
    return undefined;
  }

  addToTree(source: Source, home: Home): Refusal | undefined {
    const { entry, text } = home;
    let game = this.trees.get(home);
    if (!game) {
      const tree = entry && treeOf(analyzeGame(text, this.target.settings), entry, true);
      if (!tree || "reason" in tree) return { reason: `In the other file: ${tree?.reason}` };
      if (tree.result !== "*")
        return {
          reason: `One of the selected games finishes ${titleIn(text)}. Merge it by itself.`,
        };
      this.trees.set(home, (game = new ExtendedGame(tree)));
    }
    this.disagreements.push(...game.add(source.tree));
    return undefined;
  }

  finish(sourceCount: number, escapeCount: number): MergeResult {
    const { target, homes } = this;
    for (const [home, { tree, original }] of this.trees) {
      // A tree that gains nothing keeps its layout.
      const text = writeGame(tree) === writeGame(original) ? home.text : rewritten([tree], target, home.text);
      if (text === undefined) return refuse(TOO_LONG);
      home.text = text;
    }
    const old = homes.all.filter(({ entry }) => entry);
    const changed = old.filter(({ entry, text }) => text !== entry?.text);
    const titles = changed.map(({ text }) => titleIn(text));
    const added = homes.all.slice(old.length).map(({ text }) => text.trimEnd());
    if (changed.length + added.length === 0) return refuse("The other file has all of this already.");
    if (added.length > 0) {
      const last = old[old.length - 1];
      const head = last.text.trimEnd();
      last.text = [...(head === "" ? [] : [head]), ...added].join(target.lineEnd.repeat(2)) + target.lineEnd;
      if (head !== "" && endOfGame(last.text, 0) > head.length + 2 * target.lineEnd.length)
        return refuse("The other file's last game has no end, and would take this one in.");
    }
    const edits = old.flatMap(({ entry, text }) => entry?.editsTo(text) ?? []);
    const named = titles.length > 3 ? [...titles.slice(0, 2), `${titles.length - 2} more`] : titles;
    const summary = sentencesOf(
      `Took ${countOf(sourceCount, "game")}.`,
      added.length > 0 && `Added ${added.length} at the end.`,
      titles.length > 0 && `Merged into ${listOf(named)}.`,
    );
    const dropped = new Set([...this.trees.values()].flatMap(({ droppedTags }) => [...droppedTags]));
    const notice = sentencesOf(
      noticeOf(this.disagreements),
      dropped.size > 0 && `A tree has no place for the ${tagsNamed([...dropped])}.`,
      escapeCount > 0 && escapesLeftOut(escapeCount),
    );

    return { edits, cursor: edits[0].range.start, summary, notice };
  }
}

/**
 * Edits `target`. A game goes into its own copy, or else into the tree that follows it furthest, or else at the end.
 * Where that unfinished game is not plainly a tree of its opening, the result is a list to pick from, and `picked` is the answer.
 */
export function* mergeIntoFile(
  file: OpenFile,
  ranges: Ranges,
  target: OpenFile,
  picked?: MergeParams["picked"],
): Task<MergeResult> {
  if (target.type !== "pgn" || target === file) return refuse("Choose another PGN file.");
  const sources: Source[] = [];
  let escapeCount = 0;
  for (const entry of file.gamesIn(ranges)) {
    const game = analyzeGame(entry.text, file.settings);
    if (!isGame(game.syntax)) continue;
    const tree = treeOf(game, entry, false);
    if ("reason" in tree) return refuse(tree.reason);
    const text = rewritten([tree], target, target.lineEnd);
    if (text === undefined) return refuse(TOO_LONG);
    sources.push({ tree, text });
    escapeCount += escapeLinesOf(game.syntax).length;
    yield;
  }
  if (sources.length === 0) return refuse("There is no game here.");

  const merge = new FileMerge(target);
  const { homes } = merge;
  const { entries } = target.document;
  for (const entry of entries) {
    homes.add(entry.text, entry);
    yield;
  }
  // Trees come last, since they are read from the text that the copies leave.
  const forTrees: [Source, Home][] = [];
  const offered = new Map<Home, Fit>();
  for (const source of sources) {
    const copy = homes.copyOf(source.text);
    const fits = copy ? [] : homes.fitsOf(source.tree);
    // With no move in common, only a file's one game can be meant.
    const best = fits.find(({ plies }) => plies > 0 || entries.length === 1);
    const isInDoubt = best !== undefined && !best.isSure;
    if (isInDoubt)
      for (const fit of fits)
        if (fit.plies > (offered.get(fit.home)?.plies ?? -1)) offered.set(fit.home, fit);
    // One answer is for all the games in doubt, but of several it takes only those with a move in common.
    const isPicked = ({ home, plies }: Fit): boolean =>
      home.entry?.index === picked && (plies > 0 || sources.length === 1 || entries.length === 1);
    const fit = isInDoubt ? fits.find(isPicked) : best;
    const refusal = copy && merge.addToCopy(source, copy.home, copy.summary);
    if (refusal) return refuse(refusal.reason);
    if (fit) forTrees.push([source, fit.home]);
    else if (!copy) homes.add(source.text);
    yield;
  }
  if (picked === undefined && offered.size > 0) {
    const fits = [...offered.values()].sort((a, b) => b.plies - a.plies);
    return { edits: [], choices: fits.slice(0, MOST_CHOICES).map(choiceOf) };
  }
  for (const [source, home] of forTrees) {
    const refusal = merge.addToTree(source, home);
    if (refusal) return refuse(refusal.reason);
    yield;
  }
  return merge.finish(sources.length, escapeCount);
}
