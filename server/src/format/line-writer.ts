import { LINE_WIDTH } from "../pgn/limits";

/** A line that starts with % or [ means something to other programs, even inside a comment. */
const BREAKABLE_SPACE = /(?<=[^\s{])( +)(?=[^\s%[}])(?![^[\]]{0,200}\])/;

/** Fills lines with words. */
export class LineWriter {
  private readonly lines: string[] = [];
  private line = "";
  indent = "";

  get isAtLineStart(): boolean {
    return this.line === "";
  }

  endLine(): void {
    if (this.line !== "") this.lines.push(this.line);
    this.line = "";
  }

  /** Text that stays where it is, whatever its length. */
  append(text: string): void {
    this.line += text;
  }

  fits(text: string, space = " "): boolean {
    return this.line.length + space.length + text.length <= LINE_WIDTH;
  }

  /** Starts a new line if the word does not fit on this one. */
  word(text: string, space = " "): void {
    if (!this.fits(text, space)) this.endLine();
    this.line += (this.line === "" ? this.indent : space) + text;
  }

  /** A comment keeps its own line breaks. If `wraps`, it gets more where one of its lines is too long. */
  comment(text: string, wraps: boolean): void {
    text.split(/\r\n|\r|\n/).forEach((part, index) => {
      const pieces = wraps && part.length > LINE_WIDTH ? part.split(BREAKABLE_SPACE) : [part];
      if (index === 0) this.word(pieces[0]);
      else {
        this.lines.push(this.line);
        this.line = pieces[0];
      }
      for (let at = 1; at < pieces.length; at += 2) this.word(pieces[at + 1], pieces[at]);
    });
  }

  finish(): string[] {
    this.endLine();
    return this.lines;
  }
}
