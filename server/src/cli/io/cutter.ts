// Cuts an input's bytes into batches of whole entries.
import { splitterOf } from "../../document/file-type";
import { type Splitter, StreamSplitter } from "../../document/splitting";
import type { Codec } from "../../encoding/codec";
import { LOOK_AHEAD } from "../../pgn/limits";
import { lineEndOf } from "../../text/lines";
import { type ByteReader, NO_BYTES } from "./byte-readers";
import type { Entries } from "./entries";
import type { Input } from "./input";
import { lastSureCut } from "./sure-cuts";
import { guessAhead } from "./surveys";

/** A string of over 128 KiB gets pages of its own from the system, which is slow. */
const PIECE_SIZE = 52 * 1024;
/** A pipe may be slow. More bytes than this with no sure cut go to the splitter, so that their games are answered. */
const MOST_UNANSWERED = 3 * LOOK_AHEAD;

export class Cutter {
  private readonly codec: Codec;
  /** Where the next batch starts. */
  private offset: number;

  constructor(
    private readonly input: Input,
    private readonly reader: ByteReader,
  ) {
    this.codec = input.codec;
    this.offset = Math.max(reader.position, input.codec.bom.length);
  }

  /** Games come as blocks of bytes wherever a sure cut is found. All else comes as texts, as does all that `split` cuts. */
  async *entries(split?: Splitter): AsyncGenerator<Entries> {
    const { reader, codec } = this;
    const mayCut = (): boolean => !split && this.input.type === "pgn" && codec.showsBraces;
    try {
      const markLength = this.offset - reader.position;
      let rest = await reader.readAfter(NO_BYTES);
      while (rest.length < markLength && !reader.isAtEnd) rest = await reader.readAfter(rest);
      rest = rest.subarray(markLength);
      do {
        if (mayCut()) rest = yield* this.byteBlocks(rest);
        rest = yield* this.textBlocks(rest, split ?? splitterOf(this.input.type), mayCut);
      } while (rest.length > 0 || !reader.isAtEnd);
    } finally {
      await reader.close();
    }
  }

  private batchOf(bytes: Buffer, content: Pick<Entries, "block" | "spellings">): Entries {
    const { input, offset: start } = this;
    return { input, ...content, bytes, start, end: (this.offset += bytes.length) };
  }

  /** Settles the code page, and gives the text of what the codec held for it. `rest` is read, and comes after that. */
  private async resume(rest: Buffer, isLast = false): Promise<string> {
    const { input, reader, codec } = this;
    const encoding =
      codec.named ?? (await guessAhead(input.path, reader, Buffer.concat([codec.leftover, rest])));
    const text = codec.resume(encoding, isLast);
    await input.onCodePage?.();
    return text;
  }

  /** Goes on from the `first` bytes while there are sure cuts. Returns the bytes that are left over. */
  private async *byteBlocks(first: Buffer): AsyncGenerator<Entries, Buffer> {
    const { reader, codec } = this;
    for (let bytes = first; ; bytes = await reader.readAfter(bytes)) {
      if (!reader.isAtEnd && this.input.size && bytes.length < this.input.blockSize) continue;
      const own = bytes.subarray(0, reader.isAtEnd ? bytes.length : lastSureCut(bytes));
      if (own.length > 0) {
        let block = codec.toUtf8(own);
        if (!block) {
          if (!codec.page) await this.resume(bytes);
          if (!(block = codec.toUtf8(own))) return bytes;
        }
        this.input.lineEnd ??= lineEndOf(own.toString("latin1", 0, own.indexOf("\n") + 1 || own.length));
        yield this.batchOf(own, { block });
        bytes = bytes.subarray(own.length);
      } else if (bytes.length >= this.input.blockSize) return bytes;
      if (reader.isAtEnd || (!this.input.size && bytes.length > MOST_UNANSWERED)) return bytes;
    }
  }

  private async decode(bytes: Buffer, isLast: boolean): Promise<string[]> {
    const { codec } = this;
    const texts: string[] = [];
    for (let at = 0; at < bytes.length; at += PIECE_SIZE) {
      const end = at + PIECE_SIZE;
      texts.push(codec.decode(bytes.subarray(at, end)) ?? (await this.resume(bytes.subarray(end))));
    }
    if (isLast) texts.push(codec.decode(NO_BYTES, true) ?? (await this.resume(NO_BYTES, true)));
    this.input.lineEnd ??= lineEndOf(texts.join(""));
    return texts;
  }

  /** Splits from the `first` bytes on, to the end or until it is worth looking for sure cuts again. Returns the bytes that are left over. */
  private async *textBlocks(
    first: Buffer,
    split: Splitter,
    mayCut: () => boolean,
  ): AsyncGenerator<Entries, Buffer> {
    const { reader, codec } = this;
    const splitter = new StreamSplitter(split);
    let unsplit: Buffer[] = [];
    for (let bytes = first; ; bytes = await reader.readAfter(NO_BYTES)) {
      const { isAtEnd } = reader;
      unsplit.push(bytes);
      const pieces = await this.decode(bytes, isAtEnd);
      const texts = pieces.flatMap((piece) => splitter.push(piece)).concat(isAtEnd ? splitter.end() : []);
      if (texts.length > 0) {
        const spellings = codec.take(texts);
        const all = Buffer.concat(unsplit);
        const own = all.subarray(0, codec.byteLengthOf(texts, spellings));
        unsplit = [all.subarray(own.length)];
        yield this.batchOf(own, { block: texts, spellings });
      }
      if (isAtEnd) return NO_BYTES;
      // A line is decoded as a whole.
      if (mayCut() && texts.at(-1)?.endsWith("\n")) {
        codec.startOver();
        return unsplit[0];
      }
    }
  }
}
