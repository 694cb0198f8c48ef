import { gapBetween, missingLineEnds } from "../../document/gap";
import type { CodePage } from "../../encoding/characters";
import { type Codec, NO_SPELLINGS } from "../../encoding/codec";
import { spell, type Spellings } from "../../encoding/spelling";
import { printable } from "../../text/wording";
import type { Destination } from "./destination";
import type { EntryTexts } from "./entries";
import type { Input } from "./input";

interface Copied {
  input: Input;
  texts: EntryTexts;
}

/**
 * What a command writes, held until the next `flush`.
 * It joins games, or the lines of positions, from any files into one, in one encoding. That is UTF-16 if the first one's
 * file is, or else the code page that all inputs share, or else UTF-8. That file also gives the byte order mark.
 */
export class Output {
  private readonly pending: Buffer[] = [];
  private last: { text: string; input: Input | undefined; lineEnd: string } | undefined;
  private itemCount = 0;
  /** Unless it is set before, the first entry's. */
  codec: Codec | "utf8" | undefined;
  /** The one that all inputs share, if they do. Copied games then keep their bytes, and otherwise become UTF-8. */
  codePage: CodePage | undefined;
  /** Otherwise the entries are positions, which need no blank line between them. */
  isPgn = true;

  constructor(private readonly destination: Destination) {}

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
  copy({ input, texts }: Copied, index: number, changed?: string, follows = false): void {
    const original = texts.at(index);
    const text = changed ?? original;
    if (!this.codec) {
      this.codec = input.codec;
      if (!this.destination.isTerminal) this.pending.push(input.codec.bom);
    }
    if (!follows || this.last?.input !== input) this.endEntry(text);
    this.push(text, original, texts.spellingsAt(index));
    this.last = { text, input, lineEnd: input.lineEnd ?? "\n" };
  }

  /** A new game, given with LF. */
  add(game: string, lineEnd: string): void {
    this.codec ??= "utf8";
    this.endEntry(game);
    const text = lineEnd === "\n" ? game : game.replaceAll("\n", lineEnd);
    this.push(text);
    this.last = { text, input: undefined, lineEnd };
  }

  /** Adds what the last entry lacks for another to follow: its line end, and after a game a blank line. */
  endEntry(next = ""): void {
    if (!this.last) return;
    const { text, lineEnd } = this.last;
    const gap = this.isPgn ? gapBetween(text, next, lineEnd) : missingLineEnds(text, 1, lineEnd);
    if (gap !== "") this.push(gap);
    this.last = undefined;
  }

  private push(text: string, original = text, spellings: Spellings = NO_SPELLINGS): void {
    const { codec } = this;
    if (this.destination.isTerminal)
      this.write(
        text
          .split(/\r\n?|\n/)
          .map(printable)
          .join("\n"),
      );
    else if (typeof codec === "object" && codec.units !== "bytes")
      this.pending.push(codec.encode(original, spellings, text));
    else this.pending.push(spell(original, spellings, text, codec === "utf8" ? undefined : this.codePage));
  }

  flush(): Promise<void> {
    return this.destination.write(Buffer.concat(this.pending.splice(0)));
  }
}
