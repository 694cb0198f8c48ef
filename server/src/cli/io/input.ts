import { createReadStream, statSync } from "node:fs";
import { type FileType, fileTypeOfPath, fileTypeOfText } from "../../document/file-type";
import type { Splitter } from "../../document/splitting";
import { Codec } from "../../encoding/codec";
import { HEAD_LENGTH } from "../../encoding/head";
import { startsLikeJson } from "../../export/json-entries";
import { isMarkdown } from "../../markdown/blocks";
import { BLOCK_SIZE, type ByteReader, FileReader, NO_BYTES, PipeReader } from "./byte-readers";
import { Cutter } from "./cutter";
import type { Entries } from "./entries";
import type { Io } from "./io";
import { soleEncodingOf } from "./surveys";

export const STANDARD_INPUT = "-";

interface OpenOptions {
  /** For a file: the `start` of a batch of an earlier reading. The same entries follow, perhaps in other batches. */
  start?: number;
  /** The name of that reading's `codec.page`, which spares guessing it again. */
  codePage?: string;
  /** About how many bytes of a file make a batch. */
  blockSize?: number;
}

/** Only a regular file can be read by position. On macOS, a pipe's size is the number of bytes that wait in it. */
function sizeOf(path: string): number | undefined {
  const stats = statSync(path);
  return stats.isFile() && stats.size > 0 ? stats.size : undefined;
}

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

  /** Gets each batch before it is given out. */
  onBatch: ((entries: Entries) => void) | undefined;

  private constructor(
    readonly path: string,
    /** Unknown for standard input and pipes. */
    readonly size: number | undefined,
    readonly type: FileType,
    readonly isMarkdown: boolean,
    private readonly startsLikeJson: boolean,
    readonly codec: Codec,
    private readonly reader: ByteReader,
    readonly blockSize: number,
  ) {}

  /** Only standard input needs `io`. */
  static async open(
    path: string,
    encoding: string | undefined,
    io?: Io,
    { start = 0, codePage, blockSize = BLOCK_SIZE }: OpenOptions = {},
  ): Promise<Input> {
    const size = path === STANDARD_INPUT ? undefined : sizeOf(path);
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

  /** Reads the file to its end, in place of `entries`. Gives "ascii" or a code page, or undefined if any of it is Unicode. */
  async soleEncoding(): Promise<string | undefined> {
    try {
      // JSON can spell any letter in ASCII.
      return this.isJson ? undefined : await soleEncodingOf(this.reader, this.codec);
    } finally {
      await this.reader.close();
    }
  }

  /** In place of `entries`, if none are wanted. */
  close(): Promise<void> {
    return this.reader.close();
  }

  /** Its batches, in order. `split` takes the place of its type's splitter. */
  async *entries(split?: Splitter): AsyncGenerator<Entries> {
    for await (const entries of new Cutter(this, this.reader).entries(split)) {
      this.onBatch?.(entries);
      yield entries;
    }
  }
}
