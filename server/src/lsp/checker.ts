import type { Connection } from "vscode-languageserver";
import type { Client } from "./client";
import { diagnosticsOf } from "./diagnostics";
import { SLICE_MS } from "./slices";
import type { SyncedFile } from "./synced-file";

const PUBLISH_EVERY_MS = 500;

interface Job {
  /** When the findings so far should go out, even if the pass is not over. */
  publishAt: number;
}

/** Checks files in short slices, so that requests get in between. */
export class Checker {
  /** The last one is the most urgent. */
  private readonly jobs = new Map<SyncedFile, Job>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
  ) {}

  /** An edit is answered after one slice. A file that was just opened first gets time to finish. */
  schedule(synced: SyncedFile, isEdit: boolean): void {
    this.jobs.delete(synced);
    this.jobs.set(synced, { publishAt: performance.now() + (isEdit ? 0 : PUBLISH_EVERY_MS) });
    this.wake();
  }

  forget(synced: SyncedFile): void {
    this.jobs.delete(synced);
    void this.connection.sendDiagnostics({ uri: synced.uri, diagnostics: [] });
  }

  /** A real timer: a resolved promise would let no message in. */
  private wake(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.runSlice();
      if (this.jobs.size > 0) this.wake();
    }, 0);
  }

  private runSlice(): void {
    const [synced, job] = [...this.jobs].at(-1) ?? [];
    if (!synced || !job) return;
    const { uri, version, file } = synced;
    const deadline = performance.now() + SLICE_MS;
    try {
      const isDone = file.findings.work(() => performance.now() > deadline);
      if (isDone) this.jobs.delete(synced);
      if (!isDone && performance.now() < job.publishAt) return;
      job.publishAt = performance.now() + PUBLISH_EVERY_MS;
      void this.connection.sendDiagnostics({
        uri,
        version,
        diagnostics: diagnosticsOf(this.client, uri, file.findings),
      });
    } catch (error) {
      this.connection.console.error(
        `A game in ${uri} could not be checked: ${error instanceof Error ? error.stack : String(error)}`,
      );
    }
  }
}
