// Merges games in the editor. Unlike a small edit, it writes the merged game afresh.
import { keyOf } from "../chess/key";
import type { Entry } from "../document/document";
import { writeGame } from "../format/write-game";
import { alternativesTo, moveAfter } from "../game/branches";
import { analyzeGame, type Game } from "../game/game";
import { mergeInto, mergeTrees } from "../game/merge";
import { markedResult } from "../game/outcome";
import type { Refusal } from "../game/readable";
import { type GameTree, gameTreeOf } from "../game/tree";
import { knownValue, readTags, titleOf } from "../pgn/header";
import { LIMITS } from "../pgn/limits";
import { endOfGame } from "../pgn/splitter";
import { isGame, type MoveNode } from "../pgn/syntax";
import type { MergeResult } from "../protocol";
import { differenceOf } from "../text/edits";
import { placeAfter, type Range } from "../text/lines";
import { countOf, listOf } from "../text/wording";
import type { OpenFile, Sliced } from "./open-file";
import { type PlacedEdit, placeEdits } from "./placed-edits";

const refuse = (refusal: string): MergeResult[] => [{ edits: [], refusal }];

/** `isReplaced` says that the game's text will go, and with it all that a tree does not hold. */
function treeOf(game: Game, { index }: Entry, isReplaced: boolean): GameTree | Refusal {
  const hasEscape = isReplaced && game.syntax.tokens.some(({ kind }) => kind === "escape");
  const tree = hasEscape ? { reason: "It has a % line, which would be lost." } : gameTreeOf(game);
  return "reason" in tree ? { reason: `Game ${index + 1} cannot be merged. ${tree.reason}` } : tree;
}

/** Pauses after each game, and ends with the trees or with the first refusal. */
function* treesIn(file: OpenFile, range: Range, isReplaced: boolean): Generator<[], GameTree[] | Refusal> {
  const trees: GameTree[] = [];
  for (const entry of file.type === "pgn" ? file.entriesIn(range) : []) {
    const tree = treeOf(analyzeGame(entry.text, file.settings), entry, isReplaced);
    if ("reason" in tree) return tree;
    trees.push(tree);
    yield [];
  }
  return trees;
}

/** With the file's line ends, and the white space that followed the text that it replaces. */
export function rewritten(
  trees: GameTree[],
  { lineEnd, settings }: OpenFile,
  old: string,
): string | undefined {
  // English letters could be read as other pieces in the language that the file is set to.
  const texts = trees.map((tree) => writeGame(tree, { language: settings.pieceLetters }));
  if (texts.some(({ length }) => length > LIMITS.gameLength)) return undefined;
  return (
    texts
      .join("")
      .trimEnd()
      .replace(/\r\n|\r|\n/g, lineEnd) + old.slice(old.trimEnd().length)
  );
}

const TOO_LARGE = `The merged game would have over ${countOf(LIMITS.gameLength, "character")}.`;

/** Replaces the games that a range touches by one for each start position. The last slice has the result. */
export function* mergeGames(file: OpenFile, range: Range): Sliced<MergeResult> {
  const trees = yield* treesIn(file, range, true);
  if ("reason" in trees) return yield refuse(trees.reason);
  const merged = mergeTrees(trees, { keepsAllTags: true });
  if (merged.length === trees.length)
    return yield refuse("Select two or more games with the same start position.");
  const entries = file.entriesIn(range);
  const [first, last] = [entries[0], entries[entries.length - 1]];
  const newText = rewritten(merged, file, last.text);
  if (newText === undefined) return yield refuse(TOO_LARGE);
  const start = first.lines().placeOf(0);
  const edits = [{ range: { start, end: placeAfter(last, last.text) }, newText }];
  yield [{ edits, cursor: start, summary: `Merged ${countOf(trees.length, "game")}.` }];
}

/** How many moves of a tree's main line a game has, in any of its lines. */
function sharedPlies({ syntax, replay }: Game, { start, root }: GameTree): number {
  if (replay?.start.variant !== start.variant || keyOf(replay.start) !== keyOf(start)) return -1;
  let node: MoveNode | undefined;
  let count = 0;
  for (let [next] = root.children; next; [next] = next.children, count++) {
    const following = moveAfter(syntax, node);
    node = following && alternativesTo(following).find(({ index }) => replay.moves[index] === next.move);
    if (!node) break;
  }
  return count;
}

/** The unfinished game that follows the source furthest. With no move in common, it must be the only game in its file. */
function homeFor(source: GameTree, chapters: Map<Entry, Game>, isAlone: boolean): [Entry, Game] | undefined {
  const fits = [...chapters]
    .map((chapter) => ({ chapter, plies: sharedPlies(chapter[1], source) }))
    .filter(({ plies }) => plies >= 0)
    .sort((a, b) => b.plies - a.plies);
  return isAlone || fits[0]?.plies > 0 ? fits[0]?.chapter : undefined;
}

/** Edits `target` so that it has the lines of the games that a range of `file` touches. */
export function* mergeIntoFile(file: OpenFile, range: Range, target: OpenFile): Sliced<MergeResult> {
  const sources = yield* treesIn(file, range, false);
  if ("reason" in sources) return yield refuse(sources.reason);
  if (target.type !== "pgn" || target === file) return yield refuse("Choose another PGN file.");
  const { entries } = target.document;
  const chapters = new Map<Entry, Game>();
  for (const entry of entries) {
    const game = knownValue(readTags(entry.text), "Result")
      ? undefined
      : analyzeGame(entry.text, target.settings);
    if (game && isGame(game.syntax) && (markedResult(game) ?? "*") === "*") chapters.set(entry, game);
    yield [];
  }

  const merged = new Map<Entry, GameTree>();
  const homeless: GameTree[] = [];
  for (const source of sources) {
    const [entry, game] = homeFor(source, chapters, entries.length === 1) ?? [];
    const tree = entry && game && (merged.get(entry) ?? treeOf(game, entry, true));
    if (tree && "reason" in tree) return yield refuse(`In the other file: ${tree.reason}`);
    if (entry && tree) merged.set(entry, mergeInto(tree, source));
    else homeless.push(source);
    yield [];
  }

  const last = entries[entries.length - 1];
  const texts = new Map([...merged].map(([entry, tree]) => [entry, rewritten([tree], target, entry.text)]));
  if (homeless.length > 0) {
    const head = (texts.get(last) ?? last.text).trimEnd();
    const added = rewritten(homeless, target, target.lineEnd);
    const text = added && (head === "" ? added : head + target.lineEnd.repeat(2) + added);
    if (text && head !== "" && endOfGame(text, 0) === text.length)
      return yield refuse("The other file's last game has no end, and would take this one in.");
    texts.set(last, text);
  }
  const edits: PlacedEdit[] = [];
  for (const [entry, text] of [...texts].sort(([a], [b]) => a.index - b.index)) {
    if (text === undefined) return yield refuse(TOO_LARGE);
    if (text !== entry.text) edits.push(...placeEdits([differenceOf(entry.text, text)], entry.lines()));
  }
  if (edits.length === 0) return yield refuse("The other file has all of this already.");
  const homes = [...merged.keys()].map(({ text }) => titleOf(readTags(text)));
  const summary = [
    homes.length > 0 && `Merged into ${listOf(homes.slice(0, 3))}.`,
    homeless.length > 0 && "Added at the end.",
  ];
  yield [{ edits, cursor: edits[0].range.start, summary: summary.filter(Boolean).join(" ") }];
}
