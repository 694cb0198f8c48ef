// The bytes of a file or a pipe, a stretch at a time.
import { closeSync, openSync, readSync } from "node:fs";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";

export const BLOCK_SIZE = 256 * 1024;
export const NO_BYTES: Buffer = Buffer.alloc(0);

export interface ByteReader {
  /** The offset of the next byte. */
  readonly position: number;
  readonly isAtEnd: boolean;
  /** Gives `rest` with the next bytes after it, if there are any. */
  readAfter(rest: Buffer): Promise<Buffer>;
  close(): Promise<void>;
}

/** It reads on this thread: a stream would cost more than the reading. */
export class FileReader implements ByteReader {
  isAtEnd = false;
  private descriptor: number | undefined;

  constructor(
    private readonly path: string,
    public position: number,
    private readonly blockSize: number,
  ) {}

  async readAfter(rest: Buffer): Promise<Buffer> {
    // Signals and the messages of other threads get their turn.
    await setImmediate();
    this.descriptor ??= openSync(this.path, "r");
    const bytes = Buffer.allocUnsafeSlow(rest.length + this.blockSize);
    let length = rest.copy(bytes);
    while (length < bytes.length && !this.isAtEnd) {
      const count = readSync(this.descriptor, bytes, length, bytes.length - length, this.position);
      this.isAtEnd = count === 0;
      this.position += count;
      length += count;
    }
    // A small file is copied, so that it does not take the room of a whole block to another thread.
    return this.isAtEnd ? Buffer.from(bytes.subarray(0, length)) : bytes;
  }

  async close(): Promise<void> {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** It gives what has come, however little, so that a slow writer sees its games answered. */
export class PipeReader implements ByteReader {
  position = 0;
  isAtEnd = false;
  private readonly chunks: AsyncIterator<Buffer>;
  /** What was read ahead. */
  private readonly held: Buffer[] = [];

  constructor(stream: Readable) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  async readAfter(rest: Buffer): Promise<Buffer> {
    const chunk: Buffer | undefined = this.held.shift() ?? (await this.chunks.next()).value;
    this.isAtEnd = !chunk;
    this.position += chunk?.length ?? 0;
    return chunk ? Buffer.concat([rest, chunk]) : rest;
  }

  /** Shows the bytes that are still to come, and holds them for `readAfter`. */
  async *lookAhead(): AsyncGenerator<Buffer> {
    yield* this.held;
    for (let next; !(next = await this.chunks.next()).done;) {
      this.held.push(next.value);
      yield next.value;
    }
  }

  /** The first bytes: at least this many, unless it ends sooner. They are given again by `readAfter`. */
  async head(length: number): Promise<Buffer> {
    let head = NO_BYTES;
    for await (const chunk of this.lookAhead())
      if ((head = Buffer.concat([head, chunk])).length >= length) break;
    return head;
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}
