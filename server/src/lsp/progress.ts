import type { Connection, WorkDoneProgressServerReporter } from "vscode-languageserver";

/** An editor may refuse to show progress. */
const ignore = (): void => undefined;

/** Appears with its first report. */
export class Progress {
  private reporter: Promise<WorkDoneProgressServerReporter> | undefined;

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
    this.reporter.then((reporter) => reporter.report(Math.floor(100 * share)), ignore);
  }

  done(): void {
    this.reporter?.then((reporter) => reporter.done(), ignore);
  }
}
