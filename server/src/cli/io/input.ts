import { createReadStream, statSync } from "node:fs";
import { type FileType, fileTypeOfPath, fileTypeOfText, splitterOf } from "../../document/file-type";
import { StreamSplitter } from "../../document/splitting";
import { startsLikeJson } from "../../export/json-entries";
import { isMarkdown } from "../../markdown/blocks";
import { lineEndOf } from "../../text/lines";
import { Codec, decodeAll } from "./encoding/codec";
import { HEAD_LENGTH } from "./encoding/head";
import type { Spellings } from "./encoding/spelling";

export const STANDARD_INPUT = "-";
const BLOCK_SIZE = 256 * 1024;
/** A string of over 128 KiB gets pages of its own from the system, which is slow. */
const PIECE_SIZE = 52 * 1024;

/** A run of games or positions. */
export interface Entries {
  texts: string[];
  spellings: Spellings[];
}

/** A file or standard input, read as a stream so that its size does not matter. */
export class Input {
  /** The first line end of the text, once there is one. */
  lineEnd: string | undefined;

  bytesRead = 0;

  private constructor(
    readonly path: string,
    /** Unknown for standard input and pipes. */
    readonly size: number | undefined,
    readonly type: FileType,
    readonly isMarkdown: boolean,
    private readonly startsLikeJson: boolean,
    readonly codec: Codec,
    private readonly head: Buffer,
    private readonly blocks: AsyncIterator<Buffer>,
  ) {}

  static async open(path: string, encoding: string | undefined): Promise<Input> {
    const size = path === STANDARD_INPUT ? undefined : statSync(path).size || undefined;
    const stream =
      path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: BLOCK_SIZE });
    const blocks: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
    let head = Buffer.alloc(0);
    while (head.length < HEAD_LENGTH) {
      const { done, value } = await blocks.next();
      if (done) break;
      head = Buffer.concat([head, value]);
    }
    try {
      const named = fileTypeOfPath(path);
      const text = named ? "" : decodeAll(head, encoding);
      return new Input(
        path,
        size,
        named ?? fileTypeOfText(text),
        isMarkdown(path, text),
        startsLikeJson(text),
        new Codec(head, encoding),
        head,
        blocks,
      );
    } catch (error) {
      stream.destroy();
      throw error;
    }
  }

  private decode(block: Buffer): string[] {
    const texts: string[] = [];
    for (let at = 0; at < block.length; at += PIECE_SIZE)
      texts.push(this.codec.decode(block.subarray(at, at + PIECE_SIZE)));
    this.lineEnd ??= lineEndOf(texts.join(""));
    return texts;
  }

  private entriesOf(texts: string[]): Entries {
    return { texts, spellings: this.codec.take(texts) };
  }

  /** Only `convert` reads it. */
  get isJson(): boolean {
    return this.startsLikeJson || /\.jsonl?$/i.test(this.path);
  }

  async *entries(split = splitterOf(this.type)): AsyncGenerator<Entries> {
    const splitter = new StreamSplitter(split);
    try {
      for (
        let next: IteratorResult<Buffer> = { value: this.head };
        !next.done;
        next = await this.blocks.next()
      ) {
        this.bytesRead += next.value.length;
        for (const text of this.decode(next.value)) yield this.entriesOf(splitter.push(text));
      }
      const rest = this.codec.decode(Buffer.alloc(0), true);
      this.lineEnd ??= lineEndOf(rest);
      yield this.entriesOf([...splitter.push(rest), ...splitter.end()]);
    } finally {
      await this.blocks.return?.();
    }
  }
}
