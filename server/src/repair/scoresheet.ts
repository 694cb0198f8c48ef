import { ILLEGAL, type Move, NO_MOVE, toOf } from "../chess/move";
import { readDialect } from "../chess/notation/dialects";
import { checkSignOf, disambiguation } from "../chess/notation/san";
import { ANY, withTargets, WrittenMove } from "../chess/notation/written-move";
import { EMPTY, PAWN } from "../chess/piece";
import type { Position } from "../chess/position";
import type { Failure, Replay } from "../game/replay";
import { keptOrigin, MoveWord, resolveMove } from "../game/resolve";
import { claimedPly } from "../pgn/move-numbers";
import { type MoveNode, pathTo, Token } from "../pgn/syntax";
import { textOf } from "../text/span";

/** One half-move as the sheet has it. */
export interface SheetMove extends MoveWord {
  node: MoveNode;
  /** Absent if the word cannot be read. */
  written: WrittenMove | undefined;
  /** The ply that its move number claims, if it has one. */
  claimedPly: number | undefined;
}

/** A position reached by following the sheet, and how badly the sheet's marks have fitted so far. */
export interface Trial {
  position: Position;
  misfit: number;
  /** How far the move numbers were ahead when last seen. */
  numberShift: number;
  /** Those played since it was copied. */
  moves: Move[];
}

/** An untrue mark is stronger evidence than a missing one, since people leave marks out. */
const MISFITS = { falseMark: 3, missingMark: 2.5, needlessOrigin: 2, numberJump: 2.5 };

export const copyOf = (trial: Trial): Trial => ({ ...trial, position: trial.position.clone(), moves: [] });

/** Slips are measured between squares, and a word such as N-B3 names one only in its position. */
function withSquare(written: WrittenMove, played: Move, position: Position | undefined): WrittenMove {
  if (!written.description) return written;
  if (played !== NO_MOVE) return Object.assign(new WrittenMove(), written, { to: toOf(played) });
  return (position && withTargets(position, written)[0]) ?? written;
}

/** How many moves ahead are looked at to settle a descriptive word. */
const SETTLED_WITHIN = 16;

/** The line of a failed move, from the start of the game to the end of that line. */
export class Scoresheet {
  readonly entries: SheetMove[];
  /** The index of the failed move. */
  readonly failed: number;
  /** How many moves have been tried, which is what the search's budget counts. */
  work = 0;
  private readonly writesCaptures: boolean;
  private readonly writesChecks: boolean;

  constructor(
    readonly tokens: readonly Token[],
    readonly replay: Replay,
    { node, position }: Failure,
  ) {
    const path = pathTo(node);
    const { text, language, misspellings } = replay;
    const settled = new Map(misspellings.map((misspelling) => [misspelling.node, misspelling.written]));
    this.failed = path.length - 1;
    this.entries = [...path, ...node.line.moves.slice(node.ply + 1)].map((step) => {
      const readings = readDialect(position.geometry, textOf(text, step), language);
      const written = settled.get(step) ?? (Array.isArray(readings) ? readings[0] : undefined);
      return {
        node: step,
        written:
          written && withSquare(written, replay.moves[step.index], step === node ? position : undefined),
        readings: language.isDescriptive && Array.isArray(readings) ? readings : written ? [written] : [],
        isSan: true,
        claimedPly: step.number && claimedPly(text, step.number),
        keptFrom: keptOrigin(text, step, position),
      };
    });
    this.writesCaptures = this.entries.some(({ written }) => written?.captures);
    this.writesChecks = this.entries.some(({ written }) => written?.checkSign);
  }

  /** Plays a move for an entry, and weighs what the entry says against what happened. */
  play(trial: Trial, { written, claimedPly }: SheetMove, move: Move): void {
    const { position } = trial;
    this.work++;
    trial.moves.push(move);
    if (claimedPly !== undefined) {
      if (claimedPly - position.ply !== trial.numberShift) trial.misfit += MISFITS.numberJump;
      trial.numberShift = claimedPly - position.ply;
    }
    if (!written || move & ILLEGAL) return position.play(move);
    const captures = position.capturedBy(move) !== EMPTY;
    if (written.captures !== captures)
      trial.misfit += written.captures ? MISFITS.falseMark : this.writesCaptures ? MISFITS.missingMark : 0;
    const namesOrigin = written.role > PAWN && (written.fromFile === ANY) !== (written.fromRank === ANY);
    if (namesOrigin && disambiguation(position, move) === "") trial.misfit += MISFITS.needlessOrigin;
    position.play(move);
    if (written.checkSign === "")
      trial.misfit += position.inCheck && this.writesChecks ? MISFITS.missingMark : 0;
    else if (written.checkSign === "#" ? checkSignOf(position) !== "#" : !position.inCheck)
      trial.misfit += MISFITS.falseMark;
  }

  /** False if the entry cannot be played. */
  follow(trial: Trial, entry: SheetMove): boolean {
    const { move: only, candidates } = resolveMove(trial.position, entry);
    const isOpen = candidates.length > 1 && this.replay.language.isDescriptive;
    const move = isOpen ? this.furthestOf(candidates, trial.position, entry) : only;
    if (move !== NO_MOVE) this.play(trial, entry, move);
    return move !== NO_MOVE;
  }

  private furthestOf(candidates: Move[], before: Position, entry: SheetMove): Move {
    const next = this.entries.findIndex(({ node }) => node === entry.node) + 1;
    const ahead = this.entries.slice(next, next + SETTLED_WITHIN);
    const reaches = candidates.map((candidate) => {
      const position = before.after(candidate);
      const stop = ahead.findIndex((later) => {
        const [move] = resolveMove(position, later).candidates;
        this.work++;
        if (move) position.play(move);
        return !move;
      });
      return stop < 0 ? ahead.length : stop;
    });
    return candidates[reaches.indexOf(Math.max(...reaches))];
  }

  /** Follows the sheet from an index, and returns the index at which that stops. */
  followFrom(trial: Trial, first: number): number {
    let index = first;
    while (index < this.entries.length && this.follow(trial, this.entries[index])) index++;
    return index;
  }
}
