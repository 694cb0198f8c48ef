import { BYTE_ORDER_MARK, CR, endOfLine, isLineEnd, LF } from "../text/lines";
import { endOfMatch, isDigit } from "../text/scan";
import { LOOK_AHEAD } from "./limits";
import { readPlainTag } from "./plain-tag";
import { LONE_DOUBLE_FORFEIT } from "./results";
import { StrayClosers } from "./stray-closers";
import type { Tag, TokenKind } from "./syntax";
import { usualTagName } from "./tags/known-tags";
import { endOfFaultyTag, endOfWholeTag, readFaultyTag, readWholeTag } from "./tags/tag-pair";
import { hasMarker, isLoneMarker, isTitle, looksLikeMoves, readWord, UNSPACED_MOVE } from "./words";

/** What the last tokens were. The same text can be a move in one section and a title in another. */
export type Section = "before" | "tags" | "moves" | "after";

const BRACE = 0x7b;
const CLOSING_BRACE = 0x7d;
const BRACKET = 0x5b;
const CLOSING_BRACKET = 0x5d;
const OPEN = 0x28;
const CLOSE = 0x29;
const SEMICOLON = 0x3b;
const PERCENT = 0x25;
const STAR = 0x2a;
const DOT = 0x2e;
const PLUS = 0x2b;
const DOLLAR = 0x24;
const BACKSLASH = 0x5c;
const SPACE = 32;
const CTRL_Z = 26;

/** A byte order mark is blank anywhere, since files get joined. So is the Ctrl-Z that ends a DOS file. */
export const isBlank = (code: number): boolean =>
  code === SPACE || (code >= 9 && code <= CR) || code === CTRL_Z || code === BYTE_ORDER_MARK;

/** Reading past the end of a string would make V8 give up its fast code. */
const codeAt = (text: string, at: number): number => (at < text.length ? text.charCodeAt(at) : 0);

/** As at the end of `[Event "Open"]]`. */
function isSpareBracket(text: string, at: number): boolean {
  const code = codeAt(text, at);
  return (code === SPACE ? codeAt(text, at + 1) : code) === CLOSING_BRACKET;
}

const isFile = (code: number): boolean => code >= 97 && code <= 104;
const isInMove = (code: number): boolean => isFile(code) || isDigit(code) || code === 120;
const IS_PIECE = new Uint8Array(128);
for (const letter of "KQRBN") IS_PIECE[letter.charCodeAt(0)] = 1;

const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000]+/y;
const NAMED = /(?:\[\[(?=\w{1,255} ")|\[)?[ \t]{0,80}(\w{1,255})[ \t\u00a0:=]{0,80}(["“]?)/y;
const UNOPENED_TAG = /\w{1,255} {1,80}"[^\r\n]{0,255}"(\]?)[ \t]{0,80}(?:[\r\n]|$)/y;
const MISOPENED_TAG = /[({<]\w{1,255} "[^\r\n}]{0,255}"\](?=[ \t]{0,80}(?:[\r\n]|$))/y;
/** What forums and Markdown put around a game. */
const WRAPPER = /\[\/?pgn(?:[ =][^[\]\r\n]{0,255})?\]|<\/?pgn>|```(?:pgn)?/iy;
/** A shortcut for the end of nearly every game. `readWord` would say the same. */
const PLAIN_RESULT = /(?:1-0|0-1|1\/2-1\/2)(?=[\r\n])/y;
const GAME_END = /[\s}]{0,80}(?:\[\w{1,255} "|$)|[ \t]{0,80};/y;
const PROSE_END = /[\r\n]|\[\w{1,255} "[^"\r\n]{0,255}"\]|$/g;

const PLAIN_COMMENT = /\{[^{}]*\}/y;

/** The end of a comment that has no brace in it, and is too short to have run on into the next game; or -1. */
function endOfPlainComment(text: string, start: number): number {
  const end = endOfMatch(PLAIN_COMMENT, text, start);
  return end - start <= LOOK_AHEAD / 2 ? end : -1;
}

/** Walks over a text token by token. It allocates nothing for ordinary moves. */
export class Lexer {
  kind: TokenKind = "unknown";
  start: number;
  end: number;
  section: Section = "before";
  /** How many line ends stand before the token. Two make a blank line. */
  lineEnds = 1;
  /** For a tag: the tag itself if it was plain enough to read at once, or else whether it is faulty. */
  plainTag: Tag | undefined = undefined;
  isFaultyTag = false;
  /** Where a comment ends that seemed to end sooner, at a nested or an escaped brace. */
  private commentTailEnd = 0;
  private hasDoubleForfeit = false;
  private strayClosers: StrayClosers | undefined = undefined;

  constructor(
    readonly text: string,
    private readonly origin = 0,
    /** Reads e4e5 as two moves. */
    private readonly partsMoves = false,
  ) {
    this.start = this.end = origin;
  }

  /** Moves to the next token, or returns false at the end. */
  next(): boolean {
    const { text } = this;
    let at = this.end;
    let lineEnds = at === this.origin ? 1 : 0;
    let code = 0;
    for (; at < text.length; at++) {
      code = text.charCodeAt(at);
      if (code === SPACE) continue;
      if (!isBlank(code)) break;
      if (code === LF || (code === CR && codeAt(text, at + 1) !== LF)) lineEnds++;
    }
    if (at >= text.length) return false;
    this.start = at;
    this.lineEnds = lineEnds;
    if (at < this.commentTailEnd) return this.take("unknown", this.commentTailEnd);
    if (this.section === "moves" && (isDigit(code) ? this.takePlainNumber() : this.takePlainMove(code)))
      return true;
    this.plainTag = code === BRACKET ? readPlainTag(text, at) : undefined;
    if (this.plainTag === undefined || isSpareBracket(text, this.plainTag.end)) return this.takeAny(code);
    this.section = "tags";
    return this.take("tag", this.plainTag.end);
  }

  /** Reads the token, which must be a tag. */
  tag(): Tag {
    const { text, start, end } = this;
    return this.plainTag ?? (this.isFaultyTag ? readFaultyTag : readWholeTag)(text, { start, end });
  }

  private takeAny(code: number): true {
    const { text, start: at } = this;
    if (this.section !== "moves" && this.isMisopenedTag()) return this.takeFaultyTag();
    if (code === BRACE) return this.takeComment();
    if (code >= 0xa0 && endOfMatch(ODD_SPACE, text, at) >= 0) return this.take("space", ODD_SPACE.lastIndex);
    if (code === SEMICOLON) return this.take("line-comment", endOfLine(text, at));
    if (code === PERCENT && this.isInFirstColumn()) return this.take("escape", endOfLine(text, at));
    if ((code === BRACKET || this.section !== "moves") && this.takeTag(code)) return true;
    if (this.section !== "moves" && this.takeDoubleForfeit()) return true;
    if (this.section !== "moves" && this.isProse(code)) return this.take("prose", this.endOfProse());
    this.takeMovetext(code);
    const isMarker = this.kind === "result" && endOfMatch(GAME_END, text, this.end) >= 0;
    if (!isMarker && (this.kind === "unknown" || this.kind === "result")) this.takeUnopenedComment();
    if (isMarker || (this.kind === "result" && !this.closers.isInVariation(this.end))) this.section = "after";
    else if (this.section !== "after" || this.kind !== "nag") this.section = "moves";
    return true;
  }

  /** Only a game with a FEN can start with castling, so in any other 0-0 is the result. A repeat is left over. */
  private takeDoubleForfeit(): boolean {
    const { text, start } = this;
    const end = endOfMatch(LONE_DOUBLE_FORFEIT, text, start);
    if (end < 0) return false;
    if (this.section === "after") return this.hasDoubleForfeit && this.take("prose", end);
    if (this.section !== "tags" || /\bFEN\b/i.test(text.slice(this.origin, start))) return false;
    this.hasDoubleForfeit = true;
    this.section = "after";
    return this.take("result", end);
  }

  private get closers(): StrayClosers {
    return (this.strayClosers ??= new StrayClosers(this.text, this.origin));
  }

  /** Text that leads to a } is a comment that lost its {. The moves and results in it are not the game's. */
  private takeUnopenedComment(): void {
    const end = this.closers.endOfComment(this.start, 1, this.kind === "unknown");
    if (end >= this.end) this.take("unknown", end);
  }

  private takeComment(): true {
    const { text, start } = this;
    const plainEnd = endOfPlainComment(text, start);
    const end = plainEnd >= 0 ? plainEnd : this.endOfComment();
    const escapes = text.charCodeAt(end - 2) === BACKSLASH ? 1 : 0;
    const depth = escapes + (plainEnd >= 0 ? 0 : text.slice(start + 1, end).split("{").length - 1);
    if (depth > 0) this.commentTailEnd = this.closers.endOfComment(end, depth, false);
    return this.take("comment", end);
  }

  private take(kind: TokenKind, end: number): true {
    this.kind = kind;
    this.end = end;
    return true;
  }

  private isInFirstColumn(): boolean {
    const before = this.text.charCodeAt(this.start - 1);
    return (
      this.start === this.origin || isLineEnd(before) || (before === BYTE_ORDER_MARK && this.lineEnds > 0)
    );
  }

  /** A comment that is never closed stops before the next game, whose own comments would close it. */
  private endOfComment(): number {
    const { text } = this;
    for (let at = this.start + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === CLOSING_BRACE) return at + 1;
      if (code !== BRACKET || !this.opensLine(at) || endOfWholeTag(text, at) < 0) continue;
      const brace = text.slice(at, at + LOOK_AHEAD / 2).search(/[{}]/);
      return brace >= 0 && text.charCodeAt(at + brace) === CLOSING_BRACE ? at + brace + 1 : this.trimmed(at);
    }
    return this.trimmed(text.length);
  }

  private opensLine(at: number): boolean {
    let before = at - 1;
    while (isBlank(this.text.charCodeAt(before)) && !isLineEnd(this.text.charCodeAt(before))) before--;
    return isLineEnd(this.text.charCodeAt(before));
  }

  private trimmed(end: number): number {
    let at = end;
    while (at > this.start + 1 && isBlank(this.text.charCodeAt(at - 1))) at--;
    return at;
  }

  private takeTag(code: number): boolean {
    const end = code === BRACKET ? endOfWholeTag(this.text, this.start) : -1;
    if (end < 0) return this.isMeantAsTag(code) && this.takeFaultyTag();
    if (isSpareBracket(this.text, end)) return this.takeFaultyTag();
    this.isFaultyTag = false;
    this.section = "tags";
    return this.take("tag", end);
  }

  private takeFaultyTag(): true {
    this.plainTag = undefined;
    this.isFaultyTag = true;
    this.section = "tags";
    return this.take("tag", endOfFaultyTag(this.text, this.start));
  }

  private isMisopenedTag(): boolean {
    MISOPENED_TAG.lastIndex = this.start;
    return this.lineEnds > 0 && MISOPENED_TAG.test(this.text);
  }

  private isMeantAsTag(code: number): boolean {
    const { text, start } = this;
    if (code === BRACKET && this.section === "tags" && this.lineEnds < 2)
      return text.charCodeAt(start + 1) !== PERCENT;
    if (isDigit(code)) return false;
    NAMED.lastIndex = start;
    const [, name = "", quote = ""] = NAMED.exec(text) ?? [];
    const isKnown = usualTagName(name) === name;
    if (code === BRACKET)
      return this.section === "moves"
        ? this.lineEnds > 0 && isKnown && (quote !== "" || name === "Event")
        : isKnown || quote !== "";
    UNOPENED_TAG.lastIndex = start;
    const unopened = UNOPENED_TAG.exec(text);
    return unopened !== null && (isKnown || unopened[1] !== "");
  }

  private isProse(code: number): boolean {
    const { text, start, section } = this;
    if (section === "tags") return this.lineEnds < 2 && this.isAmongTags();
    if (endOfMatch(WRAPPER, text, start) >= 0) return true;
    if (section === "after" && (code === CLOSE || (code === DOLLAR && isDigit(text.charCodeAt(start + 1)))))
      return false;
    if (section === "before" && isLoneMarker(text, start)) return false;
    return !looksLikeMoves(text, start) || isTitle(text, start);
  }

  /** Whether more tags follow, with no blank line, move or marker before them. */
  private isAmongTags(): boolean {
    const ahead = this.text.slice(this.start, this.start + 600);
    const nextTag = ahead.search(/(?<=[\r\n])\[\w+ "|\[\w+ "[^"\r\n]{0,255}"\]/);
    if (nextTag < 0 || readWord(ahead, 0).kind === "result") return false;
    const lines = ahead.slice(0, nextTag).split(/\r\n|\r|\n/);
    // Where whole games share a line, a few moves can be all that parts two tags.
    if (lines.length === 1 && /[\d*]/.test(lines[0])) return false;
    if (lines.slice(0, -1).some((line) => line.trim() === "")) return false;
    return !lines.some((line) => line.includes("{") || looksLikeMoves(line, 0) || hasMarker(line));
  }

  private endOfProse(): number {
    if (endOfMatch(WRAPPER, this.text, this.start) >= 0) return WRAPPER.lastIndex;
    PROSE_END.lastIndex = this.start + 1;
    return this.trimmed(PROSE_END.exec(this.text)?.index ?? this.text.length);
  }

  private takeMovetext(code: number): true {
    const { text, start } = this;
    if (code === OPEN && !text.startsWith("=)", start + 1)) return this.take("open", start + 1);
    if (code === CLOSE) return this.take("close", start + 1);
    if (code === STAR) return this.take("result", start + 1);
    if (isDigit(code) && this.takePlainNumber()) return true;
    if (endOfMatch(PLAIN_RESULT, text, start) >= 0) return this.take("result", PLAIN_RESULT.lastIndex);
    if (this.partsMoves && endOfMatch(UNSPACED_MOVE, text, start) >= 0)
      return this.take("move", UNSPACED_MOVE.lastIndex);
    const { kind, end } = readWord(text, start);
    return this.take(kind, end);
  }

  /** This and the next are shortcuts for the commonest words. `readWord` would say the same. */
  private takePlainNumber(): boolean {
    const { text, start } = this;
    let at = start + 1;
    while (isDigit(codeAt(text, at))) at++;
    if (codeAt(text, at) !== DOT || codeAt(text, start) === 48 || at - start > 9) return false;
    while (codeAt(text, at) === DOT) at++;
    return this.take("number", at);
  }

  private takePlainMove(first: number): boolean {
    const { text, start } = this;
    if (!isFile(first) && (first >= 128 || IS_PIECE[first] !== 1)) return false;
    let at = start + 1;
    let code = codeAt(text, at);
    while (at < start + 4 && (isFile(code) || code === 120)) code = codeAt(text, ++at);
    if (!isDigit(code)) return false;
    code = codeAt(text, ++at);
    if (code === PLUS) code = codeAt(text, ++at);
    if (code !== SPACE && code !== LF && code !== CR) return false;
    // Nearly always a number or another move follows, and its first two characters show that.
    const next = codeAt(text, at + 1);
    const isClear =
      isDigit(next) ||
      ((isFile(next) || (next < 128 && IS_PIECE[next] === 1)) && isInMove(codeAt(text, at + 2)));
    if (!isClear && endOfMatch(MAY_GO_ON, text, at) >= 0) return false;
    return this.take("move", at);
  }
}

/** A check sign, a promotion or "e.p." can stand apart from its move. */
const MAY_GO_ON = /\s{1,3}\(?e[.p]| [+#=]| [QRBN](?!\w)/y;
