import { parentPort, Worker } from "node:worker_threads";
import { type Configuration, resolveSettings } from "../../config/configuration";
import { Linter } from "../../lint/linter";
import { UserError } from "../failure";
import { checkRun, type RunOptions, type RunResult } from "./check-run";

interface Task {
  texts: string[];
  configuration: Configuration;
  options: RunOptions;
}

/** Checks tasks on the thread that calls it. It keeps its linter until the configuration changes. */
function createTaskRunner(): (task: Task) => RunResult {
  let last: { key: string; linter: Linter } | undefined;
  return ({ texts, configuration, options }) => {
    const key = JSON.stringify(configuration);
    if (last?.key !== key) last = { key, linter: new Linter(resolveSettings(configuration)) };
    return checkRun(texts, last.linter, options);
  };
}

/** A worker with this many runs waiting never idles while the main thread checks one of its own. */
const BACKLOG = 10;

/** About as many runs as the main thread checks while a worker loads. */
const HEAD_START = 60;

class Helper {
  private readonly worker = new Worker(__filename);
  readonly waiting: { resolve(result: RunResult): void; reject(error: unknown): void }[] = [];
  isDead = false;

  constructor() {
    this.worker.on("message", (result: RunResult) => this.waiting.shift()?.resolve(result));
    this.worker.on("error", (error) => this.die(error.message));
    this.worker.on("exit", (status) => this.die(`status ${status}`));
  }

  private die(reason: string): void {
    this.isDead = true;
    const error = new UserError(`a thread that was checking it stopped (${reason}). Try --threads 1.`);
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  check(task: Task): Promise<RunResult> {
    this.worker.postMessage(task);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  stop(): void {
    void this.worker.terminate();
  }
}

/** Checks runs of games on worker threads, and on this one whenever those have enough to do. */
export class CheckPool {
  private helpers: Helper[] | undefined;
  private readonly runHere = createTaskRunner();

  constructor(private readonly threadCount: number) {}

  /** How many runs may be under way before the oldest must be waited for. */
  get capacity(): number {
    return this.helpers ? HEAD_START + 2 * BACKLOG * this.threadCount : 0;
  }

  /** A thread takes longer to warm up than a small file takes to check, so none starts until asked. */
  start(): void {
    if (this.threadCount > 1)
      this.helpers ??= Array.from({ length: this.threadCount - 1 }, () => new Helper());
  }

  check(task: Task): Promise<RunResult> {
    const [helper] =
      this.helpers?.filter(({ isDead }) => !isDead).sort((a, b) => a.waiting.length - b.waiting.length) ?? [];
    return helper && helper.waiting.length < BACKLOG
      ? helper.check(task)
      : Promise.resolve(this.runHere(task));
  }

  stop(): void {
    this.helpers?.forEach((helper) => helper.stop());
  }
}

/** What a worker thread does. */
export function serveChecks(): void {
  const run = createTaskRunner();
  parentPort?.on("message", (task: Task) => parentPort?.postMessage(run(task)));
}
