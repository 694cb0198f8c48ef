import { mix } from "../../../collection/hash";
import { joinBytes } from "../../../encoding/file-encoding";
import type { FileState, NewFile } from "./host";
import { naming } from "./messages";

/** In bytes. A longer draft goes to the disk as it grows. */
const MOST_HELD = 64e6;
const CHUNK_LENGTH = 1e6;

/** Tells a file's bytes from any others that an accident could give it. */
export class Checksum {
  private length = 0;
  private hash = 1;

  static of(bytes: Uint8Array): string {
    return new Checksum().add(bytes).text;
  }

  add(bytes: Uint8Array): this {
    let { hash } = this;
    for (let at = 0; at < bytes.length; at++) hash = mix(hash, bytes[at]);
    this.hash = hash;
    this.length += bytes.length;
    return this;
  }

  get text(): string {
    return `${this.length} ${this.hash}`;
  }
}

/** What a file is to become. */
export class Draft {
  readonly checksum = new Checksum();
  private readonly pieces: Uint8Array[] = [];
  private piecesLength = 0;
  private readonly chunks: Uint8Array[] = [];
  private heldLength = 0;
  private file: NewFile | undefined;

  constructor(private readonly state: FileState) {}

  add(bytes: Uint8Array): void {
    this.pieces.push(bytes);
    this.piecesLength += bytes.length;
  }

  /** Undefined once they have begun to go to the disk. */
  get bytes(): Uint8Array | undefined {
    return this.file ? undefined : joinBytes([...this.chunks, ...this.pieces]);
  }

  /** Call it now and then, to keep the memory bounded. */
  async flush(): Promise<void> {
    if (this.piecesLength < CHUNK_LENGTH) return;
    this.joinPieces();
    if (this.file || this.heldLength > MOST_HELD) await this.writeOut();
  }

  /** `check` is called at the last moment, and may throw. The checksum is then complete. */
  async commit(check: () => Promise<void>): Promise<void> {
    this.joinPieces();
    const file = await this.writeOut();
    await naming(this.state.uri, "cannot be written", async () => {
      await file.close();
      await check();
      await file.commit();
    });
    await this.abandon();
  }

  async abandon(): Promise<void> {
    await this.file?.abandon();
    this.file = undefined;
  }

  private joinPieces(): void {
    const chunk = joinBytes(this.pieces.splice(0));
    this.checksum.add(chunk);
    this.chunks.push(chunk);
    this.heldLength += chunk.length;
    this.piecesLength = 0;
  }

  private writeOut(): Promise<NewFile> {
    const { store, uri } = this.state;
    return naming(uri, "cannot be written", async () => {
      const file = (this.file ??= await store.create(uri));
      for (const chunk of this.chunks.splice(0)) await file.write(chunk);
      return file;
    });
  }
}
