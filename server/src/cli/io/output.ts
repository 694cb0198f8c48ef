import { gapBetween, missingLineEnds } from "../../document/gap";
import type { CodePage } from "../../encoding/characters";
import { type Codec, NO_SPELLINGS } from "../../encoding/codec";
import { spell, type Spellings } from "../../encoding/spelling";
import { printable } from "../../text/wording";
import type { EntryTexts } from "./entries";
import type { Input } from "./input";

interface Copied {
  input: Input;
  texts: EntryTexts;
}

/** A file, or standard output. */
export interface Sink {
  isTerminal: boolean;
  write(bytes: Buffer): Promise<void>;
}

/** An entry that is ready to be put anywhere in the output. */
export interface Encoded {
  text: string;
  /** Undefined if they are the text in UTF-8. */
  bytes?: Buffer;
  /** Its file's. */
  lineEnd: string;
}

/**
 * What a command writes, held until the next `flush`.
 * It joins games, or the lines of positions, from any files into one, in one encoding. That is UTF-16 if the first one's
 * file is, or else the code page that all inputs share, or else UTF-8. That file also gives the byte order mark.
 */
export class Output {
  private readonly pending: Buffer[] = [];
  private last: Encoded | undefined;
  private lastInput: Input | undefined;
  /** The byte order mark, until the first entry is put. */
  private mark: Buffer | undefined;
  private itemCount = 0;
  /** Unless it is set before, the first entry's. */
  codec: Codec | "utf8" | undefined;
  /** The one that all inputs share, if they do. Copied games then keep their bytes, and otherwise become UTF-8. */
  codePage: CodePage | undefined;
  /** Otherwise the entries are positions, which need no blank line between them. */
  isPgn = true;

  constructor(private readonly destination: Sink) {}

  /** Another output in the same encoding, for entries that were encoded here. */
  alike(destination: Sink): Output {
    return Object.assign(new Output(destination), {
      codec: this.codec,
      codePage: this.codePage,
      mark: this.mark,
    });
  }

  get isTerminal(): boolean {
    return this.destination.isTerminal;
  }

  /** Text that is safe for a terminal, in UTF-8. */
  write(text: string): void {
    this.pending.push(Buffer.from(text));
  }

  /** Each gets a line end, and on a terminal loses its control characters. */
  writeLines(lines: string[]): void {
    this.write(lines.map((line) => `${this.destination.isTerminal ? printable(line) : line}\n`).join(""));
  }

  /** Adds to a JSON array, which `endArray` closes. */
  writeItems(items: string[]): void {
    this.write(items.map((json) => (this.itemCount++ > 0 ? ",\n" : "[\n") + json).join(""));
  }

  endArray(): void {
    this.write(this.itemCount > 0 ? "\n]\n" : "[]\n");
  }

  /** All entries of a batch, each as it was or as it was changed. */
  copyAll(batch: Copied & { changed: Map<number, string> }): void {
    for (let index = 0; index < batch.texts.length; index++)
      this.copy(batch, index, batch.changed.get(index), true);
  }

  /** An entry of a file, as it was or `changed`. If it `follows` the last one in that file, nothing is put between them. */
  copy(copied: Copied, index: number, changed?: string, follows = false): void {
    this.put(this.encode(copied, index, changed), follows && this.lastInput === copied.input);
    this.lastInput = copied.input;
  }

  /** A new game, given with LF. */
  add(game: string, lineEnd: string): void {
    this.put(this.encodeNew(game, lineEnd));
    this.lastInput = undefined;
  }

  /** The first half of `copy`. */
  encode({ input, texts }: Copied, index: number, changed?: string): Encoded {
    const original = texts.at(index);
    const text = changed ?? original;
    if (!this.codec) [this.codec, this.mark] = [input.codec, input.codec.bom];
    const bytes = this.isUtf8 ? undefined : this.bytesOf(text, original, texts.spellingsAt(index));
    return { text, bytes, lineEnd: input.lineEnd ?? "\n" };
  }

  /** The first half of `add`. */
  encodeNew(game: string, lineEnd: string): Encoded {
    this.codec ??= "utf8";
    const text = lineEnd === "\n" ? game : game.replaceAll("\n", lineEnd);
    return { text, bytes: this.isUtf8 ? undefined : this.bytesOf(text), lineEnd };
  }

  /** The second half of both. */
  put(entry: Encoded, follows = false): void {
    if (this.mark && !this.destination.isTerminal) this.pending.push(this.mark);
    this.mark = undefined;
    if (!follows) this.endEntry(entry.text);
    this.push(entry.text, entry.bytes);
    this.last = entry;
  }

  /** Adds what the last entry lacks for another to follow: its line end, and after a game a blank line. */
  endEntry(next = ""): void {
    if (!this.last) return;
    const { text, lineEnd } = this.last;
    const gap = this.isPgn ? gapBetween(text, next, lineEnd) : missingLineEnds(text, 1, lineEnd);
    if (gap !== "") this.push(gap, this.bytesOf(gap));
    this.last = undefined;
  }

  private get isUtf8(): boolean {
    const { codec } = this;
    return codec === "utf8" || (!this.codePage && codec?.units === "bytes");
  }

  private bytesOf(text: string, original = text, spellings: Spellings = NO_SPELLINGS): Buffer {
    const { codec } = this;
    if (typeof codec === "object" && codec.units !== "bytes") return codec.encode(original, spellings, text);
    return spell(original, spellings, text, codec === "utf8" ? undefined : this.codePage);
  }

  private push(text: string, bytes: Buffer | undefined): void {
    if (!this.destination.isTerminal) return void this.pending.push(bytes ?? Buffer.from(text));
    this.write(
      text
        .split(/\r\n?|\n/)
        .map(printable)
        .join("\n"),
    );
  }

  flush(): Promise<void> {
    return this.destination.write(Buffer.concat(this.pending.splice(0)));
  }
}
