// Writes the likeliest game over its sheet. Every word that goes is kept in a marker.
import { type Move, NO_MOVE } from "../../chess/move";
import { moveNumberOf, writeSan } from "../../chess/notation/san";
import type { Position } from "../../chess/position";
import { eraseCommands } from "../../edit/commands";
import { numberDue } from "../../game/numbering";
import { type Command, commandsNamed } from "../../pgn/annotations/commands";
import { DOUBT, REMOVED, WRITTEN } from "../../pgn/annotations/markers";
import { numberOf } from "../../pgn/move-numbers";
import { type GameSyntax, isComment, isGlyph } from "../../pgn/syntax";
import { removeTidily } from "../../text/edits";
import { type Edit, insert, remove, replace, textOf } from "../../text/span";
import { excerpt, listOf } from "../../text/wording";
import { shiftVariations } from "../describe";
import type { Step } from "./beam";
import { isDoubtful, type Likeliest } from "./likeliest";
import type { Sheet } from "./sheet";
import type { Word } from "./words";

const MOST_RIVALS = 4;
/** A rival with less than this share of the best rival's likelihood is not listed. */
const FAINT = 0.05;

export interface SheetChange {
  /** An offset in the old text. */
  at: number;
  /** The index of the word that is changed or doubted in its place, if any is. */
  word?: number;
  /** Such as "6. e3 becomes 6. f3". */
  words: string;
  isDoubtful: boolean;
}

const marker = (name: string, operands: string[]): string =>
  `[%${[name, ...operands].filter(Boolean).join(" ")}]`;

export class Rewriter {
  readonly changes: SheetChange[] = [];
  private readonly edits: Edit[] = [];
  private readonly stale: Command[] = [];
  private readonly position: Position;
  private readonly isNumbered: boolean;
  /** The moves that go before the next word. */
  private inserted = "";
  /** Whether a new comment parts the next move from the last. */
  private isInterrupted = false;
  /** Whether an old comment or variation does, or there is no last move. */
  private followsNotes = true;

  /** `settled` is the index of a word whose doubt the user has ended. */
  constructor(
    private readonly syntax: GameSyntax,
    private readonly sheet: Sheet,
    private readonly likeliest: Likeliest,
    private readonly settled?: number,
  ) {
    this.position = sheet.replay.start.clone();
    this.isNumbered = sheet.entries.some(({ word }) => word.number);
  }

  write(): Edit[] {
    const { entries } = this.sheet;
    let next = 0;
    for (const step of this.likeliest.steps) {
      if (step.word < 0) this.insert(step, entries[next].word);
      else if (step.move === NO_MOVE) this.leaveOut(entries[next++].word);
      else this.keep(step, entries[next++].word);
      if (step.move !== NO_MOVE) this.position.play(step.move);
    }
    return [...this.edits, ...eraseCommands(this.syntax, this.stale)];
  }

  private sanOf(move: Move): string {
    return writeSan(this.position, move, this.sheet.replay.language);
  }

  private cite(word: string): string {
    return `${moveNumberOf(this.position)} ${excerpt(word)}`;
  }

  private markersOf({ notes }: Word, ...names: string[]): Command[] {
    return commandsNamed(this.syntax.text, notes, ...names);
  }

  /** Undefined if the move is not in doubt. */
  private rivalsOf(step: Step): string[] | undefined {
    if (step.word === this.settled || !isDoubtful(this.likeliest, step)) return undefined;
    const rivals = (this.likeliest.rivals.get(step) ?? []).filter(({ move }) => move !== NO_MOVE);
    return rivals
      .filter(({ odds }) => odds >= FAINT * rivals[0].odds)
      .slice(0, MOST_RIVALS)
      .map(({ move }) => this.sanOf(move));
  }

  private note(at: number, words: string, rivals?: string[], word?: number): void {
    const doubt = !rivals
      ? ""
      : rivals.length > 0
        ? `, in doubt beside ${listOf(rivals, "or")}`
        : ", in doubt";
    this.changes.push({ at, word, words: words + doubt, isDoubtful: rivals !== undefined });
  }

  private insert(step: Step, next: Word): void {
    const [san, rivals] = [this.sanOf(step.move), this.rivalsOf(step)];
    const number = this.isNumbered ? numberDue(this.position, this.isInterrupted || this.followsNotes) : "";
    this.inserted += `${number}${san} {${[marker(WRITTEN, []), ...(rivals ? [marker(DOUBT, rivals)] : [])].join(" ")}} `;
    this.isInterrupted = true;
    this.note(next.start, `${this.cite(san)} is added`, rivals);
  }

  /** Puts the new moves, and a number that is right, before a word. */
  private lead(word: Word, isLeftOut: boolean): void {
    const {
      position,
      inserted,
      syntax: { text },
    } = this;
    const { number, claimedPly } = word;
    const due =
      this.isNumbered && !isLeftOut ? numberDue(position, this.isInterrupted || number !== undefined) : "";
    const isRight = number && !isLeftOut && claimedPly === position.ply;
    this.inserted = "";
    if (!number || isRight) {
      const added = inserted + (number ? "" : due);
      if (added !== "") this.edits.push(insert(number?.start ?? word.start, added));
      return;
    }
    const touchesWord = /^[\s.…]*$/.test(text.slice(number.end, word.start));
    this.edits.push(
      touchesWord
        ? replace({ start: number.start, end: word.start }, inserted + due)
        : replace(number, (inserted + due).trimEnd()),
    );
  }

  private leaveOut(word: Word): void {
    const { text } = this.syntax;
    const written = [word.original, word.text].filter(Boolean).join(" ");
    // Its glyphs would otherwise judge the move before it.
    const glyphs = word.notes.filter(isGlyph);
    this.lead(word, true);
    const kept = marker(REMOVED, [written, ...glyphs.map((glyph) => textOf(text, glyph))]);
    this.edits.push(
      replace(word, `{${kept}}`),
      ...glyphs.map((glyph) => (glyph.start === word.end ? remove(glyph) : removeTidily(text, glyph))),
    );
    this.stale.push(...this.markersOf(word, WRITTEN, DOUBT));
    this.isInterrupted = true;
    this.note(word.start, `${excerpt(word.text)} is taken out`);
  }

  private keep(step: Step, word: Word): void {
    const { text } = this.syntax;
    const san = step.slip > 0 || !word.node ? this.sanOf(step.move) : word.text;
    const isChanged = san !== word.text;
    const isRestored = isChanged && san === word.original;
    const isJudged = isChanged || step.word === this.settled;
    const rivals = isJudged || this.markersOf(word, DOUBT).length === 0 ? this.rivalsOf(step) : undefined;
    this.stale.push(...this.markersOf(word, isJudged ? DOUBT : "", isRestored ? WRITTEN : ""));
    const markers = [
      ...(isChanged && word.original === undefined
        ? [marker(WRITTEN, [word.text.replace(/\s+/g, " ")])]
        : []),
      // It may have been typed since the last repair.
      ...(isChanged && word.original !== undefined && step.word !== this.settled
        ? [marker(REMOVED, [word.text])]
        : []),
      ...(rivals ? [marker(DOUBT, rivals)] : []),
    ];

    this.lead(word, false);
    if (isChanged) this.edits.push(replace(word, san));
    const firstComment = word.notes.findIndex(isComment);
    const { end } = (firstComment < 0 ? word.notes : word.notes.slice(0, firstComment)).at(-1) ?? word;
    if (markers.length > 0) this.edits.push(insert(end, ` {${markers.join(" ")}}`));
    this.isInterrupted = markers.length > 0;
    this.followsNotes = word.variations.length > 0 || firstComment >= 0;
    const inner = word.variations.at(0)?.moves[0]?.number;
    const shift = inner ? this.position.moveNumber - numberOf(text, inner) : 0;
    if (shift !== 0) for (const edit of shiftVariations(text, word, shift)) this.edits.push(edit);
    if (isChanged) this.note(word.start, `${this.cite(word.text)} becomes ${san}`, rivals, step.word);
    else if (rivals) this.note(word.start, `${this.cite(san)} stays`, rivals, step.word);
  }
}
