import { Buffer } from "node:buffer";
import { type TextDocument, Uri, workspace } from "vscode";
import { bufferOf } from "../../../server/src/encoding/file-encoding";
import type { Original } from "./letters";

interface Copy {
  original: Original;
  place: Uri;
}

/** Each misread file that was edited, until it is saved rightly. On disk, as unsaved changes outlive the window. */
export class Originals {
  private readonly copies = new Map<string, Copy>();

  constructor(private readonly folder: Uri) {}

  /** Gives the files that an earlier window left. */
  async load(): Promise<Uri[]> {
    const entries = await workspace.fs.readDirectory(this.folder).then(undefined, () => []);
    // A copy may be cut short, if its window ended while it was written.
    await Promise.allSettled(entries.map(([name]) => this.read(Uri.joinPath(this.folder, name))));
    return [...this.copies.keys()].map((uri) => Uri.parse(uri));
  }

  get({ uri }: TextDocument): Original | undefined {
    return this.copies.get(uri.toString())?.original;
  }

  async keep(document: TextDocument, original: Original): Promise<void> {
    if (this.get(document)) return;
    const uri = document.uri.toString();
    const place = Uri.joinPath(this.folder, `${Math.random().toString(36).slice(2)}.json`);
    this.copies.set(uri, { original, place });
    const { readAs, encoding, bytes } = original;
    const record = { uri, readAs, encoding, bytes: bufferOf(bytes).toString("latin1") };
    await workspace.fs.writeFile(place, Buffer.from(JSON.stringify(record)));
  }

  async drop({ uri }: TextDocument): Promise<void> {
    const copy = this.copies.get(uri.toString());
    this.copies.delete(uri.toString());
    if (copy) await workspace.fs.delete(copy.place);
  }

  private async read(place: Uri): Promise<void> {
    const text = bufferOf(await workspace.fs.readFile(place)).toString();
    const { uri, readAs, encoding, bytes } = JSON.parse(text) as Record<string, string>;
    this.copies.set(uri, { original: { readAs, encoding, bytes: Buffer.from(bytes, "latin1") }, place });
  }
}
