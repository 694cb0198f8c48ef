import { startPosition } from "../../chess/fen/fen";
import { type Key, keyOf } from "../../chess/key";
import type { Move } from "../../chess/move";
import { ENGLISH } from "../../chess/notation/languages";
import type { Position } from "../../chess/position";
import { type Configuration, resolveSettings } from "../../config/configuration";
import type { FileType } from "../../document/file-type";
import { openingEdits } from "../../edit/opening-tags";
import { cutTree } from "../../export/cut";
import { pgnOfUnreadable } from "../../export/from-plain";
import { treeOfJson } from "../../export/json-entries";
import { epdOf, fenOf, uciLineOf } from "../../export/positions";
import { plainGameOf, plainGameOfUnreadable, readGame } from "../../export/to-plain";
import { analyzeGame, type Game, hasMoves } from "../../game/game";
import { readHead } from "../../game/positions";
import { readableStartOf } from "../../game/readable-start";
import { analyzeRecord } from "../../game/record";
import type { GameSettings } from "../../game/settings";
import { faultOfGame, faultOfRecord, type Fault, isChess, type ReadRun, readRun } from "../../runs/read-run";
import { gameOfRecord } from "../../runs/record-game";
import { withLineEnds } from "../../text/edits";
import { endOfLine } from "../../text/lines";
import { applyEdits } from "../../text/span";
import { excerpt, printableJson } from "../../text/wording";
import { escapeLinesOf } from "../../tree/tree";
import { writeGame } from "../../tree/write-game";

export type Target = "pgn" | "json" | "fen" | "epd" | "uci";

export interface ConvertRunOptions {
  from: FileType | "json";
  to: Target;
  /** Without it, the end of the main line. */
  ply: number | "all" | undefined;
  needsKeys: boolean;
  addsOpenings: boolean;
  lineEnd: string;
}

/** One game or line of the output. */
export interface Piece {
  /** Of its entry. */
  index: number;
  /** Undefined for PGN that stays as it is. */
  text?: string;
  /** Of its position, or its last. */
  key?: Key;
}

export interface ConvertResult extends ReadRun {
  pieces: Piece[];
  /** The games that end before `ply`. */
  shortCount: number;
  /** The lines of UCI that do not start from the usual position. */
  setUpCount: number;
  /** The `%` lines of games that were written anew. */
  escapeCount: number;
  /** The names of the tags that cut games lost. */
  droppedTags: Set<string>;
}

/** What was made of a position or of JSON has English letters, and names its variant. */
const AS_WRITTEN: GameSettings = { pieceLetters: ENGLISH };

class Converter {
  readonly tally = {
    pieces: [] as Piece[],
    shortCount: 0,
    setUpCount: 0,
    escapeCount: 0,
    droppedTags: new Set<string>(),
  };
  private index = 0;

  constructor(
    private readonly settings: GameSettings,
    private readonly options: ConvertRunOptions,
  ) {}

  read(text: string, index: number): Fault | undefined | false {
    const { from, to } = this.options;
    this.index = index;
    if (from === "json") {
      const tree = treeOfJson(text);
      if (tree && "error" in tree) {
        if (to === "pgn") this.add(pgnOfUnreadable(tree));
        if (to === "json") this.add(printableJson(tree));
        return { reason: excerpt(tree.error, 300), at: text.indexOf("{") };
      }
      return !tree ? false : "reason" in tree ? tree : this.readMade(writeGame(tree));
    }
    const fault = from === "pgn" ? this.readGame(text, this.settings, false) : this.readRecord(text);
    if (fault !== undefined && to === "pgn") this.add(undefined);
    return fault;
  }

  private add(text: string | undefined, position?: Position): void {
    const key = position && this.options.needsKeys ? keyOf(position) : undefined;
    this.tally.pieces.push({ index: this.index, text, key });
  }

  private readRecord(text: string): Fault | undefined | false {
    const { from, to, ply } = this.options;
    const record = analyzeRecord(text, from === "epd", this.settings);
    if (!record.fen) return faultOfRecord(record) ?? false;
    const tree = gameOfRecord(record);
    if ("reason" in tree) return tree;
    if (to === "pgn" || to === "json") return this.readMade(writeGame(tree));
    const { end } = record.fen.span;
    const operations = from === "epd" ? text.slice(end, endOfLine(text, end)).trim() : "";
    if (typeof ply === "number" && ply > 0) this.tally.shortCount++;
    else this.addLines(tree.start, [], operations);
    return undefined;
  }

  private readMade(text: string): Fault | undefined | false {
    const fault = this.readGame(text.replaceAll("\n", this.options.lineEnd), AS_WRITTEN, true);
    return fault && { ...fault, at: 0 };
  }

  private readGame(original: string, settings: GameSettings, isMade: boolean): Fault | undefined | false {
    const { to, ply, needsKeys, addsOpenings, lineEnd } = this.options;
    const isCopy = to === "pgn" && typeof ply !== "number" && !needsKeys;
    const whole = isCopy ? readHead(original, settings) : analyzeGame(original, settings);
    if (!isChess(whole)) return false;
    const fault = faultOfGame(whole, settings);
    const start =
      fault && typeof ply === "number" && hasMoves(whole) ? readableStartOf(whole, ply, settings) : undefined;
    if (fault && !start) {
      if (to === "json") this.add(printableJson(plainGameOfUnreadable(whole, fault)));
      return fault;
    }
    const head = start ?? whole;
    const edits = addsOpenings && (to === "pgn" || to === "json") ? openingEdits(head) : [];
    const text = applyEdits(head.syntax.text, withLineEnds(edits, original, lineEnd));
    const changed = isMade || edits.length > 0 ? text : undefined;
    if (isCopy) this.add(changed);
    else {
      const game = hasMoves(head) && edits.length === 0 ? head : analyzeGame(text, settings);
      this.addGame(game, changed, start !== undefined);
    }
    return undefined;
  }

  private addGame(game: Game, changed: string | undefined, isCut: boolean): void {
    const { to, ply, lineEnd } = this.options;
    const { replay, syntax } = game;
    if (!replay) return;
    const plies = typeof ply === "number" ? ply : syntax.mainLine.moves.length;
    if (plies > syntax.mainLine.moves.length) return void this.tally.shortCount++;
    const moves = syntax.mainLine.moves.slice(0, plies).map(({ index }) => replay.moves[index]);
    if (to !== "pgn" && to !== "json") return this.addLines(replay.start, moves, "");
    const end = after(replay.start, moves);
    if (to === "pgn" && typeof ply !== "number") return this.add(changed, end);
    const read = readGame(game);
    if ("reason" in read) return;
    this.tally.escapeCount += escapeLinesOf(syntax).length;
    if (typeof ply === "number")
      for (const name of cutTree(read.tree, ply, isCut)) this.tally.droppedTags.add(name);
    this.add(
      to === "json" ? printableJson(plainGameOf(read)) : writeGame(read.tree).replaceAll("\n", lineEnd),
      end,
    );
  }

  private addLines(start: Position, moves: Move[], operations: string): void {
    const { to, ply } = this.options;
    if (to === "uci") {
      if (keyOf(start) !== keyOf(startPosition(start.variant))) this.tally.setUpCount++;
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

/** Turns a run of games or positions into another form. */
export function convertRun(
  texts: string[],
  configuration: Configuration,
  options: ConvertRunOptions,
): ConvertResult {
  const converter = new Converter(resolveSettings(configuration), options);
  return { ...readRun(texts, (text, index) => converter.read(text, index)), ...converter.tally };
}
