import { keyOf } from "../../chess/key";
import { moveNumberOf } from "../../chess/notation/san";
import type { Position } from "../../chess/position";
import type { IndexedEntry } from "../../collection/positions/indexed-entry";
import { ClosedFileIndex, type IndexedFile } from "../../collection/positions/indexed-file";
import { countMoves, sansFrom } from "../../collection/positions/move-counts";
import {
  type Location,
  locationOf,
  type Occurrence,
  occurrencesOf,
  titleAt,
} from "../../collection/positions/occurrences";
import { type Continuation, continuationsOf, lineEndsIn } from "../../collection/positions/transpositions";
import { type Configuration, resolveSettings } from "../../config/configuration";
import type { Entry } from "../../document/document";
import { type Analysis, fileTypeOfPath } from "../../document/file-type";
import type { Game } from "../../game/game";
import { positionAfter, wasPlayed } from "../../game/walk";
import { lastTokenOf } from "../../pgn/annotations/notes";
import { lastPlayedAt, placeAt } from "../../pgn/cursor";
import { endOfTags, type MoveNode } from "../../pgn/syntax";
import type { ExplorerView, LoneGame, MoveCount } from "../../protocol";
import type { Place, Range } from "../../text/lines";
import { fileNameOf } from "../../text/uri";
import { countOf } from "../../text/wording";
import { type CompletionList, completionList } from "../completion/completion";
import type { OpenFile } from "../file/open-file";
import { type EntryIdentity, identityOf } from "./entry-identity";
import { explore } from "./explorer";
import { findGames, type GameSymbol } from "./game-search";
import { OpenFileIndex } from "./open-file-index";

/** More than a window shows. */
const MOST_HINTS = 300;
const MOST_HINTED_GAMES = 30;

interface TranspositionHint {
  at: Place;
  label: string;
  /** Plain text. */
  tooltip: string;
  target: Location;
}

/** The end of a line, as the text and as the index have it. */
interface LineEnd {
  entry: Entry;
  game: Game;
  node: MoveNode;
}

interface Located {
  entry: Entry;
  analysis: Analysis;
  indexed: IndexedEntry;
  position?: Position;
  node?: MoveNode;
}

/** The positions of all files. A `uri` that asks is that of an open file. */
export class PositionIndex {
  private readonly open = new Map<string, OpenFileIndex>();
  private readonly closed = new Map<string, ClosedFileIndex>();
  private uncounted: ReadonlySet<string> = new Set();

  /** `loneGameOf` says which entry of a closed file an open document shows alone, if any. */
  constructor(private readonly loneGameOf: (uri: string) => LoneGame | undefined = () => undefined) {}

  /** An open file stands in for the closed one at its address. An `uncounted` file may ask, but is in no answer. */
  setOpenFiles(
    files: ReadonlyMap<string, OpenFile | undefined>,
    uncounted: ReadonlySet<string> = new Set(),
  ): void {
    this.uncounted = uncounted;
    for (const uri of this.open.keys()) if (!files.has(uri)) this.open.delete(uri);
    for (const [uri, file] of files)
      if (file && this.open.get(uri)?.file !== file) this.open.set(uri, new OpenFileIndex(file));
  }

  /** Replaces any at that address. The caller feeds it the file's text. */
  addClosedFile(uri: string, configuration: Configuration): ClosedFileIndex {
    const file = new ClosedFileIndex(fileTypeOfPath(uri) ?? "pgn", resolveSettings(configuration));
    this.closed.set(uri, file);
    return file;
  }

  removeClosedFile(uri: string): void {
    this.closed.delete(uri);
  }

  /** Indexes the open files until time is up. Gives the share that is done, from 0 to 1. */
  work(isTimeUp: () => boolean): number {
    for (const file of this.open.values()) {
      const share = file.work(isTimeUp);
      if (share < 1) return share;
    }
    return 1;
  }

  /** The first of the `count` places that have the position at a place. */
  references(uri: string, at: Place, limit: number): { locations: Location[]; count: number } {
    const position = this.locate(uri, at)?.position;
    const found = position ? occurrencesOf(this.files(uri), [keyOf(position)]) : [];
    return { locations: found.slice(0, limit).map(locationOf), count: found.length };
  }

  /** Where the position at the end of a line is played on. */
  continuations(uri: string, at: Place, limit: number): Location[] {
    const { entry, analysis, node } = this.locate(uri, at) ?? {};
    if (!entry || !node || analysis?.kind !== "game" || node !== node.line.moves.at(-1)) return [];
    const [found] = this.continuationsAt(uri, [{ entry, game: analysis, node }]);
    return found?.places.slice(0, limit).map(locationOf) ?? [];
  }

  /** Needs no index, so that finished games never start one. */
  hasLineEnds(uri: string, range: Range): boolean {
    return this.lineEnds(uri, range).length > 0;
  }

  transpositions(uri: string, range: Range): TranspositionHint[] {
    const ends = this.lineEnds(uri, range);
    const tables = new Map(ends.map(({ entry }) => [entry, entry.lines()]));
    return this.continuationsAt(uri, ends).flatMap((found, index) => {
      const { entry, game, node } = ends[index];
      const at = tables.get(entry)?.placeOf(lastTokenOf(node).end);
      if (!found || found.isCommon || !game.replay || !at) return [];
      return { at, ...describe(found, positionAfter(game.replay, node), uri) };
    });
  }

  /** The moves that have been played come first. */
  completions(uri: string, at: Place, isAutomatic: boolean): CompletionList | undefined {
    const own = this.open.get(uri);
    if (!own) return undefined;
    return completionList(own.file, at, isAutomatic, (position, offset): MoveCount[] => {
      const typedIn = own.entryAt(own.file.document.entryAt(at).index);
      // The word that is being typed may already be a move.
      const isTyped = (entry: IndexedEntry, start: number): boolean => entry === typedIn && start === offset;
      return countMoves(occurrencesOf(this.files(uri), [keyOf(position)]), sansFrom(position), isTyped);
    });
  }

  explore(uri: string, at: Place): Omit<ExplorerView, "isComplete"> | undefined {
    const { position, indexed } = this.locate(uri, at) ?? {};
    return position && indexed && explore(this.files(uri), position, this.originalOf(uri)?.entry ?? indexed);
  }

  games(query: string): GameSymbol[] {
    return findGames(this.files(), query);
  }

  /** The entry at a place of a file that is not open. */
  closedEntryAt(uri: string, at: Place): (EntryIdentity & { index: number; origin: Place }) | undefined {
    const file = this.open.has(uri) ? undefined : this.closed.get(uri);
    const found = file?.entryAt(at);
    return (
      file && found && { index: found.index, origin: found.origin, ...identityOf(file.entries[found.index]) }
    );
  }

  /** A game that is shown alone asks as the entry that it is in its file, so that it does not find itself. */
  private originalOf(uri: string): Omit<Occurrence, "index"> | undefined {
    const game = this.loneGameOf(uri);
    const [file, found] = game ? [this.closed.get(game.file), this.closedEntryAt(game.file, game)] : [];
    if (!game || !file || found?.hash !== game.hash) return undefined;
    return { uri: game.file, file, entryIndex: found.index, entry: file.entries[found.index] };
  }

  /** The file that asks comes first. */
  private files(first?: string): Map<string, IndexedFile> {
    const all = new Map<string, IndexedFile>([...this.closed, ...this.open]);
    for (const uri of this.uncounted) all.delete(uri);
    const order = (uri: string): string => (uri === first ? "" : uri);
    return new Map([...all].sort(([a], [b]) => (order(a) < order(b) ? -1 : 1)));
  }

  private locate(uri: string, at: Place): Located | undefined {
    const own = this.open.get(uri);
    if (!own) return undefined;
    const { entry, analysis, offset } = own.file.locate(at);
    return { entry, analysis, indexed: own.entryAt(entry.index), ...positionAt(analysis, offset) };
  }

  private lineEnds(uri: string, range: Range): LineEnd[] {
    const file = this.open.get(uri)?.file;
    if (file?.type !== "pgn") return [];
    return (
      file
        .entriesIn(range)
        // Nearly every game of a database is finished and has no variations, which its text shows.
        .filter(({ text }) => text.includes("(") || !/(?:1-0|0-1|1\/2-1\/2)\s*$/.test(text.slice(-40)))
        .slice(0, MOST_HINTED_GAMES)
        .flatMap((entry) => {
          const game = file.analysisOf(entry);
          const span = entry.lines().spanOf(range);
          return game.kind === "game" ? lineEndsIn(game, span).map((node) => ({ entry, game, node })) : [];
        })
        .slice(0, MOST_HINTS)
    );
  }

  private continuationsAt(uri: string, ends: LineEnd[]): (Continuation | undefined)[] {
    const file = this.open.get(uri);
    if (!file) return [];
    const original = this.originalOf(uri);
    const own = ends.map(({ entry: { index: entryIndex }, node }): Occurrence => {
      const entry = file.entryAt(entryIndex);
      return { uri, file, entryIndex, entry, ...original, index: entry.positions.indexAt(node.start) };
    });
    return continuationsOf(this.files(uri), own);
  }
}

/** The position that a cursor stands for, and the move that led there. Nothing where play did not get that far. */
function positionAt(analysis: Analysis, offset: number): Pick<Located, "position" | "node"> {
  if (analysis.kind === "record") return { position: analysis.fen?.position };
  const { syntax, replay } = analysis;
  const node = offset > endOfTags(syntax) ? lastPlayedAt(placeAt(syntax, offset)) : undefined;
  return replay && (!node || wasPlayed(replay, node)) ? { position: positionAfter(replay, node), node } : {};
}

function describe(
  { places, isTransposition }: Continuation,
  position: Position,
  uri: string,
): Omit<TranspositionHint, "at"> {
  const [first] = places;
  const { positions } = first.entry;
  const target = locationOf(first);
  const next = sansFrom(position).get(positions.keyAt(positions.childrenOf(first.index)[0]));
  const line = target.range.start.line + 1;
  const where = first.uri === uri ? `line ${line}` : `${fileNameOf(first.uri)}:${line}`;
  const more = places.length > 1 ? ` It also goes on in ${countOf(places.length - 1, "other place")}.` : "";
  return {
    label: isTransposition ? `transposes to ${where}` : `continued at ${where}`,
    tooltip: `${titleAt(first)} goes on${next ? ` with ${moveNumberOf(position)} ${next}` : ""}.${more}`,
    target,
  };
}
