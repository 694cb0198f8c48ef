import type { CodePage } from "./characters";

/** How far ahead a comment's end is looked for, in bytes. */
export const LOOK_AHEAD = 16 * 1024;

/** The first of a `}`, a `{` that is surely no second byte, and a line of tags. */
const NEXT_BRACE = /\}|(?<![\x80-\xff])\{|[\r\n]\[\w+ "/;

/**
 * Keeps a guessed encoding from swallowing the end of a comment, as Shift JIS would that of `{café}`. The byte `}` is
 * part of a letter only if the comment has another to end it.
 */
export class CommentEnds {
  constructor(
    private readonly page: CodePage,
    private isInComment = false,
  ) {}

  /** Takes a file's bytes in order, as Latin-1: `length` of them, then the look-ahead. Gives the offsets of the ends. */
  hiddenIn(source: string, length = source.length): Set<number> {
    const ends = new Set<number>();
    for (const { 0: brace, index } of source.slice(0, length).matchAll(/[{}]/g)) {
      if (!this.isSecondByte(source, index)) this.isInComment = brace === "{";
      else if (brace === "}" && this.isInComment) {
        this.isInComment = NEXT_BRACE.exec(source.slice(index + 1, index + LOOK_AHEAD))?.[0] === "}";
        if (!this.isInComment) ends.add(index);
      }
    }
    return ends;
  }

  private isSecondByte(source: string, index: number): boolean {
    let at = index;
    while (source.charCodeAt(at - 1) > 0x7f) at--;
    while (at < index) at += this.page.characterAt(source, at)?.bytes.length ?? 1;
    return at > index;
  }
}
