import { availableParallelism } from "node:os";
import type { Configuration } from "../../config/configuration";
import { FILE_TYPES } from "../../document/file-type";
import { countOf } from "../../text/wording";
import { configurationFor } from "../configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK } from "../failure";
import { type Entries, type Input, STANDARD_INPUT } from "../io/input";
import { colorsFor, finishEvenIfUnread, print } from "../io/output";
import { forEachFile } from "../io/paths";
import { Progress } from "../io/progress";
import { type Transformed, transformFile } from "../io/transform";
import { githubReport } from "../reports/github";
import { jsonReport } from "../reports/json";
import type { ReportFormat, Totals } from "../reports/report";
import { sarifReport } from "../reports/sarif";
import { textReport } from "../reports/text";
import { CheckPool } from "../workers/check-pool";
import { type Reported, type RunResult } from "../workers/check-run";
import { RunPlacer } from "../workers/run-placer";

export const REPORTS = { text: textReport, json: jsonReport, github: githubReport, sarif: sarifReport };

export interface CheckOptions extends Configuration {
  format: keyof typeof REPORTS;
  fix?: boolean;
  hints?: boolean;
  suggest?: boolean;
  /** For the extension: a last line of JSON shows that the check came to its end, and what it read. */
  totals?: boolean;
  threads?: number;
  maxWarnings?: number;
  rule?: Configuration["rules"];
}

/** In bytes. Below this, a second thread costs more to warm up than it saves. */
const LARGE_INPUT = 20_000_000;
/** One thread reads and splits for all, and cannot feed more. */
const MOST_THREADS = 16;

interface Run {
  entries: Entries;
  result: Promise<RunResult>;
  isOver: boolean;
}

function runOf(entries: Entries, result: Promise<RunResult>): Run {
  const run = { entries, result, isOver: false };
  const end = (): boolean => (run.isOver = true);
  result.then(end, end);
  return run;
}

class Check {
  private readonly totals: Totals = {
    files: 0,
    games: 0,
    positions: 0,
    fixes: 0,
    bySeverity: { error: 0, warning: 0, hint: 0 },
  };
  private readonly report: ReportFormat;
  private readonly pool: CheckPool;
  private readonly progress = new Progress();

  constructor(
    private readonly options: CheckOptions,
    private readonly stream: NodeJS.WriteStream,
  ) {
    this.pool = new CheckPool(Math.min(options.threads ?? availableParallelism(), MOST_THREADS));
    this.report = REPORTS[options.format](colorsFor(stream));
  }

  async run(paths: string[]): Promise<number> {
    const { maxWarnings = Infinity } = this.options;
    const { bySeverity } = this.totals;
    await print(this.report.start(), this.stream);
    const isWell = await forEachFile(paths, FILE_TYPES, (path) => this.checkFile(path)).finally(() =>
      this.pool.stop(),
    );
    await print(this.report.finish(this.totals), this.stream);
    if (this.options.totals) await print(`${JSON.stringify({ totals: this.totals })}\n`, this.stream);
    const hasTooMany = bySeverity.warning > maxWarnings;
    if (hasTooMany)
      await print(
        `pgn-arbiter: ${countOf(bySeverity.warning, "warning")}, and --max-warnings allows ${maxWarnings}.\n`,
        process.stderr,
      );
    if (!isWell) return EXIT_FAILURE;
    return bySeverity.error > 0 || hasTooMany ? EXIT_FINDINGS : EXIT_OK;
  }

  private async checkFile(path: string): Promise<void> {
    const { options, totals } = this;
    const configuration = {
      ...configurationFor(path, { ...options, rules: options.rule }),
      skipsHints: !options.hints,
    };
    // Fixes count only once the file is safely written.
    const done = { fixes: 0 };
    await transformFile(path, { writes: options.fix ?? false, encoding: configuration.encoding }, (input) =>
      this.checkRuns(path, input, configuration, done),
    );
    totals.files++;
    totals.fixes += done.fixes;
  }

  private async *checkRuns(
    path: string,
    input: Input,
    configuration: Configuration,
    done: { fixes: number },
  ): AsyncIterable<Transformed> {
    const { pool, options } = this;
    const placer = new RunPlacer();
    const underWay: Run[] = [];
    const finishOldest = async (): Promise<Transformed> => {
      // A run that fails stays first in line, since no later one can be placed without it.
      const { entries, result: pending } = underWay[0];
      const result = await pending;
      underWay.shift();
      done.fixes += result.fixCount;
      this.totals[input.type === "pgn" ? "games" : "positions"] += result.entryCount;
      await this.printFindings(path, placer.place(result));
      this.progress.show(path, placer.entryCount, input.size && input.bytesRead / input.size);
      return { entries, changed: result.fixedTexts };
    };
    try {
      for await (const entries of input.entries()) {
        if (options.threads || (input.size ?? input.bytesRead) > LARGE_INPUT) pool.start();
        const { fix = false, suggest = false } = options;
        const result = pool.check({
          texts: entries.texts,
          configuration,
          options: { type: input.type, fix, suggest, lineEnd: input.lineEnd ?? "\n" },
        });
        underWay.push(runOf(entries, result));
        while (underWay.length > pool.capacity || underWay[0]?.isOver) yield await finishOldest();
      }
      while (underWay.length > 0) yield await finishOldest();
    } catch (error) {
      // What was read before the failure is reported, as it would have been on one thread.
      while (underWay.length > 0) await finishOldest();
      throw error;
    } finally {
      this.progress.clear();
      await Promise.allSettled(underWay.map(({ result }) => result));
    }
  }

  private printFindings(path: string, findings: Reported[]): Promise<void> {
    for (const { severity } of findings) this.totals.bySeverity[severity]++;
    // Set at once, in case the reader closes the pipe before the end.
    const { error, warning } = this.totals.bySeverity;
    if (error > 0 || warning > (this.options.maxWarnings ?? Infinity)) process.exitCode ||= EXIT_FINDINGS;
    const text = findings.map((finding) => this.report.add(path, finding)).join("");
    if (text !== "") this.progress.clear();
    return print(text, this.stream);
  }
}

export function check(paths: string[], options: CheckOptions): Promise<number> {
  // The fixed text of standard input takes standard output, so the findings make way.
  const stream = options.fix && paths.includes(STANDARD_INPUT) ? process.stderr : process.stdout;
  if (options.fix && stream === process.stdout) finishEvenIfUnread();
  return new Check(options, stream).run(paths);
}
