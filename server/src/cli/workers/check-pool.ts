import { parentPort, Worker } from "node:worker_threads";
import { languageNamed } from "../../chess/notation/languages";
import { variantNamed } from "../../chess/variants/registry";
import { Linter } from "../../lint/linter";
import type { Settings } from "../../lint/settings";
import { UserError } from "../failure";
import { checkRun, type RunOptions, type RunResult } from "./check-run";

/** Settings that can cross to another thread: a variant and a language go by name. */
interface PortableSettings extends Pick<Settings, "preset" | "rules" | "skipsHints"> {
  variant?: string;
  pieceLetters?: string;
}

interface Task {
  texts: string[];
  settings: PortableSettings;
  options: RunOptions;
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

  check(texts: string[], linter: Linter, options: RunOptions): Promise<RunResult> {
    const [helper] =
      this.helpers?.filter(({ isDead }) => !isDead).sort((a, b) => a.waiting.length - b.waiting.length) ?? [];
    if (!helper || helper.waiting.length >= BACKLOG) return Promise.resolve(checkRun(texts, linter, options));
    const { preset, rules, skipsHints, variant, pieceLetters } = linter.settings;
    return helper.check({
      texts,
      options,
      settings: { preset, rules, skipsHints, variant: variant?.name, pieceLetters: pieceLetters?.name },
    });
  }

  stop(): void {
    this.helpers?.forEach((helper) => helper.stop());
  }
}

/** What a worker thread does. */
export function serveChecks(): void {
  let last: { key: string; linter: Linter } | undefined;
  parentPort?.on("message", ({ texts, settings, options }: Task) => {
    const { variant = "", pieceLetters = "", ...rest } = settings;
    const key = JSON.stringify(settings);
    if (last?.key !== key)
      last = {
        key,
        linter: new Linter({
          ...rest,
          variant: variantNamed(variant),
          pieceLetters: languageNamed(pieceLetters),
        }),
      };
    parentPort?.postMessage(checkRun(texts, last.linter, options));
  });
}
