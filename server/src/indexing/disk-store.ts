// The files that the Games view's actions read and write, on the disk.
import { closeSync, constants, createReadStream, lstatSync, openSync, readSync, statSync } from "node:fs";
import { access, realpath, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { reasonOf } from "../cli/failure";
import { TemporaryFile } from "../cli/io/temporary-file";
import type { BlockMark, FileStore, NewFile, PieceReader } from "../ide";
import type { FileFacts } from "../protocol";
import { digestOf } from "./digest";
import { stampOf } from "./file-stamp";

/** A process may have as few as 256. */
const MOST_OPEN = 64;
const CHUNK_LENGTH = 1024 * 1024;

function inPlainWords(error: unknown): never {
  throw new Error(reasonOf(error));
}

const isBlock = (bytes: Uint8Array, { hash }: BlockMark): boolean => hash.startsWith(digestOf(bytes));

class DiskPieces implements PieceReader {
  private readonly descriptors = new Map<string, number>();

  read(uri: string, start: number, end: number): Uint8Array {
    const { descriptors } = this;
    if (!descriptors.has(uri) && descriptors.size === MOST_OPEN) this.close();
    const descriptor = descriptors.get(uri) ?? openSync(fileURLToPath(uri), "r");
    descriptors.set(uri, descriptor);
    const bytes = Buffer.allocUnsafe(end - start);
    let length = 0;
    for (let got = 1; got > 0 && length < bytes.length; length += got)
      got = readSync(descriptor, bytes, length, bytes.length - length, start + length);
    return bytes.subarray(0, length);
  }

  readBlock(uri: string, mark: BlockMark): Uint8Array | undefined {
    const bytes = this.read(uri, mark.start, mark.end);
    return isBlock(bytes, mark) ? bytes : undefined;
  }

  close(): void {
    for (const descriptor of this.descriptors.values()) closeSync(descriptor);
    this.descriptors.clear();
  }
}

async function factsOf(path: string): Promise<FileFacts | undefined> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats && lstatSync(path, { throwIfNoEntry: false })) throw new Error("it is a link to a missing file");
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error("it is not an ordinary file");
  const mayWrite = await access(path, constants.W_OK).then(
    // The superuser may write any file, even one that is marked as read-only.
    () => (stats.mode & 0o222) !== 0,
    () => false,
  );
  return { size: stats.size, stamp: stampOf(path).text, isReadOnly: !mayWrite };
}

/** A link keeps pointing at its file. */
async function create(path: string): Promise<NewFile> {
  const stats = statSync(path, { throwIfNoEntry: false });
  const temporary = new TemporaryFile(stats ? await realpath(path) : path, stats);
  const handle = await temporary.open().catch(async (error: unknown) => {
    await temporary.abandon();
    throw error;
  });
  return {
    write: (bytes) => handle.writeFile(bytes).catch(inPlainWords),
    close: () => temporary.close().catch(inPlainWords),
    commit: () => temporary.replace(),
    abandon: () => temporary.abandon(),
  };
}

export const DISK_STORE: FileStore = {
  stat: (uri) => factsOf(fileURLToPath(uri)).catch(inPlainWords),
  async *read(uri) {
    try {
      yield* createReadStream(fileURLToPath(uri), { highWaterMark: CHUNK_LENGTH });
    } catch (error) {
      inPlainWords(error);
    }
  },
  create: (uri) => create(fileURLToPath(uri)).catch(inPlainWords),
  remove: (uri) => rm(fileURLToPath(uri)).catch(inPlainWords),
  hasBlocks: (marks, bytes) => marks.every((mark) => isBlock(bytes.subarray(mark.start, mark.end), mark)),
  pieceReader: () => new DiskPieces(),
};
