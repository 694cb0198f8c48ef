// One file's pages in the cache: a record for each block, and then a seal that ties them to a state of the file.
//
// A record is the lengths of its mark and its page, a checksum, the mark as JSON, and the page. Since each is checked
// when it is read, an entry is written in place, without locks or temporary files: a file that grew costs only its new
// records, a build that was cut short goes on, and two windows at worst spoil records that are then built again.
import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  futimesSync,
  openSync,
  readSync,
  unlinkSync,
  writevSync,
} from "node:fs";
import type { BlockMark } from "../ide";
import { attempt } from "./attempt";
import { DIGEST_LENGTH, digestOf } from "./digest";

const CHECKSUM_AT = 8;
const MARK_AT = CHECKSUM_AT + DIGEST_LENGTH;
const MOST_HEAD_LENGTH = 512;
const { O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;

/** A record without its page. Nothing in it is proven until the page or the seal is. */
interface Head {
  at: number;
  pageAt: number;
  end: number;
  checksum: string;
  mark: string;
}

export class CacheEntry {
  private readonly found: Head[];
  private readonly foundSeal: string;
  /** The records of the file as it is now, so far. */
  private readonly written: Head[] = [];

  private constructor(
    private readonly path: string,
    private readonly descriptor: number,
    /** All that pages depend on beside their blocks. */
    private readonly key: string,
    private isWritable: boolean,
  ) {
    const { size } = fstatSync(descriptor);
    this.found = [];
    for (let head; (head = this.headAt(endOf(this.found), size));) this.found.push(head);
    this.foundSeal = this.bytesAt(endOf(this.found), DIGEST_LENGTH).toString("latin1");
    // Its time tells eviction when it was last used.
    attempt(() => futimesSync(descriptor, new Date(), new Date()));
  }

  /** Undefined if there is no entry and none can be made. */
  static open(path: string, key: string): CacheEntry | undefined {
    const openAs = (flags: number): number | undefined =>
      attempt(() => openSync(path, flags | O_NOFOLLOW | O_NONBLOCK, 0o600));
    const writable = openAs(O_RDWR | O_CREAT);
    const descriptor = writable ?? openAs(O_RDONLY);
    if (descriptor === undefined) return undefined;
    const entry = attempt(() => new CacheEntry(path, descriptor, key, writable !== undefined));
    if (!entry) attempt(() => closeSync(descriptor));
    return entry;
  }

  /** The marks of all the file's blocks, if the entry was sealed while the file had this stamp. */
  marksFor(stamp: string): BlockMark[] | undefined {
    if (this.foundSeal !== this.sealOf(this.found, stamp)) return undefined;
    return this.found.map(({ mark }) => JSON.parse(mark) as BlockMark);
  }

  /** In a buffer of its own. Undefined unless the entry has a sound page of this very block. */
  pageOf(index: number, mark: BlockMark): Uint8Array | undefined {
    const head = this.headOf(index, mark);
    if (!head) return undefined;
    const page = attempt(() => this.bytesAt(head.pageAt, head.end - head.pageAt));
    return page && digestOf(this.key, head.mark, page) === head.checksum ? page : undefined;
  }

  /** Takes the file's next block. If its record is not there yet and no page is given, nothing more is written. */
  add(mark: BlockMark, page: Uint8Array | undefined, isNew: boolean): void {
    const [index, at] = [this.written.length, endOf(this.written)];
    const old = isNew ? undefined : this.headOf(index, mark);
    if (old?.at === at) this.written.push(old);
    else if (page && this.isWritable) this.writeRecord(at, JSON.stringify(mark), page);
    else this.isWritable = false;
  }

  /** Ends the entry after the blocks that were added. With a stamp, they are the whole file in that state. */
  seal(stamp: string | undefined): void {
    const end = endOf(this.written);
    if (stamp) this.write(end, Buffer.from(this.sealOf(this.written, stamp)));
    if (this.isWritable) attempt(() => ftruncateSync(this.descriptor, end + (stamp ? DIGEST_LENGTH : 0)));
  }

  close(): void {
    attempt(() => closeSync(this.descriptor));
  }

  private sealOf(heads: Head[], stamp: string): string {
    return digestOf(this.key, stamp, JSON.stringify(heads));
  }

  private headOf(index: number, mark: BlockMark): Head | undefined {
    const head = this.found.at(index);
    return head?.mark === JSON.stringify(mark) ? head : undefined;
  }

  private headAt(at: number, size: number): Head | undefined {
    const bytes = this.bytesAt(at, MOST_HEAD_LENGTH);
    if (bytes.length < MARK_AT) return undefined;
    const length = MARK_AT + bytes.readUInt32LE(0);
    const end = at + length + bytes.readUInt32LE(4);
    if (length === MARK_AT || length > bytes.length || end > size) return undefined;
    const checksum = bytes.toString("latin1", CHECKSUM_AT, MARK_AT);
    return { at, pageAt: at + length, end, checksum, mark: bytes.toString("utf8", MARK_AT, length) };
  }

  private bytesAt(at: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, length, at));
  }

  private writeRecord(at: number, mark: string, page: Uint8Array): void {
    const checksum = digestOf(this.key, mark, page);
    const bytes = Buffer.concat([Buffer.alloc(CHECKSUM_AT), Buffer.from(checksum + mark)]);
    bytes.writeUInt32LE(bytes.length - MARK_AT, 0);
    bytes.writeUInt32LE(page.length, 4);
    this.write(at, bytes, page);
    const pageAt = at + bytes.length;
    this.written.push({ at, pageAt, end: pageAt + page.length, checksum, mark });
  }

  private write(at: number, ...parts: Uint8Array[]): void {
    if (!this.isWritable) return;
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (attempt(() => writevSync(this.descriptor, parts, at)) === length) return;
    // The disk may be full, and the user needs its last bytes more than we do.
    this.isWritable = false;
    attempt(() => unlinkSync(this.path));
  }
}

const endOf = (heads: Head[]): number => heads.at(-1)?.end ?? 0;
