import { gapBetween, runsInto } from "../../../document/gap";
import { NO_SPELLINGS } from "../../../encoding/codec";
import type { FileEncoding, SpelledText } from "../../../encoding/file-encoding";
import type { Draft } from "./draft";
import type { Refused } from "./host";
import { gameNamed, nameOf, nothingDone } from "./messages";
import { type Origin, SplitCheck } from "./split-check";
import type { StoredFile } from "./stored-file";

/** How the file that is written spells its games. Without a `lineEnd`, each game keeps its own. */
export interface Style {
  uri: string;
  spelling: FileEncoding;
  lineEnd?: string;
}

const plain = (text: string): SpelledText => ({ text, spellings: NO_SPELLINGS });

/** Puts games one after another: as bytes into a draft, or as texts into a list for an editor. */
export class GameWriter {
  private readonly check = new SplitCheck();
  private last:
    { text: string; lineEnd: string; file?: StoredFile; entry?: number; isChanged?: boolean } | undefined;

  constructor(
    private readonly style: Style,
    private readonly output: Draft | string[],
  ) {
    if (!Array.isArray(output)) output.add(style.spelling.bom);
  }

  /** A game of the file that is being rewritten. Games that stay neighbours get nothing between them. */
  keep(file: StoredFile, entry: number, changed?: string): void {
    const game = file.gameAt(entry);
    const text = changed ?? game.text;
    const { spelling } = this.style;
    const lost = text === game.text ? undefined : spelling.lacking(text, game.text);
    if (lost) throw this.lacks(lost, "");
    const { last } = this;
    const follows = last?.file === file && last.entry === entry - 1;
    // What parted two games, such as a tag or a brace, may be gone.
    if (!follows || ((changed !== undefined || last.isChanged) && runsInto(last.text, text)))
      this.endGame(text);
    this.push(text, spelling.writeOwn(game, text), { uri: file.uri, entry });
    this.last = { text, lineEnd: file.lineEnd, file, entry, isChanged: changed !== undefined };
  }

  /** A game of another file. */
  copy(file: StoredFile, entry: number): void {
    this.bring(file.gameAt(entry), file.lineEnd, file, { uri: file.uri, entry });
  }

  /** A new game. */
  add(text: string): void {
    this.bring(plain(text), "\n");
  }

  /** Adds what the last game lacks for another to follow. */
  endGame(next = ""): void {
    const { last, output } = this;
    const gap = last && last.text.trim() !== "" ? gapBetween(last.text, next, last.lineEnd) : "";
    this.last = undefined;
    if (gap === "") return;
    this.check.addGap(gap);
    if (Array.isArray(output)) output.push(gap);
    else output.add(this.style.spelling.writeOwn(plain(gap)));
  }

  async flush(): Promise<void> {
    if (!Array.isArray(this.output)) await this.output.flush();
  }

  /** Throws unless the games can be read as they went in. */
  finish(): void {
    this.check.end();
  }

  private bring(game: SpelledText, ownLineEnd: string, file?: StoredFile, origin?: Origin): void {
    const { spelling, lineEnd } = this.style;
    const text = lineEnd ? game.text.replace(/\r\n?|\n/g, lineEnd) : game.text;
    const isAsItWas = file?.spelling === spelling && text === game.text;
    const bytes = (isAsItWas && game.bytes) || spelling.writeOther(game, file?.spelling, lineEnd);
    if (typeof bytes === "string")
      throw this.lacks(bytes, origin ? ` of ${gameNamed(origin.uri, origin.entry)}` : "");
    this.endGame(text);
    this.push(text, bytes, origin);
    this.last = { text, lineEnd: lineEnd ?? ownLineEnd };
  }

  private push(text: string, bytes: Uint8Array, origin: Origin | undefined): void {
    this.check.addGame(text, origin);
    if (Array.isArray(this.output)) this.output.push(text);
    else this.output.add(bytes);
  }

  private lacks(letter: string, where: string): Refused {
    if (letter === "\ufffd" && where)
      return nothingDone(`some bytes${where} are no letters in its encoding, and would be lost.`);
    const { uri, spelling } = this.style;
    return nothingDone(
      `${nameOf(uri)} is in ${spelling.page?.name}, which lacks the "${letter}"${where}. Save it as UTF-8 first.`,
    );
  }
}
