import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Configuration } from "../../config/configuration";
import type { Splitter } from "../../document/splitting";
import { UserError } from "../failure";
import type { Entries, Input } from "../io/input";
import { type Job, JOBS } from "./jobs";

interface Task<Options> {
  texts: string[];
  configuration: Configuration;
  options: Options;
}

/** In bytes. Below this, a second thread costs more to warm up than it saves. */
const LARGE_INPUT = 20_000_000;
/** One thread reads and splits for all, and cannot feed more. */
const MOST_THREADS = 16;

/** A worker with this many runs waiting never idles while the main thread does one of its own. */
const BACKLOG = 10;

/** About as many runs as the main thread does while a worker loads. */
const HEAD_START = 60;

class Helper<Options, Result> {
  private readonly worker: Worker;
  readonly waiting: { resolve(result: Result): void; reject(error: unknown): void }[] = [];
  isDead = false;

  constructor(private readonly activity: string) {
    this.worker = new Worker(__filename, { workerData: activity });
    this.worker.on("message", (result: Result) => this.waiting.shift()?.resolve(result));
    this.worker.on("error", (error) => this.die(error.message));
    this.worker.on("exit", (status) => this.die(`status ${status}`));
  }

  private die(reason: string): void {
    this.isDead = true;
    const error = new UserError(
      `a thread that was ${this.activity} it stopped (${reason}). Try --threads 1.`,
    );
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  run(task: Task<Options>): Promise<Result> {
    this.worker.postMessage(task);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  stop(): void {
    void this.worker.terminate();
  }
}

interface Run<Result> {
  entries: Entries;
  result: Promise<Result>;
  isOver: boolean;
}

function runOf<Result>(entries: Entries, result: Promise<Result>): Run<Result> {
  const run = { entries, result, isOver: false };
  const end = (): boolean => (run.isOver = true);
  result.then(end, end);
  return run;
}

/** Does a job on runs of games: on worker threads, and on this one whenever those have enough to do. */
export class Pool<Options, Result> {
  private helpers: Helper<Options, Result>[] | undefined;
  private readonly threadCount: number;
  /** Of the files that are done. */
  private bytesRead = 0;

  constructor(
    private readonly job: Job<Options, Result>,
    private readonly askedThreads: number | undefined,
  ) {
    this.threadCount = Math.min(askedThreads ?? availableParallelism(), MOST_THREADS);
  }

  /** Each run of a file with its result, in the file's order. Options are asked for anew, as they may depend on what was read. */
  async *results(
    input: Input,
    configuration: Configuration,
    optionsNow: () => Options,
    split?: Splitter,
  ): AsyncGenerator<{ entries: Entries; result: Result }> {
    const underWay: Run<Result>[] = [];
    const finishOldest = async (): Promise<{ entries: Entries; result: Result }> => {
      // A run that fails stays first in line, since no later one can be placed without it.
      const result = await underWay[0].result;
      const [{ entries }] = underWay.splice(0, 1);
      return { entries, result };
    };
    try {
      for await (const entries of input.entries(split)) {
        if (this.askedThreads || this.bytesRead + (input.size ?? input.bytesRead) > LARGE_INPUT) this.start();
        underWay.push(
          runOf(entries, this.run({ texts: entries.texts, configuration, options: optionsNow() })),
        );
        while (underWay.length > this.capacity || underWay[0]?.isOver) yield await finishOldest();
      }
      while (underWay.length > 0) yield await finishOldest();
    } catch (error) {
      // What was read before the failure is given, as it would have been on one thread.
      while (underWay.length > 0) yield await finishOldest();
      throw error;
    } finally {
      this.bytesRead += input.bytesRead;
      await Promise.allSettled(underWay.map(({ result }) => result));
    }
  }

  /** How many runs may be under way before the oldest must be waited for. */
  private get capacity(): number {
    return this.helpers ? HEAD_START + 2 * BACKLOG * this.threadCount : 0;
  }

  private start(): void {
    if (this.threadCount > 1)
      this.helpers ??= Array.from({ length: this.threadCount - 1 }, () => new Helper(this.job.activity));
  }

  private run(task: Task<Options>): Promise<Result> {
    const [helper] =
      this.helpers?.filter(({ isDead }) => !isDead).sort((a, b) => a.waiting.length - b.waiting.length) ?? [];
    return helper && helper.waiting.length < BACKLOG
      ? helper.run(task)
      : Promise.resolve(this.job.run(task.texts, task.configuration, task.options));
  }

  stop(): void {
    this.helpers?.forEach((helper) => helper.stop());
  }
}

/** What a worker thread does. */
export function serveJob(): void {
  const job = JOBS.find(({ activity }) => activity === workerData);
  if (job)
    parentPort?.on("message", ({ texts, configuration, options }: Task<unknown>) =>
      parentPort?.postMessage(job?.run(texts, configuration, options)),
    );
}
