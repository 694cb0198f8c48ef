// A } or ) that is still to come can show that text is part of a comment or a variation, whatever it looks like.
import { LOOK_AHEAD } from "./limits";

const REACH = LOOK_AHEAD / 4;
const NEXT_GAME = String.raw`\[[ \t]{0,80}\w{1,255}\s{0,80}"|[\r\n]\s{0,80}\[Event|[\r\n][ \t]{0,80}(?:\r\n|\r|\n)\s{0,80}1\.(?!\.)`;
const BRACE = new RegExp(String.raw`[{}]|;.*|[\r\n]%.*|${NEXT_GAME}`, "g");
/** In the middle of prose, a semicolon is punctuation. */
const BRACE_IN_PROSE = new RegExp(String.raw`[{}]|[\r\n][;%].*|${NEXT_GAME}`, "g");
const PARENTHESIS_OR_GAME = new RegExp(String.raw`\{[^}]*\}?|[()]|${NEXT_GAME}`, "g");
const COMMENT_OR_PARENTHESIS = /\{[^}]*\}?|;.*|\[\w+ ".*?"\]|[()]/g;

/** The end of the sign that closes `depth` openers before the next game starts, or -1. */
function endOfClosing(ahead: string, pattern: RegExp, [open, close]: string, depth: number): number {
  let unclosed = depth;
  for (const { 0: sign, index } of ahead.matchAll(pattern)) {
    if (sign === open) unclosed++;
    else if (sign === close && --unclosed === 0) return index + 1;
    else if (sign !== close && !/^\s?[{;%]/.test(sign)) break;
  }
  return -1;
}

/** Looks a bounded way ahead in one game's text. It must be asked in the order of the text. */
export class StrayClosers {
  /** No } lies between the last question and here, so that a long run of words is not searched once for each. */
  private bracelessUntil = 0;
  private countedUntil: number;
  private depth = 0;

  constructor(
    private readonly text: string,
    origin: number,
  ) {
    this.countedUntil = origin;
  }

  /** The end of the } that would close a comment which was open here, `depth` deep; or -1. */
  endOfComment(from: number, depth: number, isInProse: boolean): number {
    if (from + REACH > this.bracelessUntil) {
      const start = Math.max(from, this.bracelessUntil);
      const ahead = this.text.slice(start, from + 2 * REACH);
      const brace = ahead.indexOf("}");
      this.bracelessUntil = brace < 0 ? from + 2 * REACH : start + brace;
    }
    if (from + REACH <= this.bracelessUntil) return -1;
    const end = endOfClosing(
      this.text.slice(from, from + REACH),
      isInProse ? BRACE_IN_PROSE : BRACE,
      "{}",
      depth,
    );
    return end < 0 ? -1 : from + end;
  }

  /** Whether a variation is open here and is closed further on. */
  isInVariation(at: number): boolean {
    for (const [sign] of this.text.slice(this.countedUntil, at).matchAll(COMMENT_OR_PARENTHESIS))
      this.depth = Math.max(0, this.depth + (sign === "(" ? 1 : sign === ")" ? -1 : 0));
    this.countedUntil = at;
    return this.depth > 0 && endOfClosing(this.text.slice(at, at + REACH), PARENTHESIS_OR_GAME, "()", 1) >= 0;
  }
}
