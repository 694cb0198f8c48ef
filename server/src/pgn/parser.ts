import { endOfMatch } from "../text/scan";
import { type Span, textOf } from "../text/span";
import { countOf } from "../text/wording";
import { conflictsIn, NO_CONFLICTS } from "./conflicts";
import { standsForMove } from "./illegible";
import { Lexer } from "./lexer";
import { LIMITS } from "./limits";
import { DOUBLE_FORFEIT, isForfeit, meaningOfResult } from "./results";
import { continuesGame, type LineComment, moveAfterComment, plyAfter } from "./semicolons";
import {
  type GameSyntax,
  isComment,
  isGlyph,
  isMovetext,
  type Line,
  type MoveNode,
  NO_NOTES,
  previousMove,
  Tag,
  tagNamed,
  type Token,
} from "./syntax";

const SCANNED_BISHOP = /8[a-h][1-8][+#]?(?![\p{L}\d])/uy;
const EIGHT = 0x38;
const DOT = 0x2e;

/** Most moves have no note, and share one empty list. */
function withNote(notes: readonly Token[], note: Token): readonly Token[] {
  if (notes === NO_NOTES) return [note];
  (notes as Token[]).push(note);
  return notes;
}

/** A scanned game starts from this too. With one shape for both, compiled rules survive the first flawed game. */
export const emptySyntax = (text: string, partsMoves: boolean): GameSyntax => ({
  text,
  tokens: [],
  tags: [],
  mainLine: { moves: [], leadingNotes: NO_NOTES, depth: 0 },
  moves: [],
  variations: [],
  result: undefined,
  comments: [],
  rareTokens: [],
  loneNumbers: [],
  unsureComments: NO_NOTES,
  partsMoves,
  overLimit: undefined,
  conflicts: NO_CONFLICTS,
});

class Parser {
  readonly game: GameSyntax;
  private line: Line;
  private readonly outerLines: Line[] = [];
  private number: Token | undefined;
  private readonly notesAfterNumber: Token[] = [];
  private mayHaveLostMove = false;
  /** The doubt of each outer line, kept while its variation is read. */
  private readonly doubts: boolean[] = [];
  private resultDepth = 0;
  /** Where unpaired parentheses leave it unclear which line a move is in. */
  private unpaired: Span | undefined;

  /** Those between the tags and the result. */
  private readonly lineComments: LineComment[] = [];

  constructor(
    private readonly text: string,
    partsMoves: boolean,
    private readonly lostBraces: ReadonlySet<number> | undefined,
  ) {
    this.game = emptySyntax(text, partsMoves);
    this.line = this.game.mainLine;
  }

  parse(): void {
    const { game, text } = this;
    game.conflicts = conflictsIn(text);
    const conflict = game.conflicts.at(0);
    const lexer = new Lexer(conflict ? text.slice(0, conflict.start) : text, 0, game.partsMoves);
    while (!game.overLimit && lexer.next()) {
      const { kind, start, end } = lexer;
      if (end - start > LIMITS.tokenLength)
        this.exceed(start, `a word, tag or comment of over ${countOf(LIMITS.tokenLength, "character")}`);
      else if (end > LIMITS.gameLength) this.exceed(start, `over ${countOf(LIMITS.gameLength, "character")}`);
      else if (kind === "move") this.addMove(start, end);
      else if (kind === "tag") this.addTag(lexer.tag());
      else if (kind === "number" && end === start + 1 && this.isScannedBishop(start))
        this.addToken({ kind: "unknown", start, end: (lexer.end = endOfMatch(SCANNED_BISHOP, text, start)) });
      else this.addToken(this.inItsPlace({ kind, start, end }));
    }
    if (conflict) this.addToken({ kind: "unknown", start: conflict.start, end: text.trimEnd().length });
    this.finish();
  }

  /** Where a move is due, ??? is no glyph and 64 no number. */
  private inItsPlace(token: Token): Token {
    const { text, game, number, line } = this;
    const { kind, start, end } = token;
    const isSuspect =
      kind === "suffix" || (kind === "number" && end === start + 2 && text.charCodeAt(end - 1) !== DOT);
    return isSuspect && standsForMove(text, token, game.tokens, number, line.moves.at(-1))
      ? { kind: "unknown", start, end }
      : token;
  }

  /** A scanner reads Bc4 as 8c4. That is a number and a move only where move 8 is due, or others are written so. */
  private isScannedBishop(start: number): boolean {
    const { text, line } = this;
    if (text.charCodeAt(start) !== EIGHT || endOfMatch(SCANNED_BISHOP, text, start) < 0) return false;
    if (this.number) return true;
    const last = line.moves.at(-1) ?? (line.replaces && previousMove(line.replaces));
    if (
      !last ||
      [last, previousMove(last)].some(
        (node) => node?.number?.end === node?.start && node && text[node.start - 1] !== ".",
      )
    )
      return false;
    const due = plyAfter(text, last);
    return due !== 16 && (due !== 17 || line.moves.length > 0);
  }

  private exceed(start: number, what: string): void {
    this.game.overLimit = { start, end: start + 1, message: `This game has ${what}, so it is not checked.` };
  }

  private addTag(tag: Tag): void {
    this.game.tags.push(tag);
    this.game.tokens.push(tag);
    // What stands above or among the tags is about no position.
    this.game.mainLine.leadingNotes = NO_NOTES;
  }

  private addNote(note: Token): void {
    const { game, line } = this;
    if (game.result && this.resultDepth === 0) return;
    const owner = line.moves.at(-1);
    if (this.number) this.notesAfterNumber.push(note);
    else if (owner) owner.notes = withNote(owner.notes, note);
    else line.leadingNotes = withNote(line.leadingNotes, note);
  }

  /** Those between a move's number and the move, and at the head of a variation those before the number too. */
  private takeLeadingNotes(): readonly Token[] {
    const { line, notesAfterNumber } = this;
    const before = line.depth > 0 && line.moves.length === 0 ? line.leadingNotes : NO_NOTES;
    return notesAfterNumber.length > 0 ? [...before, ...notesAfterNumber.splice(0)] : before;
  }

  /** The notes that followed a number with no move are the last move's after all. */
  private forgetNumber(): void {
    this.number = undefined;
    if (this.notesAfterNumber.length > 0)
      for (const note of this.notesAfterNumber.splice(0)) this.addNote(note);
  }

  private addMove(start: number, end: number): void {
    const { game, line } = this;
    if (line.moves.length === LIMITS.lineLength)
      return this.exceed(start, `a line of over ${countOf(LIMITS.lineLength, "half-move")}`);
    this.dropResult();
    const node: MoveNode = {
      kind: "move",
      start,
      end,
      index: game.moves.length,
      tokenIndex: game.tokens.length,
      ply: line.moves.length,
      line,
      number: this.number,
      notes: NO_NOTES,
      leadingNotes: this.takeLeadingNotes(),
      variations: undefined,
      isInDoubt: this.mayHaveLostMove,
    };
    this.number = undefined;
    this.mayHaveLostMove = false;
    line.moves.push(node);
    game.moves.push(node);
    game.tokens.push(node);
  }

  private addToken(token: Token): void {
    const { game, text } = this;
    game.tokens.push(token);
    if (isComment(token) || isGlyph(token)) this.addNote(token);
    switch (token.kind) {
      case "number":
        this.dropNumber();
        this.number = token;
        if (text[token.end - 1] === ")") game.rareTokens.push(token);
        break;
      case "line-comment":
        game.comments.push(token);
        if (!game.result && game.tags.length + game.moves.length > 0)
          this.lineComments.push({ token, line: this.line });
        break;
      case "comment":
        game.comments.push(token);
        if (this.lostBraces?.has(token.start)) this.addRunOnComment(token);
        break;
      case "open":
        return this.openVariation(token);
      case "close":
        return this.closeVariation(token);
      case "result":
        this.dropResult();
        this.dropNumber();
        game.result = token;
        this.resultDepth = this.line.depth;
        break;
      case "unknown":
        if (/[\p{L}\p{N}♔-♟¢-§?]/u.test(text.slice(token.start, token.end))) this.doubtNextMove();
        if (text[token.end - 1] === "}") this.doubtMovesSinceComment();
        game.rareTokens.push(token);
        break;
      case "dots":
        if (text[token.start] === "…") game.rareTokens.push(token);
        break;
      case "suffix":
        if (token.end - token.start > 2) game.rareTokens.push(token);
        break;
      case "nag":
      case "space":
      case "symbol":
      case "prose":
        game.rareTokens.push(token);
    }
  }

  private addRunOnComment(comment: Token): void {
    this.game.rareTokens.push(comment);
    this.doubtNextMove();
    // Past the end of its variation, it may hide moves of the outer lines too.
    if (textOf(this.text, comment).includes(")")) this.doubts.fill(true);
  }

  private doubtNextMove(): void {
    this.mayHaveLostMove = true;
    this.forgetNumber();
  }

  /** A comment that lost its { may have begun with moves. */
  private doubtMovesSinceComment(): void {
    const { tokens, moves } = this.game;
    for (let index = tokens.length - 2, count = moves.length; index >= 0; index--) {
      const { kind, end } = tokens[index];
      if (this.text[end - 1] === "}") break;
      if (kind === "move") moves[--count].isInDoubt = true;
    }
  }

  private dropNumber(): void {
    const { number: token, line } = this;
    if (token) this.game.loneNumbers.push({ token, line, ply: line.moves.length });
    this.forgetNumber();
  }

  /** A result with more of the game after it is not the game's marker. */
  private dropResult(): void {
    if (this.game.result === undefined) return;
    this.game.rareTokens.push(this.game.result);
    this.game.result = undefined;
    // It may be a mistyped castling.
    this.mayHaveLostMove = true;
  }

  private openVariation(open: Token): void {
    if (this.line.depth === LIMITS.nesting)
      return this.exceed(open.start, `variations nested over ${LIMITS.nesting} deep`);
    this.dropNumber();
    const replaces = this.line.moves.at(-1);
    const variation: Line = { moves: [], leadingNotes: NO_NOTES, replaces, open, depth: this.line.depth + 1 };
    if (replaces) (replaces.variations ??= []).push(variation);
    this.game.variations.push(variation);
    this.outerLines.push(this.line);
    this.doubts.push(this.mayHaveLostMove);
    this.line = variation;
  }

  private closeVariation(close: Token): void {
    const outer = this.outerLines.pop();
    this.dropNumber();
    if (!outer) {
      this.game.rareTokens.push(close);
      this.unpaired = { start: 0, end: close.start };
      return;
    }
    if (this.resultDepth === this.line.depth) this.dropResult();
    this.line.close = close;
    this.line = outer;
    this.mayHaveLostMove = this.doubts.pop() ?? false;
  }

  private finish(): void {
    const { game } = this;
    const unclosed = this.outerLines[1] ?? this.line;
    // Infinity as an end would make V8 store every span's offsets as fractions.
    const unpaired = unclosed.open
      ? { start: this.unpaired?.start ?? unclosed.open.start, end: this.text.length }
      : this.unpaired;
    if (unpaired)
      for (const node of game.moves)
        node.isInDoubt ||= node.start > unpaired.start && node.start < unpaired.end;
    this.dropNumber();
    if (!game.result) this.readForfeit();
    this.findMovesInLineComments();
    if (game.rareTokens.length > 1) game.rareTokens.sort((a, b) => a.start - b.start);
  }

  private findMovesInLineComments(): void {
    for (const comment of this.lineComments) {
      if (!continuesGame(this.text, comment, this.game.result !== undefined)) continue;
      this.game.rareTokens.push(comment.token);
      const next = moveAfterComment(comment);
      if (next) next.isInDoubt = true;
    }
  }

  /** A closing 0-0 is castling and +/- an evaluation, unless the Result tag says the same. */
  private readForfeit(): void {
    const { game } = this;
    const index = game.tokens.findLastIndex(isMovetext);
    const last: Token | undefined = game.tokens[index];
    const tagged = tagNamed(game, "Result")?.value;
    if (!last || tagged === undefined || this.line.depth > 0) return;
    const written = textOf(this.text, last);
    const meaning = meaningOfResult(written);
    if (meaning !== meaningOfResult(tagged)) return;
    const isWinByForfeit = isForfeit(written) && (written === tagged || game.moves.length === 0);
    if (meaning !== DOUBLE_FORFEIT && !isWinByForfeit) return;
    const owner = game.mainLine.moves.at(-1);
    // After its own move number, it is castling whatever the tag says.
    if (owner === last && owner.number && owner.ply > 0) return;
    if (owner === last) {
      game.moves.pop();
      game.mainLine.moves.pop();
    } else if (owner) owner.notes = owner.notes.filter(({ start }) => start < last.start);
    else game.mainLine.leadingNotes = game.mainLine.leadingNotes.filter(({ start }) => start < last.start);
    game.rareTokens = game.rareTokens.filter((token) => token !== last);
    game.result = game.tokens[index] = { kind: "result", start: last.start, end: last.end };
  }
}

/**
 * Parses the text of one game, as the splitter cut it. It never throws. `lostBraces` has the offsets of the comments
 * that are known to run on over moves.
 */
export function parseGame(text: string, partsMoves = false, lostBraces?: ReadonlySet<number>): GameSyntax {
  const parser = new Parser(text, partsMoves, lostBraces);
  parser.parse();
  return parser.game;
}
