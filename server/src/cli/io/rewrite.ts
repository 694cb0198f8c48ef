import { randomUUID } from "node:crypto";
import { constants, createReadStream, rmSync, type Stats } from "node:fs";
import { access, type FileHandle, open, realpath, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf, reasonOf, UserError } from "../failure";
import { STANDARD_INPUT } from "./input";
import { print } from "./output";

/** Takes a file's new bytes from start to end. */
export interface Rewrite {
  write(bytes: Buffer, isChanged: boolean): Promise<void>;
  finish(): Promise<void>;
  /** Leaves no trace of a rewrite that was not finished. */
  abandon(): Promise<void>;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** On Windows, a virus scanner or an indexer holds a file for a moment. */
const BUSY = ["EPERM", "EBUSY", "EACCES"];
const RENAME_WAITS_MS = [10, 30, 100, 300, 600, 1000];

async function replaceFile(draftPath: string, path: string): Promise<void> {
  for (const wait of [...RENAME_WAITS_MS, undefined]) {
    try {
      return await rename(draftPath, path);
    } catch (error) {
      if (wait === undefined || !BUSY.includes(codeOf(error)))
        throw new UserError(`it could not be replaced (${reasonOf(error)}), so it was left as it is.`);
      await setTimeout(wait);
    }
  }
}

async function keepOwnership(draft: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  // Only root may give a file away, but any member may give it to a group.
  await draft
    .chown(uid, gid)
    .catch(() => draft.chown(-1, gid))
    .catch(() => undefined);
  const groupMatters = ((mode >> 3) & 7) !== (mode & 7);
  if (groupMatters && (await draft.stat()).gid !== gid)
    throw new UserError(
      "rewriting it would change its group, which you are not in, so it was left as it is.",
    );
}

/** Writes beside the file and then renames, so that an interruption leaves the old file whole. */
class FileRewrite implements Rewrite {
  private readonly draftPath: string;
  /** Opened at the first change. A file without one is not touched. */
  private draft: FileHandle | undefined;
  private unchangedLength = 0;

  constructor(
    private readonly path: string,
    private readonly original: Stats,
  ) {
    this.draftPath = join(dirname(path), `.pgn-arbiter-${randomUUID()}.tmp`);
  }

  private readonly removeDraft = (): void => rmSync(this.draftPath, { force: true });

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.removeDraft();
    process.kill(process.pid, signal);
  };

  async write(bytes: Buffer, isChanged: boolean): Promise<void> {
    if (isChanged) this.draft ??= await this.startDraft();
    if (this.draft) await this.draft.writeFile(bytes);
    else this.unchangedLength += bytes.length;
  }

  private async startDraft(): Promise<FileHandle> {
    if (!this.original.isFile()) throw new UserError("only an ordinary file can be rewritten.");
    await access(this.path, constants.W_OK);
    process.once("exit", this.removeDraft);
    for (const signal of SIGNALS) process.once(signal, this.onSignal);
    const draft = await open(this.draftPath, "wx", 0o600).catch((error: unknown) => {
      throw new UserError(
        `its folder ${dirname(this.path)} cannot take the new copy (${reasonOf(error)}), so it was left as it is.`,
      );
    });
    if (this.unchangedLength === 0) return draft;
    for await (const block of createReadStream(this.path, { end: this.unchangedLength - 1 }))
      await draft.writeFile(block);
    return draft;
  }

  async finish(): Promise<void> {
    const { draft, original } = this;
    if (!draft) return;
    await keepOwnership(draft, original);
    await draft.chmod(original.mode);
    await draft.sync();
    await draft.close();
    const now = await stat(this.path);
    if (now.mtimeMs !== original.mtimeMs || now.size !== original.size)
      throw new UserError("it changed while it was being read, so it was left as it is.");
    await replaceFile(this.draftPath, this.path);
  }

  async abandon(): Promise<void> {
    await this.draft?.close();
    this.removeDraft();
    process.off("exit", this.removeDraft);
    for (const signal of SIGNALS) process.off(signal, this.onSignal);
  }
}

const TO_STANDARD_OUTPUT: Rewrite = {
  write: (bytes) => print(bytes),
  finish: () => Promise.resolve(),
  abandon: () => Promise.resolve(),
};

/** Standard input is rewritten to standard output. A link keeps pointing at its file. */
export async function startRewrite(path: string): Promise<Rewrite> {
  return path === STANDARD_INPUT
    ? TO_STANDARD_OUTPUT
    : new FileRewrite(await realpath(path), await stat(path));
}
