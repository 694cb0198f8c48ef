import { type Place, placeAfter } from "../text/lines";
import { type FileType, splitterOf } from "./file-type";
import { StreamSplitter } from "./splitting";

/** Takes a closed file piece by piece, and shows each game or position to `visit` with the place where it starts. */
export abstract class EntryReader {
  protected end: Place = { line: 0, character: 0 };
  private splitter: StreamSplitter | undefined;

  constructor(protected readonly type: FileType) {}

  protected abstract visit(text: string, origin: Place): void;

  /** Takes the file's next games or positions. */
  addEntries(texts: readonly string[]): void {
    for (const text of texts) {
      this.visit(text, this.end);
      this.end = placeAfter(this.end, text);
    }
  }

  /** Takes the file's next characters instead. */
  addText(text: string): void {
    this.addEntries((this.splitter ??= new StreamSplitter(splitterOf(this.type))).push(text));
  }

  finish(): void {
    this.addEntries(this.splitter?.end() ?? []);
    this.splitter = undefined;
  }
}
