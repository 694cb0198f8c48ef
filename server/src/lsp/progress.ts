import type { Connection, WorkDoneProgressServerReporter } from "vscode-languageserver";

/** An editor may refuse to show progress. */
const ignore = (): void => undefined;

const REPORT_EVERY_MS = 500;

/** Appears with its first report. */
export class Progress {
  percent: number | undefined;
  private reporter: Promise<WorkDoneProgressServerReporter> | undefined;
  private reportAt = performance.now() + REPORT_EVERY_MS;

  constructor(
    private readonly connection: Connection,
    private readonly title: string,
  ) {}

  /** From 0 to 1. */
  report(share: number): void {
    this.reporter ??= this.connection.window.createWorkDoneProgress().then((reporter) => {
      reporter.begin(this.title, 0);
      return reporter;
    });
    const percent = (this.percent = Math.floor(100 * share));
    // VS Code's status bar shows only the message.
    this.reporter.then((reporter) => reporter.report(percent, `${percent}%`), ignore);
  }

  /** Reports twice a second, and so never on short work. True if it did. */
  reportIfDue(share: number): boolean {
    if (performance.now() < this.reportAt) return false;
    this.reportAt = performance.now() + REPORT_EVERY_MS;
    this.report(share);
    return true;
  }

  done(): void {
    this.reporter?.then((reporter) => reporter.done(), ignore);
  }
}
