import type { Span } from "../text/span";
import { countOf } from "../text/wording";
import { swallowedBrace } from "./comments";
import { Lexer } from "./lexer";
import { LIMITS } from "./limits";
import { DOUBLE_FORFEIT } from "./results";
import { type GameSyntax, type Gap, type Line, type MoveNode, tagNamed, type Token } from "./syntax";
import { readFaultyTag, readWholeTag } from "./tag-pair";

/** Is offered the movetext at its first number, and may vouch for it. */
export type MoveSkipper = (syntax: GameSyntax, number: Token) => Gap | undefined;

class Parser {
  readonly game: GameSyntax;
  private line: Line = { moves: [], depth: 0 };
  private readonly outerLines: Line[] = [];
  private number: Token | undefined;
  private mayHaveLostMove = false;
  /** The doubt of each outer line, kept while its variation is read. */
  private readonly doubts: boolean[] = [];
  private resultDepth = 0;
  /** Where unpaired parentheses leave it unclear which line a move is in. */
  private unpaired: Span | undefined;

  constructor(private readonly text: string) {
    this.game = {
      text,
      tokens: [],
      tags: [],
      mainLine: this.line,
      moves: [],
      variations: [],
      result: undefined,
      comments: [],
      oddments: [],
      excess: undefined,
      gap: undefined,
    };
  }

  parse(skipper: MoveSkipper | undefined): void {
    const { game, text } = this;
    const lexer = new Lexer(text);
    while (!game.excess && lexer.next()) {
      const { kind, start, end } = lexer;
      if (skipper && kind === "number") {
        game.gap = skipper(game, { kind, start, end });
        skipper = undefined;
      }
      if (start === game.gap?.start) this.passOver(game.gap, lexer);
      else if (end - start > LIMITS.tokenLength)
        this.exceed(start, `a word, tag or comment of over ${countOf(LIMITS.tokenLength, "character")}`);
      else if (end > LIMITS.gameLength) this.exceed(start, `over ${countOf(LIMITS.gameLength, "character")}`);
      else if (kind === "move") this.addMove(start, end);
      else if (kind === "tag") this.addTag(lexer);
      else this.addToken({ kind, start, end });
    }
    this.finish();
  }

  private passOver({ end, comments }: Gap, lexer: Lexer): void {
    lexer.end = end;
    for (const comment of comments) {
      this.game.tokens.push(comment);
      this.game.comments.push(comment);
    }
  }

  private exceed(start: number, what: string): void {
    this.game.excess = { start, end: start + 1, message: `This game has ${what}, so it is not checked.` };
  }

  private addTag({ plainTag, isFaultyTag, start, end }: Lexer): void {
    const tag = plainTag ?? (isFaultyTag ? readFaultyTag : readWholeTag)(this.text, { start, end });
    this.game.tags.push(tag);
    this.game.tokens.push(tag);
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
    switch (token.kind) {
      case "number":
        this.number = token;
        if (text[token.end - 1] === ")") game.oddments.push(token);
        break;
      case "comment":
      case "line-comment":
        game.comments.push(token);
        if (swallowedBrace(text, token) >= 0) this.doubtNextMove();
        break;
      case "open":
        return this.openVariation(token);
      case "close":
        return this.closeVariation(token);
      case "result":
        this.dropResult();
        game.result = token;
        this.number = undefined;
        this.resultDepth = this.line.depth;
        break;
      case "unknown":
        if (/[\p{L}\p{N}♔-♟?]/u.test(text.slice(token.start, token.end))) this.doubtNextMove();
        game.oddments.push(token);
        break;
      case "suffix":
        if (token.end - token.start > 2) game.oddments.push(token);
        break;
      case "nag":
      case "space":
      case "symbol":
      case "prose":
        game.oddments.push(token);
    }
  }

  private doubtNextMove(): void {
    this.mayHaveLostMove = true;
    this.number = undefined;
  }

  /** A result with more of the game after it is not the game's marker. */
  private dropResult(): void {
    if (this.game.result === undefined) return;
    this.game.oddments.push(this.game.result);
    this.game.result = undefined;
    // It may be a mistyped castling.
    this.mayHaveLostMove = true;
  }

  private openVariation(open: Token): void {
    if (this.line.depth === LIMITS.nesting)
      return this.exceed(open.start, `variations nested over ${LIMITS.nesting} deep`);
    const replaces = this.line.moves.at(-1);
    const variation: Line = { moves: [], replaces, open, depth: this.line.depth + 1 };
    if (replaces) (replaces.variations ??= []).push(variation);
    this.game.variations.push(variation);
    this.outerLines.push(this.line);
    this.doubts.push(this.mayHaveLostMove);
    this.line = variation;
    this.number = undefined;
  }

  private closeVariation(close: Token): void {
    const outer = this.outerLines.pop();
    this.number = undefined;
    if (!outer) {
      this.game.oddments.push(close);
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
    // Infinity as an end would make the engine store every span's offsets as fractions.
    const unpaired = unclosed.open
      ? { start: this.unpaired?.start ?? unclosed.open.start, end: this.text.length }
      : this.unpaired;
    if (unpaired)
      for (const node of game.moves)
        node.isInDoubt ||= node.start > unpaired.start && node.start < unpaired.end;
    if (!game.result) this.readDoubleForfeit();
    if (game.oddments.length > 1) game.oddments.sort((a, b) => a.start - b.start);
  }

  /** A closing 0-0 is castling, unless the Result tag says the same. */
  private readDoubleForfeit(): void {
    const { game } = this;
    const last = game.moves.at(-1);
    if (last?.line !== game.mainLine || this.text.slice(last.start, last.end) !== DOUBLE_FORFEIT) return;
    if (tagNamed(game, "Result")?.value !== DOUBLE_FORFEIT) return;
    game.moves.pop();
    game.mainLine.moves.pop();
    game.result = game.tokens[last.tokenIndex] = { kind: "result", start: last.start, end: last.end };
  }
}

/** Parses the text of one game, as the splitter cut it. It never throws. */
export function parseGame(text: string, skipper?: MoveSkipper): GameSyntax {
  const parser = new Parser(text);
  parser.parse(skipper);
  return parser.game;
}
