import { Linter } from "../lint/linter";
import { checkRun, RunPlacer } from "./check-run";
import { colorsFor } from "./colors";
import { complain, EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK } from "./failure";
import { Input, STANDARD_INPUT } from "./input";
import { print } from "./output";
import { jsonReport } from "./reports/json";
import type { Report, Totals } from "./reports/report";
import { textReport } from "./reports/text";
import { startRewrite } from "./rewrite";

export const REPORTS = { text: textReport, json: jsonReport };

export interface CheckOptions {
  format: keyof typeof REPORTS;
  fix?: boolean;
  hints?: boolean;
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
    let hasFailed = false;
    await print(this.report.start(), this.stream);
    for (const path of paths) {
      await this.checkFile(path).catch((error: unknown) => {
        complain(error, path);
        hasFailed = true;
      });
    }
    await print(this.report.finish(this.totals), this.stream);
    if (hasFailed) return EXIT_FAILURE;
    return this.totals.bySeverity.error > 0 ? EXIT_FINDINGS : EXIT_OK;
  }

  private async checkFile(path: string): Promise<void> {
    const { totals } = this;
    const { fix = false, hints } = this.options;
    const linter = new Linter({ skipsHints: !hints });
    const rewrite = fix ? await startRewrite(path) : undefined;
    const input = await Input.open(path, fix);
    const placer = new RunPlacer();
    let fixCount = 0;
    try {
      await rewrite?.write(input.codec.mark, false);
      for await (const texts of input.entries()) {
        const result = checkRun(texts, linter, { type: input.type, fix, lineEnd: input.lineEnd ?? "\n" });
        const { fixedTexts } = result;
        await rewrite?.write(
          Buffer.concat(texts.map((text, index) => input.codec.encode(text, fixedTexts?.[index] ?? text))),
          fixedTexts !== undefined,
        );
        fixCount += result.fixCount;
        const findings = placer.place(result);
        for (const { severity } of findings) totals.bySeverity[severity]++;
        await print(findings.map((finding) => this.report.add(path, finding)).join(""), this.stream);
      }
      await rewrite?.write(input.codec.leftover, false);
      await rewrite?.finish();
    } finally {
      await rewrite?.abandon();
    }
    totals.files++;
    totals[input.type === "pgn" ? "games" : "positions"] += placer.entryCount;
    totals.fixes += fixCount;
  }
}

export function check(paths: string[], options: CheckOptions): Promise<number> {
  // The fixed text of standard input takes standard output, so the findings make way.
  const stream = options.fix && paths.includes(STANDARD_INPUT) ? process.stderr : process.stdout;
  return new Check(options, stream).run(paths);
}
