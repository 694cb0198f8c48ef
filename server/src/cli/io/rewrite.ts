import { constants, createReadStream, type Stats } from "node:fs";
import { access, type FileHandle, realpath, stat } from "node:fs/promises";
import { UserError } from "../failure";
import { TemporaryFile } from "./temporary-file";

/** Takes a file's new bytes from start to end, and then replaces it. */
export class Rewrite {
  private readonly temporary: TemporaryFile;
  /** Opened at the first change. A file without one is not touched. */
  private handle: FileHandle | undefined;
  private unchangedLength = 0;

  private constructor(
    private readonly path: string,
    private readonly original: Stats,
  ) {
    this.temporary = new TemporaryFile(path, original);
  }

  /** A link keeps pointing at its file. */
  static async of(path: string): Promise<Rewrite> {
    return new Rewrite(await realpath(path), await stat(path));
  }

  async write(bytes: Buffer, isChanged: boolean): Promise<void> {
    if (isChanged) this.handle ??= await this.startWriting();
    if (this.handle) await this.handle.writeFile(bytes);
    else this.unchangedLength += bytes.length;
  }

  private async startWriting(): Promise<FileHandle> {
    if (!this.original.isFile()) throw new UserError("only an ordinary file can be rewritten.");
    await access(this.path, constants.W_OK);
    const handle = await this.temporary.open();
    if (this.unchangedLength === 0) return handle;
    for await (const block of createReadStream(this.path, { end: this.unchangedLength - 1 }))
      await handle.writeFile(block);
    return handle;
  }

  async finish(): Promise<void> {
    const { temporary, original } = this;
    if (!this.handle) return;
    await temporary.close();
    const now = await stat(this.path);
    if (now.mtimeMs !== original.mtimeMs || now.size !== original.size)
      throw new UserError("it changed while it was being read, so it was left as it is.");
    await temporary.replace();
  }

  /** Leaves no trace of a rewrite that was not finished. */
  abandon(): Promise<void> {
    return this.temporary.abandon();
  }
}
