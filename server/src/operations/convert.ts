import { startPosition } from "../chess/fen/fen";
import { type Key, keyOf } from "../chess/key";
import type { Move } from "../chess/move";
import { ENGLISH } from "../chess/notation/languages";
import type { Position } from "../chess/position";
import { openingEdits } from "../edit/opening-tags";
import { cutTree } from "../export/cut";
import { pgnOfUnreadable } from "../export/from-plain";
import { treeOfJson } from "../export/json-entries";
import { epdOf, fenOf, uciLineOf } from "../export/positions";
import { plainGameOf, plainGameOfUnreadable, readGame } from "../export/to-plain";
import { analyzeGame, type Game, hasMoves } from "../game/game";
import { readableStartOf } from "../game/readable-start";
import { sourceOf } from "../game/source";
import { canBeOutvoted, type SideVote, voteOf } from "../pgn/annotations/engine-side";
import type { ScoreSide } from "../pgn/annotations/score-side";
import { withLineEnds } from "../text/edits";
import { endOfLine } from "../text/lines";
import { applyEdits } from "../text/span";
import { excerpt, printableJson } from "../text/wording";
import { escapeLinesOf, type GameTree } from "../tree/tree";
import { writeGame } from "../tree/write-game";
import { type Batch, BatchEntry } from "./batch";
import { read } from "./read";

export type Format = "pgn" | "json" | "fen" | "epd" | "uci";

export interface ConvertOptions {
  /** Whether the entries are JSON. */
  isJson: boolean;
  to: Format;
  /** Without it, the end of the main line. */
  ply?: number | "all";
  /** Gives each piece its `key`. */
  unique?: boolean;
  addOpenings?: boolean;
}

/** One game or line of the output. */
export interface Piece {
  /** Of its entry. */
  index: number;
  /** Undefined for PGN that stays as it is. */
  text?: string;
  /** Of its position, or its last. */
  key?: Key;
  /** For JSON whose scores depend on other games: the text if they are from the mover's side. `text` is for White's. */
  moverText?: string;
}

export interface Converted {
  pieces: Piece[];
  /** For JSON, by the index of their entries. */
  votes: Map<number, SideVote>;
  /** The games that end before `ply`. */
  shortCount: number;
  /** The lines of UCI that do not start from the usual position. */
  setUpCount: number;
  /** The `%` lines of games that were written anew. */
  escapeCount: number;
  /** The names of the tags that cut games lost. */
  droppedTags: Set<string>;
}

class Converter {
  readonly result: Converted = {
    pieces: [],
    votes: new Map(),
    shortCount: 0,
    setUpCount: 0,
    escapeCount: 0,
    droppedTags: new Set(),
  };
  private index = 0;

  constructor(
    private readonly options: ConvertOptions,
    private readonly lineEnd: string,
  ) {}

  convert(entry: BatchEntry): void {
    const { isJson, to } = this.options;
    this.index = entry.index;
    if (isJson) return this.readJson(entry);
    if (entry.type === "pgn") this.readGame(entry, false);
    else this.readRecord(entry);
    if (to === "pgn" && (entry.fault || !entry.holdsChess)) this.add(undefined);
  }

  private add(text: string | undefined, position?: Position, moverText?: string): void {
    const key = position && this.options.unique ? keyOf(position) : undefined;
    this.result.pieces.push({ index: this.index, text, key, moverText });
  }

  private readJson(entry: BatchEntry): void {
    const { to } = this.options;
    const tree = treeOfJson(entry.text);
    if (!tree) entry.holdsChess = false;
    else if ("error" in tree) {
      if (to === "pgn") this.add(pgnOfUnreadable(tree));
      if (to === "json") this.add(printableJson(tree));
      entry.fault = { reason: excerpt(tree.error, 300), at: entry.text.indexOf("{") };
    } else if ("reason" in tree) entry.fault = tree;
    else this.readTree(entry, tree);
  }

  private readRecord(entry: BatchEntry): void {
    const { to, ply } = this.options;
    const { text, type } = entry;
    const { record, tree } = read(entry, "tree");
    if (!record?.fen || !tree) return;
    if (to === "pgn" || to === "json") return this.readTree(entry, tree);
    const { end } = record.fen.span;
    const operations = type === "epd" ? text.slice(end, endOfLine(text, end)).trim() : "";
    if (typeof ply === "number" && ply > 0) this.result.shortCount++;
    else this.addLines(tree.start, [], operations);
  }

  /** Converts the game that a position or JSON stands for. Its PGN has English letters, and names its variant. */
  private readTree(entry: BatchEntry, tree: GameTree): void {
    const text = writeGame(tree).replaceAll("\n", this.lineEnd);
    const written = new BatchEntry(
      "pgn",
      { pieceLetters: ENGLISH },
      entry.index,
      entry.number,
      entry.origin,
      sourceOf(text),
    );
    this.readGame(written, true);
    entry.holdsChess = written.holdsChess;
    entry.fault = written.fault && { ...written.fault, at: 0 };
  }

  private readGame(entry: BatchEntry, isNew: boolean): void {
    const { to, ply, unique, addOpenings } = this.options;
    const { settings } = entry;
    const isCopy = to === "pgn" && typeof ply !== "number" && !unique;
    const { game: whole } = read(entry, isCopy ? "header" : "moves");
    if (!whole) return;
    const vote = to === "json" ? voteOf(entry.text) : undefined;
    if (vote) this.result.votes.set(this.index, vote);
    const { fault } = entry;
    const start =
      fault && typeof ply === "number" && hasMoves(whole) ? readableStartOf(whole, ply, settings) : undefined;
    if (fault && !start) {
      if (to === "json") this.add(printableJson(plainGameOfUnreadable(whole, fault)));
      return;
    }
    entry.fault = undefined;
    const head = start ?? whole;
    const edits = addOpenings && (to === "pgn" || to === "json") ? openingEdits(head) : [];
    const text = applyEdits(head.syntax.text, withLineEnds(edits, entry.text, this.lineEnd));
    const changed = isNew || edits.length > 0 ? text : undefined;
    if (isCopy) return this.add(changed);
    const game = hasMoves(head) && edits.length === 0 ? head : analyzeGame(text, settings);
    this.addGame(game, changed, start !== undefined);
  }

  private addGame(game: Game, changed: string | undefined, isCut: boolean): void {
    const { to, ply } = this.options;
    const { replay, syntax } = game;
    if (!replay) return;
    const plies = typeof ply === "number" ? ply : syntax.mainLine.moves.length;
    if (plies > syntax.mainLine.moves.length) return void this.result.shortCount++;
    const moves = syntax.mainLine.moves.slice(0, plies).map(({ index }) => replay.moves[index]);
    if (to !== "pgn" && to !== "json") return this.addLines(replay.start, moves, "");
    const end = after(replay.start, moves);
    if (to === "pgn" && typeof ply !== "number") return this.add(changed, end);
    const write = (side?: ScoreSide): string | undefined => {
      const full = readGame(game, side);
      if ("reason" in full) return undefined;
      if (typeof ply === "number")
        for (const name of cutTree(full.tree, ply, isCut)) this.result.droppedTags.add(name);
      return to === "json"
        ? printableJson(plainGameOf(full))
        : writeGame(full.tree).replaceAll("\n", this.lineEnd);
    };
    const vote = this.result.votes.get(this.index);
    const sides =
      vote && canBeOutvoted(vote) ? [false, true].map((isFromMover) => ({ ...vote, isFromMover })) : [vote];
    const [text, moverText] = sides.map(write);
    if (text === undefined) return;
    this.result.escapeCount += escapeLinesOf(syntax).length;
    this.add(text, end, moverText);
  }

  private addLines(start: Position, moves: Move[], operations: string): void {
    const { to, ply } = this.options;
    if (to === "uci") {
      if (keyOf(start) !== keyOf(startPosition(start.variant))) this.result.setUpCount++;
      return this.add(uciLineOf(start, moves), after(start, moves));
    }
    const position = start.clone();
    const addPosition = (): void =>
      this.add(to === "fen" ? fenOf(position) : `${epdOf(position)} ${operations}`.trimEnd(), position);
    for (const move of moves) {
      if (ply === "all") addPosition();
      position.play(move);
    }
    addPosition();
  }
}

function after(start: Position, moves: Move[]): Position {
  const position = start.clone();
  for (const move of moves) position.play(move);
  return position;
}

/** Turns games or positions into another form. */
export function convertEntries(batch: Batch, options: ConvertOptions): Converted {
  const converter = new Converter(options, options.isJson ? "\n" : batch.source.lineEnd);
  for (const entry of batch) converter.convert(entry);
  return converter.result;
}
