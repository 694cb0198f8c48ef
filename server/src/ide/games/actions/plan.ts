// What an action would change. Making a plan changes nothing.
import type { FileEncoding } from "../../../encoding/file-encoding";
import { Checksum, Draft } from "./draft";
import { GameWriter } from "./game-writer";
import type { FileState, OpenDocument } from "./host";
import { isSlowToReload } from "./long-edits";
import { nameOf, naming, nothingDone } from "./messages";
import type { StoredFile } from "./stored-file";

/** Undefined stands for no file. */
export interface FileChange {
  state: FileState;
  /** The checksum that the file must still have. */
  expected: string | undefined;
  draft: Draft | undefined;
  /** To undo it with. */
  before: Uint8Array | undefined;
  /** If so, an editor should close it meanwhile. */
  isSlowToReload?: boolean;
}

export interface TextChange {
  document: OpenDocument;
  before: string;
  /** To be joined. */
  after: string[];
}

export interface Wording {
  question?: string;
  summary: string;
  notice?: string;
}

export class Plan {
  /** In the order in which they are written. */
  readonly files: FileChange[] = [];
  readonly texts: TextChange[] = [];
  /** The files whose games it only reads, with their sizes. */
  originals: { uri: string; size: number }[] = [];

  /** Gives a saved file other bytes, or makes it. */
  async replace(state: FileState, before: Uint8Array | undefined): Promise<Draft> {
    await refuseIfReadOnly(state);
    const draft = new Draft(state);
    this.files.push({ state, expected: before && Checksum.of(before), draft, before });
    return draft;
  }

  /** Gives a saved file its old bytes again, or removes it. */
  restore(
    state: FileState,
    expected: string | undefined,
    { before: bytes, isSlowToReload }: Pick<FileChange, "before" | "isSlowToReload">,
  ): void {
    const draft = bytes && new Draft(state);
    if (bytes) draft?.add(bytes);
    this.files.push({ state, expected, draft, before: undefined, isSlowToReload });
  }

  async create(state: FileState, spelling: FileEncoding): Promise<GameWriter> {
    return new GameWriter({ uri: state.uri, spelling }, await this.replace(state, undefined));
  }

  /** The file, which was read whole, gets the games that `write` gives it. */
  async rewrite(file: StoredFile, write: (writer: GameWriter) => Promise<void>): Promise<void> {
    const { unsaved: document, whole } = file;
    const after: string[] = [];
    if (document) this.texts.push({ document, before: document.texts.join(""), after });
    const draft = whole && (await this.replace(file, whole.bytes));
    const writer = new GameWriter(file, draft ?? after);
    await write(writer);
    writer.finish();
    if (!whole || !draft) return;
    draft.add(whole.leftover);
    const [change, { bytes }] = [this.files[this.files.length - 1], draft];
    change.isSlowToReload = bytes && isSlowToReload(whole.bytes, bytes);
  }

  async abandon(): Promise<void> {
    for (const { draft } of this.files) await draft?.abandon();
  }
}

export async function refuseIfReadOnly({ store, uri }: FileState): Promise<void> {
  const facts = await naming(uri, "cannot be written", () => store.stat(uri));
  if (facts?.isReadOnly) throw nothingDone(`${nameOf(uri)} is read-only.`);
}
