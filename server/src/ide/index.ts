// All that an editor can ask. Places are lines and characters, and answers are plain data.
import type { Location } from "../collection/positions/occurrences";
import type { Configuration } from "../config/configuration";
import type { EntryReader } from "../document/entry-reader";
import { fileTypeNamed, fileTypeOfPath, fileTypeOfText } from "../document/file-type";
import type { EngineHost } from "../engine/program";
import { isMarkdownPath } from "../markdown/blocks";
import type {
  ActionResult,
  AnalyseResult,
  BoardView,
  EngineProblem,
  EngineView,
  ExplorerView,
  GamePage,
  HtmlResult,
  MergeParams,
  MergeResult,
  PreviewAction,
  PreviewView,
  RepairResult,
  StandingsView,
} from "../protocol";
import type { Place, Range } from "../text/lines";
import { type CompletionList, completionList } from "./completion/completion";
import { LiveEngine, targetAt } from "./engine/live";
import { reviewFindings, type ScoreHint, scoreHints } from "./engine/marks";
import { Reviewer, type Watcher } from "./engine/reviewer";
import { type EngineSettings, NO_ENGINES } from "./engine/settings";
import { boardView } from "./features/board";
import { exportHtml } from "./features/exporting";
import { type Fold, folds } from "./features/folding";
import { type HoverStyle, type HoverText, hoverText } from "./features/hover";
import { mergeIntoFile } from "./features/merge-into-file";
import { mergeGames } from "./features/merging";
import { lineUpTo, neighbouringGame } from "./features/navigation";
import { type Heading, headings } from "./features/outline";
import { repairableAmong, repairAt } from "./features/repairing";
import { fixAll, formatAll, refactor } from "./features/rewriting";
import { enclosingSpans } from "./features/selection";
import { standingsView } from "./features/standings";
import { afterTyping } from "./features/typing";
import { MarkdownFile } from "./file/markdown-file";
import { OpenFile, type Ranges, type Sliced } from "./file/open-file";
import type { PlacedEdit } from "./file/placed-edits";
import { type FindingList, findingList } from "./findings/finding-store";
import { type FixAllOffer, fixAllOffers, type QuickFix, quickFixes } from "./findings/quick-fixes";
import { previewAction } from "./preview/actions";
import { gamePage } from "./preview/game-list";
import { type PreviewOptions, previewView } from "./preview/view";
import type { GameSymbol } from "./workspace/game-search";
import type { TagValue } from "./workspace/tag-values";
import { PositionIndex, type TranspositionHint } from "./workspace/workspace";

/** A PGN, FEN, EPD or Markdown file that is open in an editor. An entry is one game or one position. */
export interface ChessFile {
  /** Counts the changes to the text and the configuration. A change makes unfinished sliced work invalid. */
  readonly revision: number;
  edit(range: Range, text: string): void;
  configure(configuration: Configuration): void;
  /** How many entries the ranges touch, or the whole file holds. */
  entryCount(ranges?: Ranges): number;

  /** Checks the entries that are due, until time is up. True when none is left. */
  check(isTimeUp: () => boolean): boolean;
  /** The share of the entries that is checked, from 0 to 1. */
  readonly progress: number;
  /** The most urgent of the findings so far. While the user types, a long list has only those near the edits. */
  findings(limit: number, isTyping?: boolean): FindingList;
  /** Lists the findings of the entry at a place first. True if that may change the list. */
  focus(at: Place): boolean;

  hover(at: Place, style: HoverStyle): HoverText | undefined;
  /** `isAutomatic` says that a typed character asked, and not the user. */
  completions(at: Place, isAutomatic?: boolean): CompletionList | undefined;
  /** The edits that follow from a character of `TYPING_TRIGGERS`, typed just before a place. */
  afterTyping(at: Place): PlacedEdit[];
  outline(): Sliced<Heading>;
  folds(limit: number): Sliced<Fold>;
  /** The ranges around a place, the smallest first. */
  selectionRanges(at: Place): Range[];
  /** The moves that lead to a place, as PGN. */
  line(at: Place): string | undefined;
  /** Where the next or the previous entry starts. */
  neighbour(at: Place, step: 1 | -1): Place | undefined;

  quickFixes(range: Range): Sliced<QuickFix>;
  fixAllOffers(fixes: QuickFix[]): FixAllOffer[];
  /** The first of these fixes whose finding a `repair` may mend. */
  repairableAmong(fixes: QuickFix[]): QuickFix | undefined;
  /** The likeliest legal game behind the one at a place, in the last slice. */
  repair(at: Place): Sliced<RepairResult>;
  /** The safe fixes of one rule, or of all. */
  fixAll(rule?: string): Sliced<PlacedEdit>;
  /** `name` is a key of `REFACTORING_TITLES`. There are no edits where it does not apply. */
  refactor(name: string, ranges: Ranges): Sliced<PlacedEdit>;
  /** Merges the games that the ranges touch, into one or into another file. The last slice has the result. */
  merge(ranges: Ranges, into?: ChessFile, picked?: MergeParams["picked"]): Sliced<MergeResult>;
  /** Formats the games that a range touches, or all. */
  format(range?: Range): Sliced<PlacedEdit>;

  board(at: Place, flipped?: boolean): BoardView | undefined;
  preview(at: Place, options?: PreviewOptions): PreviewView | undefined;
  /** What a gesture in the preview means for the text. Undefined if it is refused. */
  previewAction(at: Place, action: PreviewAction): ActionResult | undefined;
  /** One page of the games whose tags match, in the last slice. */
  games(query: string, skip: number): Sliced<GamePage>;
  /** The table of the event at a place, in the last slice. */
  standings(at: Place): Sliced<StandingsView>;
  /** A page of the entries that the ranges touch, or of all, in the last slice. */
  html(fileName: string, ranges?: Ranges): Sliced<HtmlResult>;

  /** Whether there is a game with moves at a place, and whether an engine has been through it. */
  analysisState(at: Place): "none" | "unanalysed" | "analysed";
  /** Whether edits have brought new positions into an analysed game. */
  readonly isAnalysisBehind: boolean;
  scoreHints(range: Range): ScoreHint[];
  clearAnalysis(): void;
}

/** The user's UCI engine. It runs only while one of these is at work. */
export interface ChessEngine {
  /** Goes through the game at a place, following it through edits. The file then has its scores and findings. */
  analyse(
    file: ChessFile,
    at: Place,
    settings: EngineSettings,
    annotates: boolean,
    watcher: Watcher,
  ): Promise<AnalyseResult>;
  catchUp(file: ChessFile, settings: EngineSettings, watcher: Watcher): Promise<EngineProblem | undefined>;
  /** Searches the position at a place, in place of the last one. */
  follow(
    file: ChessFile | undefined,
    at: Place,
    settings: EngineSettings,
    show: (view: EngineView) => void,
  ): Promise<void>;
  stopFollowing(): void;
}

/** The positions of all the files in a workspace. A `uri` that asks is that of an open file. */
export interface ChessWorkspace {
  /** An open file stands in for the closed one at its address. An `uncounted` file may ask, but is in no answer. */
  setOpenFiles(files: ReadonlyMap<string, ChessFile>, uncounted?: ReadonlySet<string>): void;
  /** Replaces any at that address. The caller feeds it the file's text. */
  addClosedFile(uri: string, configuration: Configuration): ClosedFile;
  removeClosedFile(uri: string): void;
  /** Indexes the open files until time is up. Gives the share that is done, from 0 to 1. */
  work(isTimeUp: () => boolean): number;

  /** The first of the `count` places that have the position at a place. */
  references(uri: string, at: Place, limit: number): { locations: Location[]; count: number };
  /** Where the position at the end of a line is played on. */
  continuations(uri: string, at: Place, limit: number): Location[];
  /** Needs no index, so that finished games never start one. */
  hasLineEnds(uri: string, range: Range): boolean;
  transpositions(uri: string, range: Range): TranspositionHint[];
  /** As a file's own, with the moves that have been played first. */
  completions(uri: string, at: Place, isAutomatic: boolean): CompletionList | undefined;
  explore(uri: string, at: Place): Omit<ExplorerView, "isComplete"> | undefined;
  games(query: string): GameSymbol[];

  /** The player, event or site at a place. These two need no index; a `TagValueFinder` reads a closed file. */
  tagValueAt(uri: string, at: Place): TagValue | undefined;
  findInOpenFile(uri: string, value: TagValue): Range[];
}

export type ClosedFile = Pick<EntryReader, "addEntries" | "addText" | "finish">;

const openFiles = new WeakMap<ChessFile, OpenFile>();

export function openWorkspace(): ChessWorkspace {
  return new PositionIndex((file: ChessFile) => openFiles.get(file));
}

function innerOf(file: ChessFile): OpenFile {
  const inner = openFiles.get(file);
  if (!inner) throw new Error("That file was not opened here.");
  return inner;
}

export function openEngine(host: EngineHost = NO_ENGINES): ChessEngine {
  const [reviewer, live] = [new Reviewer(host), new LiveEngine(host)];
  return {
    analyse: (file, ...rest) => reviewer.analyse(innerOf(file), ...rest),
    catchUp: (file, ...rest) => reviewer.catchUp(innerOf(file), ...rest),
    follow: (file, at, ...rest) => live.follow(file && targetAt(innerOf(file), at), ...rest),
    stopFollowing: () => live.stop(),
  };
}

/** The language decides the type of the file. Failing that the path does, and then the text. */
export function openChessFile(text: string, { language = "", path = "" } = {}): ChessFile {
  if (!fileTypeNamed(language) && (language === "markdown" || isMarkdownPath(path)))
    return new MarkdownFile(text, openChessFile);
  const file = new OpenFile(
    fileTypeNamed(language) ?? fileTypeOfPath(path) ?? fileTypeOfText(text),
    text,
    {},
  );
  const { document, findings } = file;
  const chessFile: ChessFile = {
    get revision() {
      return file.revision;
    },
    edit: ({ start, end }, text) => file.edit(start, end, text),
    configure: (configuration) => file.configure(configuration),
    entryCount: (ranges) => file.entriesIn(ranges).length,

    check: (isTimeUp) => findings.work(isTimeUp),
    get progress() {
      return findings.progress;
    },
    findings(limit, isTyping = false) {
      if (!isTyping) file.typedLines.clear();
      const reviewed = reviewFindings(file).slice(0, limit >> 1);
      const list = findingList(findings, limit - reviewed.length);
      return file.typedLines.thin({ ...list, shown: [...list.shown, ...reviewed] });
    },
    focus: (at) => findings.focus(document.entryAt(at)),

    hover: (at, style) => hoverText(file, at, style),
    completions: (at, isAutomatic = false) => completionList(file, at, isAutomatic),
    afterTyping: (at) => afterTyping(file, at),
    outline: () => headings(file),
    folds: (limit) => folds(file, limit),
    selectionRanges(at) {
      const { entry, analysis, offset } = file.locate(at);
      const lines = entry.lines();
      return enclosingSpans(analysis, offset).map((span) => lines.rangeOf(span));
    },
    line(at) {
      const { analysis, offset } = file.locate(at);
      return analysis.kind === "game" ? lineUpTo(analysis, offset) : undefined;
    },
    neighbour: (at, step) => neighbouringGame(document, at, step),

    quickFixes: (range) => quickFixes(file, range),
    fixAllOffers: (fixes) => fixAllOffers(file, fixes),
    repairableAmong: (fixes) => repairableAmong(file, fixes),
    repair: (at) => repairAt(file, at),
    fixAll: (rule) => fixAll(file, rule),
    refactor: (name, ranges) => refactor(file, name, ranges),
    merge(ranges, into, picked) {
      const target = into && openFiles.get(into);
      return target ? mergeIntoFile(file, ranges, target, picked) : mergeGames(file, ranges);
    },
    format: (range) => formatAll(file, range),

    board: (at, flipped) => boardView(file, at, flipped),
    preview: (at, options = {}) => previewView(file, at, options),
    previewAction: (at, action) => previewAction(file, at, action),
    games: (query, skip) => gamePage(file, query, skip),
    standings: (at) => standingsView(file, at),
    html: (fileName, ranges) => exportHtml(file, fileName, ranges),

    analysisState(at) {
      const { entry, analysis } = file.locate(at);
      if (file.reviews.of(entry)) return "analysed";
      return analysis.kind === "game" && analysis.syntax.moves.length > 0 ? "unanalysed" : "none";
    },
    get isAnalysisBehind() {
      return file.reviews.all.some((review) => review.isBehind);
    },
    scoreHints: (range) => scoreHints(file, range),
    clearAnalysis: () => file.reviews.clear(),
  };
  openFiles.set(chessFile, file);
  return chessFile;
}

// What needs no open file.
export { CONFIGURATION_FILE, isObject } from "../config/configuration";
export { type ConfigurationFile, encodingNamedIn, readEditorConfiguration } from "../config/editor";
export { fileTypeOfPath } from "../document/file-type";
export { leftOutNotice, withinLimit } from "./workspace/limit";
export { type TagValue, TagValueFinder, writtenName } from "./workspace/tag-values";
export { readEngineSettings } from "./engine/settings";
export { validateFen } from "./features/board";
export { fenHoverText } from "./features/hover";
export { REFACTORING_TITLES } from "./features/rewriting";
export { TYPING_TRIGGERS } from "./features/typing";

export type { FindingList, PlacedFinding } from "./findings/finding-store";
export type { EngineHost, EngineSettings, Watcher };
export type { CompletionList, Configuration, Heading, HoverStyle, HoverText, Place, QuickFix, Range, Sliced };
