import type { Configuration } from "../../config/configuration";
import { FILE_TYPES } from "../../document/file-type";
import { StreamingHost } from "../../lint/comparing/streaming";
import { configurationForNotes } from "../../markdown/blocks";
import type { Reported, RunOptions, RunResult } from "../../runs/check-run";
import { FileCheck } from "../../runs/file-check";
import { countOf, printable } from "../../text/wording";
import { configurationFor } from "../configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK } from "../failure";
import { type Input, STANDARD_INPUT } from "../io/input";
import type { Io, Output } from "../io/output";
import { forEachFile } from "../io/paths";
import type { Progress } from "../io/progress";
import { type Transformed, transformFile } from "../io/transform";
import { githubReport } from "../reports/github";
import { jsonReport } from "../reports/json";
import type { ReportFormat, Totals } from "../reports/report";
import { sarifReport } from "../reports/sarif";
import { textReport } from "../reports/text";
import { checkJob, linterFor } from "../workers/jobs";
import { Pool } from "../workers/pool";

export const REPORTS = { text: textReport, json: jsonReport, github: githubReport, sarif: sarifReport };

export interface CheckOptions extends Configuration {
  format: keyof typeof REPORTS;
  fix?: boolean;
  hints?: boolean;
  suggest?: boolean;
  acrossFiles?: boolean;
  /** For the extension: a last line of JSON shows that the check came to its end, and what it read. */
  totals?: boolean;
  threads?: number;
  maxWarnings?: number;
  rule?: Configuration["rules"];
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
  private readonly pool: Pool<RunOptions, RunResult>;
  private readonly acrossFiles = new StreamingHost();
  private readonly progress: Progress;

  constructor(
    private readonly options: CheckOptions,
    private readonly io: Io,
    private readonly stream: Output,
  ) {
    this.pool = new Pool(checkJob, options.threads);
    this.report = REPORTS[options.format](io.colorsFor(stream));
    this.progress = io.progress;
  }

  async run(paths: string[]): Promise<number> {
    const { maxWarnings = Infinity } = this.options;
    const { bySeverity } = this.totals;
    await this.io.print(this.report.start(), this.stream);
    const isWell = await forEachFile(paths, FILE_TYPES, this.io, (path) => this.checkFile(path)).finally(() =>
      this.pool.stop(),
    );
    await this.io.print(this.report.finish(this.totals), this.stream);
    if (this.options.totals) await this.io.print(`${JSON.stringify({ totals: this.totals })}\n`, this.stream);
    const hasTooMany = bySeverity.warning > maxWarnings;
    if (hasTooMany)
      await this.io.tell(
        `pgn-arbiter: ${countOf(bySeverity.warning, "warning")}, and --max-warnings allows ${maxWarnings}.\n`,
      );
    if (!isWell) return EXIT_FAILURE;
    return bySeverity.error > 0 || hasTooMany ? EXIT_FINDINGS : EXIT_OK;
  }

  private async checkFile(path: string): Promise<void> {
    const { options, totals } = this;
    const configuration = configurationFor(path, options);
    // Fixes count only once the file is safely written.
    const done = { fixes: 0 };
    await transformFile(
      path,
      { writes: options.fix ?? false, encoding: configuration.encoding },
      this.io,
      (input) =>
        input.isMarkdown
          ? this.checkNotes(path, input, configuration, done)
          : this.checkRuns(path, input, configuration, done),
    );
    totals.files++;
    totals.fixes += done.fixes;
  }

  private async *checkNotes(
    path: string,
    input: Input,
    configuration: Configuration,
    done: { fixes: number },
  ): AsyncIterable<Transformed> {
    const { fix = false, suggest = false } = this.options;
    const linter = linterFor(configurationForNotes(configuration));
    // Loading the parser of Markdown would slow the start of every other check.
    const { checkMarkdown } = await import("../../runs/check-markdown");
    // Only the whole text shows where a block ends.
    for await (const entries of input.entries((text) => text.length)) {
      if (entries.texts.length === 0) continue;
      const { text, findings, games, positions, fixCount } = checkMarkdown(entries.texts[0], linter, {
        fix,
        suggest,
      });
      done.fixes += fixCount;
      this.totals.games += games;
      this.totals.positions += positions;
      if (games + positions === 0)
        await this.io.tell(
          `pgn-arbiter: ${printable(path)}: it has no fenced pgn, fen or epd block to check.\n`,
        );
      await this.printFindings(path, findings);
      yield { entries, changed: fixCount > 0 ? [text] : undefined };
    }
  }

  private async *checkRuns(
    path: string,
    input: Input,
    configuration: Configuration,
    done: { fixes: number },
  ): AsyncIterable<Transformed> {
    const { fix = false, suggest = false } = this.options;
    const optionsNow = (): RunOptions => ({ type: input.type, fix, suggest, lineEnd: input.lineEnd ?? "\n" });
    const host = this.options.acrossFiles ? this.acrossFiles : new StreamingHost();
    const fileCheck = new FileCheck(path, host);
    const linter = linterFor(configuration);
    try {
      for await (const { entries, result } of this.pool.results(input, configuration, optionsNow)) {
        done.fixes += result.fixCount;
        this.totals[input.type === "pgn" ? "games" : "positions"] += result.entryCount;
        await this.printFindings(
          path,
          fileCheck.findingsOf(result, entries.texts, linter.comparingRules(input.type)),
        );
        this.progress.show(path, fileCheck.placer.entryCount, input.size && input.bytesRead / input.size);
        yield { entries, changed: result.fixedTexts };
      }
    } finally {
      this.progress.clear();
    }
    const notice = host.takeNotice();
    if (notice) await this.io.tell(`pgn-arbiter: ${printable(path)}: ${notice}\n`);
  }

  private printFindings(path: string, findings: Reported[]): Promise<void> {
    for (const { severity } of findings) this.totals.bySeverity[severity]++;
    const { error, warning } = this.totals.bySeverity;
    if (error > 0 || warning > (this.options.maxWarnings ?? Infinity)) this.io.status ||= EXIT_FINDINGS;
    const text = findings.map((finding) => this.report.add(path, finding)).join("");
    if (text !== "") this.progress.clear();
    return this.io.print(text, this.stream);
  }
}

export function check(paths: string[], options: CheckOptions, io: Io): Promise<number> {
  // The fixed text of standard input takes standard output, so the findings make way.
  const stream = options.fix && paths.includes(STANDARD_INPUT) ? io.host.stderr : io.host.stdout;
  if (options.fix && stream === io.host.stdout) io.mustFinish = true;
  return new Check(options, io, stream).run(paths);
}
