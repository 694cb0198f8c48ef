import { type BigIntStats, constants, fstatSync, statSync } from "node:fs";
import { access, type FileHandle, open, realpath } from "node:fs/promises";
import { ConfigurationError, reasonOf, UserError } from "../failure";
import { STANDARD_INPUT } from "./input";
import type { Io } from "./io";
import { TemporaryFile } from "./temporary-file";

const statsOf = ({ fd }: { fd?: number }): BigIntStats | undefined =>
  fd === undefined ? undefined : fstatSync(fd, { bigint: true });

/** Where a command's text goes: standard output, or the file of `--output`. */
export class Destination {
  private constructor(
    private readonly io: Io,
    /** Undefined for standard output. */
    readonly path: string | undefined,
    /** What is there now, if anything. */
    private readonly stats: BigIntStats | undefined,
    private readonly handle?: FileHandle,
    private readonly temporary?: TemporaryFile,
  ) {}

  static async open(path: string | undefined, io: Io): Promise<Destination> {
    if (path === undefined || path === "-") return new Destination(io, undefined, statsOf(io.host.stdout));
    try {
      const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
      // A device or a pipe must not be replaced by a file.
      if (stats && !stats.isFile()) return new Destination(io, path, stats, await open(path, "w"));
      if (stats) await access(path, constants.W_OK);
      const temporary = stats
        ? new TemporaryFile(await realpath(path), statSync(path))
        : new TemporaryFile(path, undefined);
      return new Destination(io, path, stats, await temporary.open(), temporary);
    } catch (error) {
      throw failureOf(path, error);
    }
  }

  get isTerminal(): boolean {
    return this.path === undefined && this.io.host.stdout.isTTY === true;
  }

  /** Whether a failed run leaves the old file in place. */
  get isTemporary(): boolean {
    return this.temporary !== undefined;
  }

  /** Under any name: reading what is being written would destroy it, or never end. */
  refuseAsInput(path: string): void {
    const { stats } = this;
    if (!stats?.isFile()) return;
    const input = path === STANDARD_INPUT ? statsOf(this.io.host.stdin) : statSync(path, { bigint: true });
    if (input?.dev !== stats.dev || input.ino !== stats.ino) return;
    if (this.path === undefined) throw new UserError("it is also the output, so it was not read.");
    throw new ConfigurationError(`${this.path} is also an input. Give --output another file.`);
  }

  async write(data: string | Buffer): Promise<void> {
    if (!this.handle) return this.io.print(data);
    if (data.length > 0) await this.naming(this.handle.writeFile(data));
  }

  async finish(): Promise<void> {
    const { temporary } = this;
    if (temporary) await this.naming(temporary.close().then(() => temporary.replace()));
  }

  async abandon(): Promise<void> {
    await (this.temporary ? this.temporary.abandon() : this.handle?.close());
  }

  private naming(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => {
      throw failureOf(this.path ?? "", error);
    });
  }
}

/** It ends the run, and is not blamed on the file that is being read. */
const failureOf = (path: string, error: unknown): Error =>
  new ConfigurationError(`${path}: ${reasonOf(error)}`);
