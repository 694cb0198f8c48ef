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
import type { Turn } from "../io/paths";
import type { Rewrite } from "../io/rewrite";
import type { Driver } from "./driver";
import { Steps } from "./in-order";

/** A batch that is done. `inFile` places its locations, by what is `before` it. Its `count` is without those left out. */
export type Done<Result> = Answer<Result> & { input: Input; texts: EntryTexts; before: Extent };

/** Gets each batch of a file in order, on the main thread. */
type Take<Result> = (done: Done<Result>) => void | Promise<void>;

type Batches = AsyncIterable<Entries> | Entries[];

export class InputFile<Options, Result> {
  readonly path: string;
  /** For a second reading: of each batch, the entries that the filter left out. */
  readonly leftOut: Int32Array[] = [];
  /** The batches that are done. */
  private extent = NOTHING;
  /** The bytes that are done, for the progress. */
  private length = 0;
  private readonly steps: Steps;

  constructor(
    readonly input: Input,
    readonly configuration: Configuration,
    private readonly driver: Driver<Options, Result>,
    private readonly rewrite: Rewrite | undefined,
    private readonly turn: Turn,
    /** The games are only compared with it, so it is read whole, and its faults are not named. */
    readonly isReference: boolean,
  ) {
    this.path = input.path;
    this.steps = new Steps(turn.begins, driver.backlog);
  }

  /** Runs the command's operation on all threads. */
  apply(options: Options, take: Take<Result>, batches: Batches = this.input.entries()): Promise<void> {
    const { input } = this;
    const { pool } = this.driver;
    const work = (entries: Entries): Promise<Answer<Result>> =>
      pool.run({ source: this.sourceOf(entries), options }, input.size ?? input.bytesRead);
    return this.takeAll(
      batches,
      work,
      () => pool.capacity,
      take,
      () => {
        pool.bytesRead += input.bytesRead;
        if (pool.capacity > 0) this.turn.letNextStart();
      },
    );
  }

  /**
   * For work that must stay on the main thread, since it builds on earlier entries or waits for another program.
   * It may start on this many batches `ahead`.
   */
  async applyHere<Own>(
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
    await this.turn.begins;
    return this.takeAll(batches, work, () => ahead, take);
  }

  /** Does something once the batches that were read so far have been taken. */
  inTurn(step: () => Promise<void>): Promise<void> {
    return this.steps.add(Promise.resolve(), step, this.driver.pool.capacity);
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
    // A note is one entry, and the games are within it.
    const filter = input.isMarkdown || this.isReference ? undefined : this.driver.filter;
    const lineEnd = input.lineEnd ?? "\n";
    return {
      block,
      type: input.type,
      configuration,
      lineEnd,
      filter: filter && { ...filter, isJson: input.isJson },
    };
  }

  private async takeAll<Own>(
    batches: Batches,
    work: (entries: Entries) => Promise<Answer<Own>>,
    capacity: () => number,
    take: Take<Own>,
    onAllRead?: () => void,
  ): Promise<void> {
    const { input, rewrite, steps } = this;
    try {
      try {
        await this.inTurn(() => this.write(input.codec.bom));
        for await (const entries of batches) {
          await steps.add(work(entries), (answer) => this.takeBatch(entries, answer, take), capacity());
          if (steps.hasFailed) break;
        }
        onAllRead?.();
      } finally {
        // What was read before a failure is given, as it would have been on one thread.
        await steps.finish();
      }
      await this.write(input.codec.leftover);
      await rewrite?.finish();
    } finally {
      this.driver.io.progress.clear();
      await rewrite?.abandon();
    }
  }

  private async takeBatch<Own>(entries: Entries, answer: Answer<Own>, take: Take<Own>): Promise<void> {
    const { changed, ends } = answer;
    const { tagNames, command } = this.driver;
    for (const name of answer.tagNames) tagNames.add(name);
    if (!this.isReference && answer.selectedCount > 0) this.driver.hasMatch = true;
    if (command.readsTwice) this.leftOut.push(Int32Array.from(answer.leftOut));
    const texts = new EntryTexts(entries, ends);
    if (!this.isReference) await this.report(answer);
    await take({ ...answer, count: answer.selectedCount, input: this.input, texts, before: this.extent });
    await this.driver.output.flush();
    if (changed.size === 0) await this.write(entries.bytes);
    else if (this.driver.sink === "file")
      await this.write(
        Buffer.concat(Array.from({ length: texts.length }, (_, at) => texts.bytesAt(at, changed.get(at)))),
        true,
      );
    this.extent = joinExtents(this.extent, answer);
    this.showProgress(entries.end);
  }

  /** For a command that rewrites its files. Standard input is rewritten to standard output. */
  private async write(bytes: Buffer, isChanged = false): Promise<void> {
    const { io, sink } = this.driver;
    if (sink === "file") await (this.rewrite ? this.rewrite.write(bytes, isChanged) : io.print(bytes));
  }
}
