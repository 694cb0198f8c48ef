import { createReadStream, statSync } from "node:fs";
import { hashOf } from "../../collection/hash";
import { type FileType, fileTypeOfPath, fileTypeOfText, splitterOf } from "../../document/file-type";
import { type Splitter, StreamSplitter } from "../../document/splitting";
import { Codec } from "../../encoding/codec";
import { Survey } from "../../encoding/guess";
import { HEAD_LENGTH } from "../../encoding/head";
import { startsLikeJson } from "../../export/json-entries";
import { isMarkdown } from "../../markdown/blocks";
import { lineEndOf } from "../../text/lines";
import { ConfigurationError } from "../failure";
import { type ByteReader, FileReader, NO_BYTES, PipeReader } from "./byte-readers";
import type { Entries } from "./entries";
import type { Io } from "./io";
import { lastSureCut } from "./sure-cuts";

export const STANDARD_INPUT = "-";
const BLOCK_SIZE = 256 * 1024;
/** A string of over 128 KiB gets pages of its own from the system, which is slow. */
const PIECE_SIZE = 52 * 1024;
/** A pipe cannot be read twice, so it is held in memory while its encoding is guessed: this many bytes at most. */
const MOST_HELD = 64 * 1024 * 1024;

interface OpenOptions {
  /** For a file: the `start` of a batch of an earlier reading. The same entries follow, perhaps in other batches. */
  start?: number;
  /** The name of that reading's `codec.page`, which spares guessing it again. */
  codePage?: string;
  /** About how many bytes of a file make a batch. */
  blockSize?: number;
}

const hashOfBatch = ({ bytes }: Entries): number => hashOf(bytes.toString("latin1"));

async function headOfFile(path: string, length: number): Promise<Buffer> {
  const reader = new FileReader(path, 0, length);
  return reader.readAfter(NO_BYTES).finally(() => reader.close());
}

/** A file or standard input, read in batches so that its size does not matter. */
export class Input {
  /** The first line end of the text, once there is one. */
  lineEnd: string | undefined;

  /** Called once, when a line is not UTF-8 and the file's code page is known, before that line is given out. */
  onCodePage: (() => Promise<void>) | undefined;

  /** Set it to allow `again`. It gets each batch's hash, or of a pipe, which cannot be read twice, the batch itself. */
  firstReading: (Entries | number)[] | undefined;

  /** Where the next batch starts. */
  private offset: number;

  private constructor(
    readonly path: string,
    /** Unknown for standard input and pipes. */
    readonly size: number | undefined,
    readonly type: FileType,
    readonly isMarkdown: boolean,
    private readonly startsLikeJson: boolean,
    readonly codec: Codec,
    private readonly reader: ByteReader,
    private readonly blockSize: number,
  ) {
    this.offset = Math.max(reader.position, codec.bom.length);
  }

  /** Only standard input needs `io`. */
  static async open(
    path: string,
    encoding: string | undefined,
    io?: Io,
    { start = 0, codePage, blockSize = BLOCK_SIZE }: OpenOptions = {},
  ): Promise<Input> {
    const size = path === STANDARD_INPUT ? undefined : statSync(path).size || undefined;
    const named = fileTypeOfPath(path);
    const reader = size
      ? new FileReader(path, start, blockSize)
      : new PipeReader(io && path === STANDARD_INPUT ? io.host.stdin : createReadStream(path));
    try {
      const head = await (reader instanceof PipeReader
        ? reader.head(HEAD_LENGTH)
        : headOfFile(path, named ? HEAD_LENGTH : BLOCK_SIZE));
      const codec = new Codec(head, encoding);
      codec.startOver();
      if (codePage) codec.resume(codePage);
      const text = named ? "" : codec.preview(head);
      const type = named ?? fileTypeOfText(text);
      return new Input(
        path,
        size,
        type,
        isMarkdown(path, text),
        startsLikeJson(text),
        codec,
        reader,
        blockSize,
      );
    } catch (error) {
      await reader.close();
      throw error;
    }
  }

  get bytesRead(): number {
    return this.reader.position;
  }

  /** Only `convert` reads it. */
  get isJson(): boolean {
    return this.startsLikeJson || /\.jsonl?$/i.test(this.path);
  }

  /** Reads ahead, from the bytes that are read but not decoded. */
  private async guessEncoding(undecoded: Buffer): Promise<string> {
    const survey = new Survey();
    if (this.reader instanceof PipeReader) {
      survey.add(undecoded);
      let length = 0;
      for await (const chunk of survey.hasEnough ? [] : this.reader.lookAhead()) {
        survey.add(chunk);
        if (survey.hasEnough || (length += chunk.length) >= MOST_HELD) break;
      }
      return survey.guess();
    }
    const reader = new FileReader(this.path, 0, BLOCK_SIZE);
    try {
      while (!reader.isAtEnd && !survey.hasEnough) survey.add(await reader.readAfter(NO_BYTES));
      return survey.guess();
    } finally {
      await reader.close();
    }
  }

  /** Settles the code page, and gives the text of what the codec held for it. `rest` is read, and comes after that. */
  private async resume(rest: Buffer, isLast = false): Promise<string> {
    const { codec } = this;
    const encoding = codec.named ?? (await this.guessEncoding(Buffer.concat([codec.leftover, rest])));
    const text = codec.resume(encoding, isLast);
    await this.onCodePage?.();
    return text;
  }

  /** Reads the file to its end, in place of `entries`. Gives "ascii" or a code page, or undefined if any of it is Unicode. */
  async soleEncoding(): Promise<string | undefined> {
    const { reader } = this;
    const survey = new Survey();
    try {
      // JSON can spell any letter in ASCII.
      if (this.codec.units !== "bytes" || this.isJson) return undefined;
      while (!survey.hasUtf8 && !reader.isAtEnd) survey.add(await reader.readAfter(NO_BYTES));
      const hasCodePage = survey.finish();
      if (survey.hasUtf8) return undefined;
      return hasCodePage ? (this.codec.named ?? survey.guess()) : "ascii";
    } finally {
      await reader.close();
    }
  }

  /** Games come as blocks of bytes wherever a sure cut is found. All else comes as texts, as does all that `split` cuts. */
  async *entries(split?: Splitter): AsyncGenerator<Entries> {
    const { reader, codec } = this;
    const mayCut = (): boolean => !split && this.type === "pgn" && codec.showsBraces;
    try {
      const markLength = this.offset - reader.position;
      let rest = await reader.readAfter(NO_BYTES);
      while (rest.length < markLength && !reader.isAtEnd) rest = await reader.readAfter(rest);
      rest = rest.subarray(markLength);
      do {
        if (mayCut()) rest = yield* this.byteBlocks(rest);
        rest = yield* this.textBlocks(rest, split ?? splitterOf(this.type), mayCut);
      } while (rest.length > 0 || !reader.isAtEnd);
    } finally {
      await reader.close();
    }
  }

  private batchOf(bytes: Buffer, content: Pick<Entries, "block" | "spellings">): Entries {
    const entries = {
      input: this,
      ...content,
      bytes,
      start: this.offset,
      end: (this.offset += bytes.length),
    };
    this.firstReading?.push(this.size ? hashOfBatch(entries) : entries);
    return entries;
  }

  /** Goes on from the `first` bytes while there are sure cuts. Returns the bytes that are left over. */
  private async *byteBlocks(first: Buffer): AsyncGenerator<Entries, Buffer> {
    const { reader, codec } = this;
    for (let bytes = first; ; bytes = await reader.readAfter(bytes)) {
      if (!reader.isAtEnd && this.size && bytes.length < this.blockSize) continue;
      const own = bytes.subarray(0, reader.isAtEnd ? bytes.length : lastSureCut(bytes));
      if (own.length > 0) {
        let block = codec.toUtf8(own);
        if (!block) {
          if (!codec.page) await this.resume(bytes);
          if (!(block = codec.toUtf8(own))) return bytes;
        }
        this.lineEnd ??= lineEndOf(own.toString("latin1", 0, own.indexOf("\n") + 1 || own.length));
        yield this.batchOf(own, { block });
        bytes = bytes.subarray(own.length);
      } else if (bytes.length >= this.blockSize) return bytes;
      if (reader.isAtEnd) return bytes;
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
    this.lineEnd ??= lineEndOf(texts.join(""));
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

  /** The batches of `entries` once more. It throws if the file has changed since. */
  async *again(): AsyncGenerator<Entries> {
    const { path, blockSize, firstReading: known = [] } = this;
    if (!this.size || known.length === 0)
      return yield* known.filter((entries) => typeof entries === "object");
    const changed = new ConfigurationError(`${path} changed while it was being read.`);
    let count = 0;
    for await (const entries of (
      await Input.open(path, this.codec.named, undefined, { blockSize })
    ).entries()) {
      if (hashOfBatch(entries) !== known[count++]) throw changed;
      yield entries;
    }
    if (count !== known.length) throw changed;
  }
}
