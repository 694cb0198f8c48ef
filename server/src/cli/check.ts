import { FILE_TYPES } from "../analysis/file-type";
import type { Configuration } from "../features/configuration";
import { Linter } from "../lint/linter";
import { countOf } from "../text/wording";
import { checkRun, type Reported, RunPlacer } from "./check-run";
import { colorsFor } from "./colors";
import { configurationFor } from "./configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK } from "./failure";
import { type Input, STANDARD_INPUT } from "./input";
import { print } from "./output";
import { forEachFile } from "./paths";
import { githubReport } from "./reports/github";
import { jsonReport } from "./reports/json";
import type { Report, Totals } from "./reports/report";
import { sarifReport } from "./reports/sarif";
import { textReport } from "./reports/text";
import { type Transformed, transformFile } from "./transform";

export const REPORTS = { text: textReport, json: jsonReport, github: githubReport, sarif: sarifReport };

export interface CheckOptions extends Configuration {
  format: keyof typeof REPORTS;
  fix?: boolean;
  hints?: boolean;
  suggest?: boolean;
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
  private readonly report: Report;

  constructor(
    private readonly options: CheckOptions,
    private readonly stream: NodeJS.WriteStream,
  ) {
    this.report = REPORTS[options.format](colorsFor(stream));
  }

  async run(paths: string[]): Promise<number> {
    const { maxWarnings = Infinity } = this.options;
    const { bySeverity } = this.totals;
    await print(this.report.start(), this.stream);
    const isWell = await forEachFile(paths, FILE_TYPES, (path) => this.checkFile(path));
    await print(this.report.finish(this.totals), this.stream);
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
    await transformFile(path, options.fix ?? false, (input) =>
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
    const linter = new Linter(configuration);
    const placer = new RunPlacer();
    for await (const texts of input.entries()) {
      const result = checkRun(texts, linter, {
        type: input.type,
        fix: this.options.fix ?? false,
        suggest: this.options.suggest ?? false,
        lineEnd: input.lineEnd ?? "\n",
      });
      done.fixes += result.fixCount;
      this.totals[input.type === "pgn" ? "games" : "positions"] += result.entryCount;
      await this.printFindings(path, placer.place(result));
      yield { texts, changed: result.fixedTexts };
    }
  }

  private printFindings(path: string, findings: Reported[]): Promise<void> {
    for (const { severity } of findings) this.totals.bySeverity[severity]++;
    // Set at once, in case the reader closes the pipe before the end.
    if (this.totals.bySeverity.error > 0) process.exitCode = EXIT_FINDINGS;
    return print(findings.map((finding) => this.report.add(path, finding)).join(""), this.stream);
  }
}

export function check(paths: string[], options: CheckOptions): Promise<number> {
  // The fixed text of standard input takes standard output, so the findings make way.
  const stream = options.fix && paths.includes(STANDARD_INPUT) ? process.stderr : process.stdout;
  return new Check(options, stream).run(paths);
}
