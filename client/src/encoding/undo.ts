import { commands, type TextDocument, type TextDocumentChangeEvent } from "vscode";
import { LOST_LETTER } from "./choice";
import { showsLostLetters } from "./misreading";

/** Getting the letters right is a step that Undo takes back, which would bring the misread text to the next save. */
export class UndoStop {
  /** By URI, as a file's undo history outlives its document. */
  private readonly onceMisread = new Set<string>();
  private readonly undoneTooFar = new WeakSet<TextDocument>();

  add({ uri }: TextDocument): void {
    this.onceMisread.add(uri.toString());
  }

  has({ uri }: TextDocument): boolean {
    return this.onceMisread.has(uri.toString());
  }

  isPassed(document: TextDocument): boolean {
    return this.undoneTooFar.has(document);
  }

  /** Call it for each Undo and Redo. */
  async enforce({ document, contentChanges }: TextDocumentChangeEvent): Promise<void> {
    if (contentChanges.some(({ text }) => text.includes(LOST_LETTER))) this.undoneTooFar.add(document);
    if (!this.isPassed(document)) return;
    if (showsLostLetters(document)) await commands.executeCommand("redo");
    else this.undoneTooFar.delete(document);
  }
}
