import { randomUUID } from "node:crypto";
import { rmSync, type Stats } from "node:fs";
import { type FileHandle, open, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf, reasonOf, UserError } from "../failure";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** On Windows, a virus scanner or an indexer holds a file for a moment. */
const BUSY = ["EPERM", "EBUSY", "EACCES"];
const RENAME_WAITS_MS = [10, 30, 100, 300, 600, 1000];

async function replaceFile(temporaryPath: string, path: string): Promise<void> {
  for (const wait of [...RENAME_WAITS_MS, undefined]) {
    try {
      return await rename(temporaryPath, path);
    } catch (error) {
      if (wait === undefined || !BUSY.includes(codeOf(error)))
        throw new UserError(`it could not be replaced (${reasonOf(error)}), so it was left as it is.`);
      await setTimeout(wait);
    }
  }
}

async function keepOwnership(temporary: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  // Only root may give a file away, but any member may give it to a group.
  await temporary
    .chown(uid, gid)
    .catch(() => temporary.chown(-1, gid))
    .catch(() => undefined);
  const groupMatters = ((mode >> 3) & 7) !== (mode & 7);
  if (groupMatters && (await temporary.stat()).gid !== gid)
    throw new UserError(
      "rewriting it would change its group, which you are not in, so it was left as it is.",
    );
}

/** Cleans up if the process ends or is interrupted, until the function that it gives is called. */
export function onInterruption(cleanUp: () => void): () => void {
  const onSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  process.once("exit", cleanUp);
  for (const signal of SIGNALS) process.once(signal, onSignal);
  return () => {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}

/** A file's new bytes. They are written beside it and then renamed, so that an interruption leaves the old file whole. */
export class TemporaryFile {
  private readonly temporaryPath: string;
  private handle: FileHandle | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly path: string,
    /** Undefined for a new file. */
    private readonly original: Stats | undefined,
  ) {
    this.temporaryPath = join(dirname(path), `.pgn-arbiter-${randomUUID()}.tmp`);
  }

  private readonly remove = (): void => rmSync(this.temporaryPath, { force: true });

  async open(): Promise<FileHandle> {
    this.stopWatching = onInterruption(this.remove);
    this.handle = await open(this.temporaryPath, "wx", this.original ? 0o600 : 0o666).catch(
      (error: unknown) => {
        const [what, outcome] = this.original
          ? ["the new copy", ", so it was left as it is"]
          : ["a new file", ""];
        throw new UserError(
          `its folder ${dirname(this.path)} cannot take ${what} (${reasonOf(error)})${outcome}.`,
        );
      },
    );
    return this.handle;
  }

  /** Gives it the old file's owner and mode, and waits until it is on the disk. */
  async close(): Promise<void> {
    const { handle, original } = this;
    if (handle && original) {
      await keepOwnership(handle, original);
      await handle.chmod(original.mode);
    }
    await handle?.sync();
    await handle?.close();
  }

  replace(): Promise<void> {
    return replaceFile(this.temporaryPath, this.path);
  }

  /** Leaves no trace, unless it has replaced the old file. */
  async abandon(): Promise<void> {
    await this.handle?.close();
    this.remove();
    this.stopWatching?.();
  }
}
