// Takes one file through an operation: in batches, in order, with progress, and naming what cannot be read.
import type { Configuration } from "../../config/configuration";
import {
  type Answer,
  Batch,
  type BatchSource,
  type Extent,
  inFile,
  joinExtents,
  type Message,
  NOTHING,
} from "../../operations/batch";
import { EXIT_FINDINGS } from "../failure";
import { type Entries, EntryTexts } from "../io/entries";
import type { Input } from "../io/input";
import type { Rewrite } from "../io/rewrite";
import type { Driver } from "./driver";
import { inOrder } from "./in-order";

/** A batch that is done. `inFile` places its locations, by what is `before` it. */
export type Done<Result> = Answer<Result> & { input: Input; texts: EntryTexts; before: Extent };

/** Gets each batch of a file in order, on the main thread. */
type Take<Result> = (done: Done<Result>) => void | Promise<void>;

type Batches = AsyncIterable<Entries> | Entries[];

export class InputFile<Options, Result> {
  readonly path: string;
  /** The batches that are done. */
  private extent = NOTHING;
  /** The bytes that are done, for the progress. */
  private length = 0;

  constructor(
    readonly input: Input,
    readonly configuration: Configuration,
    private readonly driver: Driver<Options, Result>,
    private readonly rewrite: Rewrite | undefined,
  ) {
    this.path = input.path;
  }

  /** Runs the command's operation on all threads. */
  async apply(options: Options, take: Take<Result>, batches: Batches = this.input.entries()): Promise<void> {
    const { input } = this;
    const { pool } = this.driver;
    const work = (entries: Entries): Promise<Answer<Result>> =>
      pool.run({ source: this.sourceOf(entries), options }, input.size ?? input.bytesRead);
    await this.takeAll(batches, work, () => pool.capacity, take);
    pool.bytesRead += input.bytesRead;
  }

  /**
   * For work that must stay on the main thread, since it builds on earlier entries or waits for another program.
   * It may start on this many batches `ahead`.
   */
  applyHere<Own>(
    operation: (batch: Batch) => Own | Promise<Own>,
    take: Take<Own>,
    batches: Batches = this.input.entries(),
    ahead = 0,
  ): Promise<void> {
    const work = async (entries: Entries): Promise<Answer<Own>> => {
      const batch = new Batch(this.sourceOf(entries));
      const result = await operation(batch);
      return { ...batch.outcome, result };
    };
    return this.takeAll(batches, work, () => ahead, take);
  }

  /** Names each fault and note of the batch that comes next. */
  async report({ faults, notes }: { faults: Message[]; notes: Message[] }): Promise<void> {
    const { io } = this.driver;
    const noun = this.input.type === "pgn" ? "Game" : "Position";
    const tell = (message: Message, verdict: string): Promise<void> => {
      const { game, line, column, text } = inFile(message, this.extent);
      return io.tell(`${this.path}:${line}:${column}: ${noun} ${game}${verdict} ${text}`);
    };
    if (faults.length > 0) io.fail(EXIT_FINDINGS);
    for (const fault of faults) await tell(fault, " cannot be read.");
    for (const note of notes) await tell(note, ":");
  }

  /** Says that this many bytes of the file are done. */
  showProgress(length: number): void {
    const { path, input, extent } = this;
    this.length = Math.max(this.length, length);
    const noun = input.type === "pgn" ? "game" : "position";
    this.driver.io.progress.show(
      path,
      extent.count,
      input.size && Math.min(1, this.length / input.size),
      noun,
    );
  }

  private sourceOf({ block }: Entries): BatchSource {
    const { input, configuration } = this;
    return { block, type: input.type, configuration, lineEnd: input.lineEnd ?? "\n" };
  }

  private async takeAll<Own>(
    batches: Batches,
    work: (entries: Entries) => Promise<Answer<Own>>,
    capacity: () => number,
    take: Take<Own>,
  ): Promise<void> {
    const { input, rewrite } = this;
    const { output, io, sink } = this.driver;
    const { codec } = input;
    // Standard input is rewritten to standard output.
    const write = async (bytes: () => Buffer, isChanged = false): Promise<void> => {
      if (sink === "file") await (rewrite ? rewrite.write(bytes(), isChanged) : io.print(bytes()));
    };
    try {
      await write(() => codec.bom);
      for await (const [entries, answer] of inOrder(batches, work, capacity)) {
        const texts = new EntryTexts(entries, answer.lengths);
        const { changed } = answer;
        await this.report(answer);
        await take({ ...answer, input, texts, before: this.extent });
        await output.flush();
        if (changed.size === 0) await write(() => entries.bytes);
        else
          await write(
            () => Buffer.concat(answer.lengths.map((_, at) => texts.bytesAt(at, changed.get(at)))),
            true,
          );
        this.extent = joinExtents(this.extent, answer);
        this.showProgress(entries.end);
      }
      await write(() => codec.leftover);
      await rewrite?.finish();
    } finally {
      io.progress.clear();
      await rewrite?.abandon();
    }
  }
}
