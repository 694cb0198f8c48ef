import { createReadStream, statSync } from "node:fs";
import { hashOf, mix } from "../../collection/hash";
import { type FileType, fileTypeOfPath, fileTypeOfText, splitterOf } from "../../document/file-type";
import { StreamSplitter } from "../../document/splitting";
import { Codec } from "../../encoding/codec";
import { Survey } from "../../encoding/guess";
import { HEAD_LENGTH } from "../../encoding/head";
import type { Spellings } from "../../encoding/spelling";
import { startsLikeJson } from "../../export/json-entries";
import { isMarkdown } from "../../markdown/blocks";
import { lineEndOf } from "../../text/lines";
import { ConfigurationError } from "../failure";
import type { Io } from "./io";

export const STANDARD_INPUT = "-";
const BLOCK_SIZE = 256 * 1024;
/** A string of over 128 KiB gets pages of its own from the system, which is slow. */
const PIECE_SIZE = 52 * 1024;
/** A pipe cannot be read twice, so it is held in memory while its encoding is guessed: this many bytes at most. */
const MOST_HELD = 64 * 1024 * 1024;

/** A batch of games or positions. */
export interface Entries {
  input: Input;
  texts: string[];
  spellings: Spellings[];
}

const hashOfBatch = ({ texts }: Entries): number => texts.reduce((hash, text) => mix(hash, hashOf(text)), 0);

/** A file or standard input, read as a stream so that its size does not matter. */
export class Input {
  /** The first line end of the text, once there is one. */
  lineEnd: string | undefined;

  bytesRead = 0;
  /** The characters that those bytes gave. */
  private lengthRead = 0;

  /** Called once, when a line is not UTF-8 and the file's code page is known, before that line is given out. */
  onCodePage: (() => Promise<void>) | undefined;

  /** Set it to allow `again`. It gets each batch's hash, or of a pipe, which cannot be read twice, the batch itself. */
  firstReading: (Entries | number)[] | undefined;

  /** Blocks that were read ahead. */
  private readonly held: Buffer[];

  private constructor(
    readonly path: string,
    /** Unknown for standard input and pipes. */
    readonly size: number | undefined,
    readonly type: FileType,
    readonly isMarkdown: boolean,
    private readonly startsLikeJson: boolean,
    readonly codec: Codec,
    head: Buffer,
    private readonly blocks: AsyncIterator<Buffer>,
  ) {
    this.held = [head];
  }

  /** Only standard input needs `io`. */
  static async open(path: string, encoding: string | undefined, io?: Io): Promise<Input> {
    const size = path === STANDARD_INPUT ? undefined : statSync(path).size || undefined;
    const stream =
      io && path === STANDARD_INPUT ? io.host.stdin : createReadStream(path, { highWaterMark: BLOCK_SIZE });
    const blocks: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
    let head = Buffer.alloc(0);
    while (head.length < HEAD_LENGTH) {
      const { done, value } = await blocks.next();
      if (done) break;
      head = Buffer.concat([head, value]);
    }
    try {
      const named = fileTypeOfPath(path);
      const codec = new Codec(head, encoding);
      const text = named ? "" : codec.preview(head);
      return new Input(
        path,
        size,
        named ?? fileTypeOfText(text),
        isMarkdown(path, text),
        startsLikeJson(text),
        codec,
        head,
        blocks,
      );
    } catch (error) {
      stream.destroy();
      throw error;
    }
  }

  private async nextBlock(): Promise<Buffer | undefined> {
    return this.held.shift() ?? (await this.blocks.next()).value;
  }

  /** Reads ahead, from the bytes that the codec holds and the `rest` of their block. */
  private async guessEncoding(rest: Buffer): Promise<string> {
    const survey = new Survey();
    if (this.size) {
      for await (const block of createReadStream(this.path, { start: 0, highWaterMark: BLOCK_SIZE })) {
        survey.add(block);
        if (survey.hasEnough) break;
      }
      return survey.guess();
    }
    survey.add(Buffer.concat([this.codec.leftover, rest]));
    for (let length = 0; length < MOST_HELD && !survey.hasEnough;) {
      const { done, value } = await this.blocks.next();
      if (done) break;
      this.held.push(value);
      survey.add(value);
      length += value.length;
    }
    return survey.guess();
  }

  private async resume(rest: Buffer, isLast: boolean): Promise<string> {
    const text = this.codec.resume(this.codec.named ?? (await this.guessEncoding(rest)), isLast);
    await this.onCodePage?.();
    return text;
  }

  private async decode(block: Buffer): Promise<string[]> {
    const texts: string[] = [];
    for (let at = 0; at < block.length; at += PIECE_SIZE) {
      const end = at + PIECE_SIZE;
      texts.push(
        this.codec.decode(block.subarray(at, end)) ?? (await this.resume(block.subarray(end), false)),
      );
    }
    this.lineEnd ??= lineEndOf(texts.join(""));
    for (const { length } of texts) this.lengthRead += length;
    return texts;
  }

  /** Reads the file to its end, in place of `entries`. Gives "ascii" or a code page, or undefined if any of it is Unicode. */
  async soleEncoding(): Promise<string | undefined> {
    const survey = new Survey();
    try {
      // JSON can spell any letter in ASCII.
      if (this.codec.units !== "bytes" || this.isJson) return undefined;
      for (let block; !survey.hasUtf8 && (block = await this.nextBlock());) survey.add(block);
      const hasCodePage = survey.finish();
      if (survey.hasUtf8) return undefined;
      return hasCodePage ? (this.codec.named ?? survey.guess()) : "ascii";
    } finally {
      await this.blocks.return?.();
    }
  }

  private entriesOf(texts: string[]): Entries {
    const entries = { input: this, texts, spellings: this.codec.take(texts) };
    this.firstReading?.push(this.size ? hashOfBatch(entries) : entries);
    return entries;
  }

  /** About what part of the file this many characters are. Unknown for a pipe. */
  shareOf(length: number): number | undefined {
    return this.size && Math.min(1, (length / (this.lengthRead || 1)) * (this.bytesRead / this.size));
  }

  /** Only `convert` reads it. */
  get isJson(): boolean {
    return this.startsLikeJson || /\.jsonl?$/i.test(this.path);
  }

  async *entries(split = splitterOf(this.type)): AsyncGenerator<Entries> {
    const splitter = new StreamSplitter(split);
    try {
      for (let block; (block = await this.nextBlock());) {
        this.bytesRead += block.length;
        for (const text of await this.decode(block)) yield this.entriesOf(splitter.push(text));
      }
      const nothing = Buffer.alloc(0);
      const rest = this.codec.decode(nothing, true) ?? (await this.resume(nothing, true));
      this.lineEnd ??= lineEndOf(rest);
      yield this.entriesOf([...splitter.push(rest), ...splitter.end()]);
    } finally {
      await this.blocks.return?.();
    }
  }

  /** The batches of `entries` once more. It throws if the file has changed since. */
  async *again(): AsyncGenerator<Entries> {
    const { path, firstReading: known = [] } = this;
    if (!this.size || known.length === 0)
      return yield* known.filter((entries) => typeof entries === "object");
    const changed = new ConfigurationError(`${path} changed while it was being read.`);
    let count = 0;
    for await (const entries of (await Input.open(path, this.codec.named)).entries()) {
      if (hashOfBatch(entries) !== known[count++]) throw changed;
      yield entries;
    }
    if (count !== known.length) throw changed;
  }
}
