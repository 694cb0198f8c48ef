import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { type Answer, Batch, type BatchSource, type Operation } from "../../operations/batch";
import { UserError } from "../failure";

/** In bytes, over all files. Below this, a second thread costs more to warm up than it saves, so only `--threads` starts one. */
const LARGE_INPUT = 20_000_000;
/** The same for quick work on blocks of bytes, in which most games are only scanned. */
const LARGE_SCANNED_INPUT = 40_000_000;
/** One thread reads and takes the results for all, and cannot keep up with more. */
const MOST_THREADS = 16;
/** A worker with this many batches waiting never idles while the main thread does one of its own. */
const BACKLOG = 4;
/** Results are taken in order, so this many more may wait behind the first batch of a worker that is still loading. */
const HEAD_START = 40;

/** A command, as far as threads need it. */
export interface Work<Options, Result> {
  name: string;
  /** Says in messages what is going on, such as "checking". */
  activity: string;
  /** Runs on every thread. Without it, the command works on the main thread alone. */
  operation?: Operation<Options, Result>;
}

interface Job<Options> {
  source: BatchSource;
  options: Options;
}

function perform<Options, Result>(operation: Operation<Options, Result>, job: Job<Options>): Answer<Result> {
  const batch = new Batch(job.source);
  const result = operation(batch, job.options);
  return { ...batch.outcome, result };
}

class Thread<Options, Result> {
  private readonly worker: Worker;
  readonly waiting: { job: Job<Options>; resolve(answer: Answer<Result> | Promise<Answer<Result>>): void }[] =
    [];
  isDead = false;

  constructor(
    private readonly work: Work<Options, Result>,
    private readonly runElsewhere: (job: Job<Options>) => Promise<Answer<Result>>,
  ) {
    this.worker = new Worker(join(__dirname, "worker.js"), { workerData: work.name });
    this.worker.on("message", (answer: Answer<Result>) => this.waiting.shift()?.resolve(answer));
    this.worker.on("error", (error) => this.die(error.message));
    this.worker.on("exit", (status) => this.die(`status ${status}`));
  }

  private die(reason: string): void {
    this.isDead = true;
    const message = `a thread that was ${this.work.activity} it stopped (${reason}). Try --threads 1.`;
    this.waiting.shift()?.resolve(Promise.reject(new UserError(message)));
    // These may be of other files, which are not to blame.
    for (const { job, resolve } of this.waiting.splice(0)) resolve(this.runElsewhere(job));
  }

  run(job: Job<Options>): Promise<Answer<Result>> {
    this.worker.postMessage(job);
    return new Promise((resolve) => this.waiting.push({ job, resolve }));
  }

  stop(): void {
    void this.worker.terminate();
  }
}

/** Runs an operation on batches: on worker threads, and on this one whenever those have enough to do. */
export class Pool<Options, Result> {
  private threads: Thread<Options, Result>[] | undefined;
  private readonly threadCount: number;
  /** Of the files that are read to their end, though their batches may still be under way. */
  bytesRead = 0;

  constructor(
    private readonly work: Work<Options, Result>,
    private readonly askedThreads: number | undefined,
    private readonly isQuick: boolean,
  ) {
    this.threadCount = Math.min(askedThreads ?? availableParallelism(), MOST_THREADS);
  }

  /** How many batches may be under way before the oldest must be waited for. */
  get capacity(): number {
    return this.threads ? HEAD_START + 2 * BACKLOG * this.threadCount : 0;
  }

  /** `fileSize` is that of the batch's file, or what a pipe has given so far. */
  async run(job: Job<Options>, fileSize = 0): Promise<Answer<Result>> {
    const { name, operation } = this.work;
    if (!operation) throw new Error(`${name} has no operation.`);
    const large = this.isQuick && job.source.block instanceof Uint8Array ? LARGE_SCANNED_INPUT : LARGE_INPUT;
    if (this.threadCount > 1 && (this.askedThreads || this.bytesRead + fileSize > large))
      this.threads ??= Array.from(
        { length: this.threadCount - 1 },
        () => new Thread(this.work, (left) => this.run(left)),
      );
    const [thread] =
      this.threads?.filter(({ isDead }) => !isDead).sort((a, b) => a.waiting.length - b.waiting.length) ?? [];
    return thread && thread.waiting.length < BACKLOG ? thread.run(job) : perform(operation, job);
  }

  stop(): void {
    this.threads?.forEach((thread) => thread.stop());
  }
}

/** What a worker thread does. */
export function serve(commands: Omit<Work<never, unknown>, "activity">[]): void {
  const operation = commands.find(({ name }) => name === workerData)?.operation;
  if (operation)
    parentPort?.on("message", (job: Job<never>) => parentPort?.postMessage(perform(operation, job)));
}
