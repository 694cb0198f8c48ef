import { type CancellationToken, Uri, window } from "vscode";
import { plainMessage } from "../../../server/src/protocol";
import { runCheck } from "./process";
import { Stamper } from "./stamp";
import { Tally } from "./tally";
import { jobsFor } from "./targets";

const MOST_FAILURES_SHOWN = 3;

/** One check of some files and folders. */
export class CheckRun {
  readonly tally = new Tally();
  readonly failures: string[] = [];
  /** By URI. Taken at a file's first finding, so that a change later in a long run is noticed. */
  readonly stamps = new Map<string, Promise<string | undefined>>();
  private readonly stampedPaths = new Set<string>();
  private readonly stamper = new Stamper();

  async check(script: string, targets: Uri[], token: CancellationToken): Promise<void> {
    for (const job of jobsFor(targets)) {
      if (token.isCancellationRequested) break;
      const { fileCount, failures } = await runCheck(script, job, token, (finding) => {
        this.tally.add(finding);
        this.stamp(finding.file);
      });
      this.tally.fileCount += fileCount;
      this.failures.push(...failures);
    }
  }

  private stamp(path: string): void {
    if (this.stampedPaths.has(path)) return;
    this.stampedPaths.add(path);
    this.stamps.set(Uri.file(path).toString(), this.stamper.stampOf(path));
  }

  showFailures(): void {
    const { failures } = this;
    if (failures.length === 0) return;
    const more = failures.length - MOST_FAILURES_SHOWN;
    const text = failures.slice(0, MOST_FAILURES_SHOWN).join("; ") + (more > 0 ? `; and ${more} more` : "");
    // VS Code turns [text](address) in a message into a link, and these quote files.
    void window.showErrorMessage(`Not everything could be checked. ${plainMessage(text)}`);
  }
}
