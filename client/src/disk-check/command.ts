import { CancellationTokenSource, commands, Disposable, ProgressLocation, type Uri, window } from "vscode";
import { DiskProblems } from "./problems";
import { runCheck } from "./process";
import { Tally } from "./tally";
import { chooseTargets, jobsFor } from "./targets";

const PROGRESS_MS = 500;
const MOST_FAILURES_SHOWN = 3;

function showFailures(failures: string[]): void {
  const more = failures.length - MOST_FAILURES_SHOWN;
  const text = failures.slice(0, MOST_FAILURES_SHOWN).join("; ") + (more > 0 ? `; and ${more} more` : "");
  // VS Code turns [text](address) in a message into a link, and these quote files.
  void window.showErrorMessage(`Not everything could be checked. ${text.replaceAll("](", "] (")}`);
}

class DiskCheck {
  private readonly problems = new DiskProblems();
  private latest: CancellationTokenSource | undefined;

  constructor(private readonly script: string) {}

  async run(targets: Uri[]): Promise<void> {
    this.latest?.cancel();
    const source = (this.latest = new CancellationTokenSource());
    const tally = new Tally();
    const failures = await this.checkWithProgress(targets, tally, source);
    if (this.latest !== source) return;

    this.problems.replace(tally.diagnostics());
    if (failures.length > 0) showFailures(failures);
    const message = `${source.token.isCancellationRequested ? "Cancelled before the end. " : ""}${tally.summary}`;
    if (!tally.isEmpty) {
      void window.showInformationMessage(message, "Clear").then((choice) => {
        if (choice && this.latest === source) this.problems.replace([]);
      });
      await commands.executeCommand("workbench.panel.markers.view.focus");
    } else if (failures.length === 0) void window.showInformationMessage(message);
  }

  private checkWithProgress(
    targets: Uri[],
    tally: Tally,
    source: CancellationTokenSource,
  ): Thenable<string[]> {
    const options = { location: ProgressLocation.Notification, title: "Checking on disk", cancellable: true };
    return window.withProgress(options, async (progress, button) => {
      button.onCancellationRequested(() => source.cancel());
      const timer = setInterval(() => progress.report({ message: `${tally.total} so far` }), PROGRESS_MS);
      const failures: string[] = [];
      try {
        for (const job of jobsFor(targets)) {
          if (source.token.isCancellationRequested) break;
          failures.push(...(await runCheck(this.script, job, source.token, (finding) => tally.add(finding))));
        }
      } finally {
        clearInterval(timer);
      }
      return failures;
    });
  }

  dispose(): void {
    this.latest?.cancel();
    this.latest = undefined;
    this.problems.dispose();
  }
}

/** `script` is the path of the bundled command. */
export function registerDiskCheck(script: string): Disposable {
  const check = new DiskCheck(script);
  return Disposable.from(
    check,
    commands.registerCommand("pgn.checkOnDisk", async (clicked: unknown, selected: unknown) => {
      const targets = await chooseTargets(clicked, selected);
      if (targets.some(({ scheme }) => scheme !== "file"))
        void window.showInformationMessage(
          "Only files on a disk can be checked this way. Open the file instead.",
        );
      else if (targets.length > 0) await check.run(targets);
    }),
  );
}
