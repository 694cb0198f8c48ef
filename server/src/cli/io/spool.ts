import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ConfigurationError, reasonOf } from "../failure";

/** In bytes. */
const MOST_IN_MEMORY = 4 * 1024 * 1024;

/** Keeps pieces of bytes until they are asked for by number. All but the latest are in a temporary file. */
export class Spool {
  private readonly starts = [0];
  private latest: Buffer[] = [];
  private descriptor: number | undefined;

  get count(): number {
    return this.starts.length - 1;
  }

  add(bytes: Buffer): void {
    const { starts, latest } = this;
    const end = starts[this.count] + bytes.length;
    starts.push(end);
    latest.push(bytes);
    if (end - starts[this.count - latest.length] > MOST_IN_MEMORY) this.spill();
  }

  at(index: number): Buffer {
    const { starts, latest, descriptor } = this;
    const firstInMemory = this.count - latest.length;
    if (descriptor === undefined || index >= firstInMemory) return latest[index - firstInMemory];
    const bytes = Buffer.allocUnsafe(starts[index + 1] - starts[index]);
    if (readSync(descriptor, bytes, 0, bytes.length, starts[index]) < bytes.length)
      throw new ConfigurationError("A temporary file was cut short.");
    return bytes;
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private spill(): void {
    try {
      if (this.descriptor === undefined) {
        const path = join(tmpdir(), `pgn-arbiter-${randomUUID()}.tmp`);
        this.descriptor = openSync(path, "wx+", 0o600);
        // Without a name, it is gone however the command ends.
        unlinkSync(path);
      }
      writeFileSync(this.descriptor, Buffer.concat(this.latest));
      this.latest = [];
    } catch (error) {
      throw new ConfigurationError(
        `The games must wait in ${tmpdir()}, but ${reasonOf(error)}. Name another folder in TMPDIR, or on Windows in TEMP.`,
      );
    }
  }
}
