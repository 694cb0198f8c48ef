import { ILLEGAL, type Move, NO_MOVE, NULL_MOVE } from "../chess/move";
import { endingOf } from "../chess/movegen";
import { isIccf, readDialect } from "../chess/notation/dialects";
import { ENGLISH, type Language } from "../chess/notation/languages";
import { checkSignOf, isExactOrigin, isUsualSpelling, readSan, writeBareSan } from "../chess/notation/san";
import { AMBIGUOUS, ANY, type CheckSign, findMove, type WrittenMove } from "../chess/notation/written-move";
import { EMPTY, PAWN, WHITE } from "../chess/piece";
import type { Position } from "../chess/position";
import { DRAW } from "../chess/variant";
import { isBlacksNumber, numberOf } from "../pgn/move-numbers";
import type { Line, MoveNode, Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import { keptOrigin, resolveMove } from "./resolve";
import type { Reuse } from "./reuse";
import { type Settled, settleMoves } from "./settle";

/** A move that was played, but is not written exactly as SAN would have it. */
export interface Misspelling {
  node: MoveNode;
  written: WrittenMove;
  /** The truth: SAN without its check sign, that sign, and whether the move captures. */
  bare: string;
  checkSign: CheckSign;
  captures: boolean;
  /** False if it is not SAN at all. */
  isSan: boolean;
  /** A syntax fault nearby, or a piece that is named for the wrong side, makes the position doubtful. */
  isInDoubt: boolean;
}

/** The move at which a line stops. */
export interface Failure {
  node: MoveNode;
  position: Position;
  /** Absent if the word could not be read. */
  written?: WrittenMove;
  /** Why not, if it is at least shaped like a move. */
  badSpelling?: string;
  /** Two or more for an ambiguous move. */
  candidates: Move[];
  /** A syntax fault before it is the likelier cause, so the move is not to blame. */
  isExcused: boolean;
}

interface WrongNumber {
  token: Token;
  expected: number;
}

export interface Replay {
  text: string;
  start: Position;
  language: Language;
  /** By `MoveNode.index`. NO_MOVE where play did not get that far. */
  moves: Move[];
  misspellings: Misspelling[];
  failures: Failure[];
  /** Each run of wrong numbers in a row. */
  wrongNumbers: WrongNumber[][];
  nullMoves: MoveNode[];
  /** Illegal moves that are marked as really played, and so did not stop their lines. */
  kept: Failure[];
  /** Where the main line ends, if play got there. */
  end: Position | undefined;
}

export const playedCount = (replay: Replay | undefined): number =>
  replay?.moves.filter((move) => move !== NO_MOVE).length ?? 0;

interface PendingLine {
  line: Line;
  position: Position;
  isInDoubt: boolean;
  run: WrongNumber[] | undefined;
  /** Its like in the text before an edit. */
  twin: Line | undefined;
}

function isDecided(position: Position): boolean {
  const ending = endingOf(position);
  return ending !== undefined && (ending.cause !== "stalemate" || ending.result !== DRAW);
}

class Replayer {
  private readonly pending: PendingLine[] = [];
  /** Whether pieces are typed in lower case here, so that bxc6 can be a bishop's move. */
  private hasLowerCasePieces = false;
  /** Whether files are typed in capitals here, so that B4 is a pawn's move. */
  private hasUpperCaseFiles = false;
  private settled: ReadonlyMap<MoveNode, Settled> | undefined;
  /** Of the move being played. */
  private isInDoubt = false;
  /** Whether the game starts in numbers. In any other, four digits are a year or a rating. */
  private isNumeric = false;

  constructor(
    private readonly replay: Replay,
    private readonly reuse: Reuse | undefined,
  ) {}

  playAll(mainLine: Line): void {
    const position = this.replay.start.clone();
    this.isNumeric = mainLine.moves.length > 0 && isIccf(textOf(this.replay.text, mainLine.moves[0]));
    const { text, start, language } = this.replay;
    if (language.isDescriptive) this.settled = settleMoves(text, mainLine, start, language);
    const twin = this.reuse?.earlierSyntax.mainLine;
    if (this.playLine({ line: mainLine, position, isInDoubt: false, run: undefined, twin }))
      this.replay.end = position;
    for (let next = this.pending.pop(); next; next = this.pending.pop()) this.playLine(next);
  }

  private playLine({ line, position, isInDoubt, run, twin }: PendingLine): boolean {
    const { replay, reuse } = this;
    for (const node of line.moves) {
      const number = node.number === undefined ? position.moveNumber : numberOf(replay.text, node.number);
      isInDoubt ||= node.isInDoubt;
      if (isInDoubt && node.number) {
        const fits =
          number === position.moveNumber &&
          isBlacksNumber(replay.text, node.number) !== (position.turn === WHITE);
        if (!fits && (number !== position.moveNumber || !run))
          return this.fail({ node, position, candidates: [] }, true);
        isInDoubt = false;
      }
      const expected = position.moveNumber;
      if (node.number && number === expected) run = undefined;
      else if (node.number && !run) replay.wrongNumbers.push((run = []));
      if (node.variations) {
        for (const [index, variation] of node.variations.entries()) {
          const innerTwin = twin && reuse?.twinOfVariation(twin, node, index);
          if (innerTwin && !isInDoubt && reuse?.copy(variation, innerTwin, replay.moves)) continue;
          this.pending.push({ line: variation, position: position.clone(), isInDoubt, run, twin: innerTwin });
        }
      }
      this.isInDoubt = isInDoubt;
      if (!this.playMove(node, position)) return false;
      twin &&= reuse?.twinAfter(twin, node, replay.moves[node.index]);
      if (node.number) run?.push({ token: node.number, expected });
    }
    return !isInDoubt;
  }

  private fail(failure: Omit<Failure, "isExcused">, isExcused: boolean): false {
    this.replay.failures.push({ ...failure, isExcused });
    return false;
  }

  private playMove(node: MoveNode, position: Position): boolean {
    const { text, language } = this.replay;
    const san = readSan(position.geometry, text, node.start, node.end);
    // A shortcut for nearly all moves. `resolveMove` would say the same.
    if (san && language === ENGLISH) {
      const move = findMove(position, san);
      if (move !== NO_MOVE && move !== AMBIGUOUS) return this.play(node, position, san, move, true);
    }
    return this.playDialect(node, position, san);
  }

  private playDialect(node: MoveNode, position: Position, san: WrittenMove | undefined): boolean {
    const { isInDoubt } = this;
    const word = textOf(this.replay.text, node);
    const dialect =
      isIccf(word) && !this.isNumeric ? [] : readDialect(position.geometry, word, this.replay.language);
    if (!Array.isArray(dialect))
      return this.fail({ node, position, badSpelling: dialect.reason, candidates: [] }, isInDoubt);
    // A b-pawn's capture that fails is a slip, unless this writer types bishops that way.
    const isPawnCapture =
      san?.role === PAWN && san.captures && Math.abs(position.geometry.fileOf[san.to] - san.fromFile) === 1;
    const isPawnStep = this.hasUpperCaseFiles && /^[A-H]\d\W*$/.test(word);
    const settled = this.settled?.get(node);
    const { move, written, candidates } =
      settled ??
      resolveMove(position, {
        readings: isPawnStep || (isPawnCapture && !this.hasLowerCasePieces) ? dialect.slice(0, 1) : dialect,
        isSan: san !== undefined,
        keptFrom: keptOrigin(this.replay.text, node, position),
      });
    if (move === NO_MOVE || !written) return this.fail({ node, position, written, candidates }, isInDoubt);
    if (move & ILLEGAL) return this.playKept({ node, position, written, candidates }, move);
    this.hasLowerCasePieces ||= written.role > PAWN && /^[a-z]/.test(word);
    this.hasUpperCaseFiles ||= !written.description && /[A-H]\d\W*$/.test(word);
    this.isInDoubt ||= settled?.isMisnamed ?? false;
    const isSan = san
      ? san.role === written.role && san.castling === written.castling && san.promotion === written.promotion
      : isUsualSpelling(position, move, word.replace(/[+#]$/, ""));
    return this.play(node, position, written, move, isSan);
  }

  private playKept(failure: Omit<Failure, "isExcused">, move: Move): true {
    const { node, position } = failure;
    this.replay.kept.push({ ...failure, position: position.clone(), isExcused: false });
    this.replay.moves[node.index] = move;
    position.play(move);
    return true;
  }

  private play(node: MoveNode, position: Position, written: WrittenMove, move: Move, isSan: boolean): true {
    const { replay } = this;
    const captures = position.capturedBy(move) !== EMPTY;
    const hasOrigin = written.role > PAWN && (written.fromFile !== ANY || written.fromRank !== ANY);
    const bare =
      !isSan || (hasOrigin && !isExactOrigin(position, written, move)) || captures !== written.captures
        ? writeBareSan(position, move)
        : undefined;
    position.play(move);
    replay.moves[node.index] = move;
    if (move === NULL_MOVE) replay.nullMoves.push(node);
    // A check that is answered was no mate, and looking for mate is slow.
    if (
      bare === undefined &&
      written.checkSign === "+" &&
      position.inCheck &&
      node.ply + 1 < node.line.moves.length
    )
      return true;
    let checkSign = position.inCheck || written.checkSign !== "" ? checkSignOf(position) : "";
    // After an illegal move, a check may have been standing all along.
    if (written.checkSign === "" && replay.kept.length > 0) checkSign = "";
    // In a variant, # is true of any move that decides the game.
    if (written.checkSign === "#" && checkSign !== "#" && isDecided(position)) checkSign = "#";
    if (bare === undefined && checkSign === written.checkSign) return true;
    const asWritten = replay.text.slice(node.start, node.end - written.checkSign.length);
    if (!isSan || checkSign !== written.checkSign || bare !== asWritten) {
      replay.misspellings.push({
        node,
        written,
        bare: bare ?? asWritten,
        checkSign,
        captures,
        isSan,
        isInDoubt: this.isInDoubt,
      });
    }
    return true;
  }
}

/** Plays a line and all its variations, and notes whatever is out of the ordinary. */
export function replayMoves(
  text: string,
  mainLine: Line,
  moveCount: number,
  start: Position,
  language: Language,
  reuse?: Reuse,
): Replay {
  const replay: Replay = {
    text,
    start,
    language,
    moves: new Array<Move>(moveCount).fill(NO_MOVE),
    misspellings: [],
    failures: [],
    wrongNumbers: [],
    nullMoves: [],
    kept: [],
    end: undefined,
  };
  new Replayer(replay, reuse?.earlier.language === language ? reuse : undefined).playAll(mainLine);
  return replay;
}
