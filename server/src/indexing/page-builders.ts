// More threads for a long build. The reading thread cuts blocks and keeps the cache; these only turn blocks into pages.
import { availableParallelism } from "node:os";
import type { MessagePort, Worker } from "node:worker_threads";
import type { Block } from "../document/block";
import type { FileType } from "../document/file-type";
import { type Configuration, indexBlock } from "../ide";
import { attempt } from "./attempt";

/** In bytes. A shorter build is over before another thread has warmed up. */
const LONG_BUILD = 8_000_000;
/** With the reading thread. The editor needs the rest of a large machine more than we do. */
const MOST_THREADS = 4;
/** A builder with this many blocks waiting never idles while the reading thread does one of its own. */
const BACKLOG = 4;

type Order = [block: Block, type: FileType, configuration: Configuration];

export const bufferOf = (page: Uint8Array): ArrayBuffer => page.buffer as ArrayBuffer;

class Builder {
  readonly waiting: ((page?: Uint8Array) => void)[] = [];
  isAlive = true;

  constructor(private readonly worker: Worker) {
    worker.on("message", (page: Uint8Array) => this.waiting.shift()?.(page));
    worker.on("error", () => undefined);
    worker.on("exit", () => {
      this.isAlive = false;
      for (const resolve of this.waiting.splice(0)) resolve();
    });
  }

  /** Undefined if the thread dies. */
  build(order: Order): Promise<Uint8Array | undefined> {
    this.worker.postMessage(order);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

export class PageBuilders {
  private builders: Builder[] | undefined;
  private bytesBuilt = 0;

  constructor(private readonly startThread?: () => Worker) {}

  /** How many blocks may be under way before the oldest must be waited for. */
  get capacity(): number {
    return 4 * BACKLOG * (this.builders?.length ?? 0);
  }

  /** On this thread, if the others have enough to do. `size` is the block's, in the file. */
  async build(size: number, ...[block, ...rest]: Order): Promise<Uint8Array> {
    const { startThread } = this;
    this.bytesBuilt += size;
    if (startThread && this.bytesBuilt > LONG_BUILD) {
      const length = Math.min(availableParallelism(), MOST_THREADS) - 1;
      this.builders ??= Array.from({ length }).flatMap(() => attempt(() => new Builder(startThread())) ?? []);
    }
    const builder = this.builders?.find(({ isAlive, waiting }) => isAlive && waiting.length < BACKLOG);
    if (!builder) return indexBlock(block, ...rest);
    return (await builder.build([block, ...rest])) ?? indexBlock(block, ...rest);
  }
}

/** What a builder's thread does. */
export function serveAsBuilder(port: MessagePort): void {
  port.on("message", (order: Order) => {
    const page = indexBlock(...order);
    port.postMessage(page, [bufferOf(page)]);
  });
}
