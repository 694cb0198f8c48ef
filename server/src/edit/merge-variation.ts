// Folds a variation into an alternative that starts with the same move. The moves that both have are written once,
// with the notes and variations of both, and the rest of the variation branches off where it differs.
import { NO_MOVE } from "../chess/move";
import { moveAfter } from "../game/branches";
import { doubtOf } from "../game/doubt";
import type { Game } from "../game/game";
import { numbererOf, numberOrDots } from "../game/numbering";
import { hasSyntaxError } from "../game/outcome";
import type { Replay } from "../game/replay";
import { readEngineMark } from "../pgn/annotations/engine-marks";
import { nagOf } from "../pgn/annotations/glyphs";
import { commandsOn, lastTokenOf, nearGlyphs, nearNotes } from "../pgn/annotations/notes";
import { tokensIn } from "../pgn/cursor";
import { isBlacksNumber } from "../pgn/move-numbers";
import {
  type GameSyntax,
  isComment,
  type Line,
  type MoveNode,
  spanOfVariation,
  type Token,
} from "../pgn/syntax";
import { joined, removeTidily } from "../text/edits";
import { type Edit, insert, replace, textOf } from "../text/span";
import { insertAfter } from "./insert";
import { writtenAfter } from "./lines";
import { NewNotes } from "./new-notes";

/** `later` heads a variation. There are no edits where something could be lost. */
export type VariationMerger = (earlier: MoveNode, later: MoveNode) => Edit[];

/** A variation of a move, or a comment that follows one. */
interface Sequel {
  start: number;
  text: string;
  isComment: boolean;
}

const textsOf = (sequels: Sequel[]): string[] => sequels.map(({ text }) => text);

const endsWithMark = (syntax: GameSyntax, { moves }: Line): boolean =>
  moves.slice(-1).some((last) => commandsOn(syntax, last).some((command) => readEngineMark(command)?.line));

class Merge {
  private readonly edits: Edit[] = [];
  /** New words, by the token that they follow. */
  private readonly additions = new Map<Token, string[]>();
  /** New comments, by the move that they lead. */
  private readonly leads = new Map<MoveNode, string[]>();
  /** The moves that get a comment or a variation. */
  private readonly interrupted = new Set<MoveNode>();

  constructor(
    private readonly syntax: GameSyntax,
    private readonly replay: Replay,
    private readonly numberFor: ReturnType<typeof numbererOf>,
  ) {}

  run(earlier: MoveNode, later: MoveNode): Edit[] {
    const { syntax } = this;
    const { open, close, moves } = later.line;
    if (!open || !close) return [];
    let kept = earlier;
    let rest: MoveNode | undefined;
    const sequels = this.takeNotes(kept, later);
    // The variations stay where they are, but a comment can only if that is beside the kept move.
    const moving = later.line.replaces === kept ? [] : sequels.filter(({ isComment }) => isComment);
    this.addAfterAll(kept, textsOf(moving));
    for (const node of moves.slice(1)) {
      const twin = this.twinAfter(kept, node);
      if (!twin) {
        rest = node;
        break;
      }
      kept = twin;
      this.addAfterAll(kept, textsOf(this.takeNotes(kept, node)));
    }
    // Lines for other programs belong to no move, so there is no telling where they should go.
    const shared = tokensIn(syntax, { start: open.start, end: (rest ?? close).start });
    if (shared.some(({ kind }) => kind === "escape" || kind === "prose")) return [];
    // Nor can a ; comment with a brace in it become a brace comment.
    if (shared.some((token) => token.kind === "line-comment" && /[{}]/.test(textOf(syntax.text, token))))
      return [];
    // One line that ends with an engine's mark would be removed whole, with the user's moves in it.
    const branches = rest && moveAfter(syntax, kept);
    if (!branches && kept.line.depth > 0 && [kept, later].some(({ line }) => endsWithMark(syntax, line)))
      return [];
    const ending = rest ? this.attach(kept, rest, close) : [];

    for (const [token, words] of this.additions) this.edits.push(insertAfter(syntax, token, words.join(" ")));
    for (const [node, comments] of this.leads) this.edits.push(this.lead(node, comments));
    for (const node of this.interrupted) {
      const next = moveAfter(syntax, node);
      const isBare = next && !numberOrDots(syntax, next) && !this.leads.has(next);
      if (isBare && this.numberFor(next, false) === "")
        this.edits.push(insert(next.start, this.numberFor(next, true)));
    }
    const staying = textsOf(sequels.filter((sequel) => !moving.includes(sequel)));
    return joined([...this.edits, ...ending, this.removal(later, open, close, staying)]);
  }

  /** The main line is the game that was played, so no variation is merged into its last move to make it longer. */
  private twinAfter(kept: MoveNode, node: MoveNode): MoveNode | undefined {
    const { syntax, replay } = this;
    const move = replay.moves[node.index];
    const twin = move === NO_MOVE ? undefined : writtenAfter(syntax, replay, kept, move);
    return twin === syntax.mainLine.moves.at(-1) && moveAfter(syntax, node) ? undefined : twin;
  }

  private add(token: Token, words: string[]): void {
    if (words.length > 0) this.additions.set(token, [...(this.additions.get(token) ?? []), ...words]);
  }

  private addAfterAll(node: MoveNode, words: string[]): void {
    this.add(lastTokenOf(node), words);
    if (words.length > 0) this.interrupted.add(node);
  }

  /**
   * Gives `kept` the glyphs and comments of its twin that it lacks, on the same side of the move.
   * Returns the twin's variations, with the new comments that stand among and after them.
   */
  private takeNotes(kept: MoveNode, twin: MoveNode): Sequel[] {
    const notes = new NewNotes(this.syntax.text, kept);
    const near = new Set(nearNotes(twin));
    const { glyphs, contraries } = notes.glyphs([...twin.notes, ...twin.leadingNotes]);
    this.takeGlyphs(kept, glyphs);
    const before = notes.comments("leadingComments", twin.leadingNotes);
    if (before.length > 0) this.leads.set(kept, before);
    const after = [...notes.comments("comments", [...near]), ...contraries];
    this.add(nearNotes(kept).at(-1) ?? kept, after);
    if (after.length > 0) this.interrupted.add(kept);

    const variations = (twin.variations ?? [])
      .flatMap((line) => spanOfVariation(line) ?? [])
      .map((span) => ({ start: span.start, text: textOf(this.syntax.text, span), isComment: false }));
    const comments = twin.notes
      .filter((note) => !near.has(note))
      .flatMap((note) =>
        notes.comments("comments", [note]).map((text) => ({ start: note.start, text, isComment: true })),
      );
    return [...variations, ...comments].sort((a, b) => a.start - b.start);
  }

  /** Comments go before the move's number, since pgn-extract cannot read one between the two. */
  private lead(node: MoveNode, comments: string[]): Edit {
    const number = numberOrDots(this.syntax, node);
    return insert(
      (number ?? node).start,
      `${comments.join(" ")} ${number ? "" : this.numberFor(node, true)}`,
    );
  }

  /** A move has room for one suffix. Another is written as its NAG, lest ! and ? read as !?. */
  private takeGlyphs(kept: MoveNode, glyphs: Token[]): void {
    const { text } = this.syntax;
    const last = nearGlyphs(kept).at(-1);
    const suffix = !last && glyphs[0]?.kind === "suffix" ? glyphs[0] : undefined;
    if (suffix) this.edits.push(insert(kept.end, textOf(text, suffix)));
    const written = (glyph: Token): string => {
      const nag = glyph.kind === "suffix" ? nagOf(textOf(text, glyph)) : undefined;
      return nag === undefined ? textOf(text, glyph) : `$${nag}`;
    };
    this.add(last ?? kept, glyphs.filter((glyph) => glyph !== suffix).map(written));
  }

  /** Puts the variation from `rest` on after `kept`: as an alternative to the next move, or else as that move. */
  private attach(kept: MoveNode, rest: MoveNode, close: Token): Edit[] {
    const { syntax } = this;
    const next = moveAfter(syntax, kept);
    const followsBreak =
      next !== undefined ||
      this.interrupted.has(kept) ||
      kept.variations !== undefined ||
      kept.notes.some(isComment);
    const number = rest.number ? "" : this.numberFor(rest, followsBreak);
    const words = number + syntax.text.slice((rest.number ?? rest).start, close.start).replace(/ +$/, "");
    if (next) this.addAfterAll(next, [`(${words})`]);
    return !next && kept.line.close ? [insert(kept.line.close.start, ` ${words}`)] : [];
  }

  /** The alternatives that were nested at the variation's first move stay in its place. */
  private removal(later: MoveNode, open: Token, close: Token, nested: string[]): Edit {
    const { syntax } = this;
    const span = { start: open.start, end: close.end };
    if (nested.length > 0) return replace(span, nested.join(" "));
    const holder = later.line.replaces;
    const next = holder && moveAfter(syntax, holder);
    const number = next?.number;
    const isNumberSpare =
      holder?.variations?.length === 1 &&
      !holder.notes.some(isComment) &&
      !this.interrupted.has(holder) &&
      next !== undefined &&
      !this.leads.has(next) &&
      number !== undefined &&
      isBlacksNumber(syntax.text, number) &&
      tokensIn(syntax, { start: close.start, end: next.start }).length === 2;
    return removeTidily(syntax.text, isNumberSpare ? { start: open.start, end: number.end } : span);
  }
}

/** Reads the whole game once, so that each merge costs only the length of its lines. */
export function variationMerger(game: Game): VariationMerger {
  const { syntax, replay } = game;
  if (!replay || hasSyntaxError(game) || doubtOf(game).moves) return () => [];
  const numberFor = numbererOf(syntax, replay.start);
  return (earlier, later) => new Merge(syntax, replay, numberFor).run(earlier, later);
}
