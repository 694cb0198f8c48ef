import type { Connection } from "vscode-languageserver";
import { type BlockMark, type FileStore, fromBase64, joinBytes, type NewFile, toBase64 } from "../ide";
import { type FileFacts, READ_BYTES_REQUEST, STAT_FILE_REQUEST, WRITE_BYTES_REQUEST } from "../protocol";
import { markOf } from "./editor-reader";

/** The files that the server cannot reach, as in the web build. The editor reads and writes each one whole. */
export class EditorStore implements FileStore {
  constructor(private readonly connection: Connection) {}

  async stat(uri: string): Promise<FileFacts | undefined> {
    return (await this.connection.sendRequest(STAT_FILE_REQUEST, { uri })) ?? undefined;
  }

  async *read(uri: string): AsyncIterable<Uint8Array> {
    yield fromBase64(await this.connection.sendRequest(READ_BYTES_REQUEST, { uri }));
  }

  async create(uri: string): Promise<NewFile> {
    const chunks: Uint8Array[] = [];
    return {
      write: async (bytes) => void chunks.push(bytes),
      close: async () => undefined,
      commit: async () => {
        await this.connection.sendRequest(WRITE_BYTES_REQUEST, { uri, bytes: toBase64(joinBytes(chunks)) });
      },
      abandon: async () => void chunks.splice(0),
    };
  }

  async remove(uri: string): Promise<void> {
    await this.connection.sendRequest(WRITE_BYTES_REQUEST, { uri });
  }

  hasBlocks(marks: readonly BlockMark[], _: Uint8Array, text: string): boolean {
    return marks.every(({ start, end, hash }) => markOf(text, start, end).hash === hash);
  }
}
