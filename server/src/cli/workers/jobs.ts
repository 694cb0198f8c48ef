// The work that a thread can do on a run of games. Tasks and results are plain data, since they pass between threads.
import { type Configuration, resolveSettings } from "../../config/configuration";
import { Linter } from "../../lint/linter";
import { checkRun, type RunOptions, type RunResult } from "../../runs/check-run";

let last: { key: string; linter: Linter } | undefined;

/** A thread keeps its linter until the configuration changes. */
export function linterFor(configuration: Configuration): Linter {
  const key = JSON.stringify(configuration);
  if (last?.key !== key) last = { key, linter: new Linter(resolveSettings(configuration)) };
  return last.linter;
}

export interface Job<Options, Result> {
  /** Names it to a worker, and says in messages what is going on. */
  activity: string;
  run(texts: string[], configuration: Configuration, options: Options): Result;
}

export const checkJob: Job<RunOptions, RunResult> = {
  activity: "checking",
  run: (texts, configuration, options) => checkRun(texts, linterFor(configuration), options),
};

export const JOBS: Job<unknown, unknown>[] = [checkJob];
