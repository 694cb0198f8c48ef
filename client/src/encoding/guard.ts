import {
  commands,
  Disposable,
  type TextDocument,
  type TextDocumentChangeEvent,
  type Uri,
  window,
  workspace,
} from "vscode";
import { isChessDocument } from "../languages";
import { canSave, chooseEncoding } from "./choice";
import { encodingOf, HAS_ENCODING_API, LOST_LETTER, misreadBytes } from "./misreading";
import { offerToReopen, tellReopened, warnOfUnsavable } from "./notices";
import { ReadOnlyLock } from "./read-only";
import { reopen } from "./reopen";

/** An old revision from Git cannot be saved, so it needs neither a lock nor a notice. */
const isWritable = ({ uri }: TextDocument): boolean =>
  workspace.fs.isWritableFileSystem(uri.scheme) !== false;

/** Gets a misread file into its right encoding, and until then keeps edits out of it. */
export class EncodingGuard {
  /** The misread documents, each with its likely encoding once that is known. */
  private readonly held = new Map<TextDocument, string | undefined>();
  private readonly checks = new WeakMap<TextDocument, Promise<void>>();
  private readonly lock = new ReadOnlyLock((document) => this.held.has(document) && isWritable(document));
  /** By URI, as a file's undo history outlives its document. */
  private readonly onceMisread = new Set<string>();
  private readonly undoneTooFar = new WeakSet<TextDocument>();

  constructor(
    private readonly configuredEncoding: (uri: Uri) => Promise<string | null>,
    private readonly log: (error: unknown) => void,
  ) {}

  start(): Disposable {
    for (const document of workspace.textDocuments) this.check(document);
    return Disposable.from(
      workspace.onDidOpenTextDocument((document) => this.check(document)),
      workspace.onDidSaveTextDocument((document) => this.held.has(document) && this.check(document)),
      workspace.onDidChangeTextDocument((event) => this.noteChange(event)),
      workspace.onDidCloseTextDocument((document) => this.held.delete(document)),
      window.onDidChangeActiveTextEditor((editor) => {
        this.lock.update().catch(this.log);
        if (editor) this.explain(editor.document);
      }),
    );
  }

  /** Whether the extension may edit the document. With `explains`, the user is told why not. */
  async allowsEdit(document: TextDocument, explains = true): Promise<boolean> {
    const { version } = document;
    await this.checks.get(document);
    if (explains) this.explain(document);
    // An edit for the text before reopening does not fit the text after it.
    const wasReopened =
      document.version !== version && this.onceMisread.has(document.uri.toString()) && !document.isDirty;
    return !this.held.has(document) && !this.undoneTooFar.has(document) && !wasReopened;
  }

  private explain(document: TextDocument): void {
    const encoding = this.held.get(document);
    if (encoding && isWritable(document)) offerToReopen(document, encoding).catch(this.log);
  }

  private noteChange({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    if (!isChessDocument(document)) return;
    const added = contentChanges.map(({ text }) => text).join("");
    const losesLetters = added.includes(LOST_LETTER);
    if (this.held.has(document)) {
      if (!document.isDirty) this.check(document);
    } else if (reason !== undefined && this.onceMisread.has(document.uri.toString())) {
      this.keepReopened(document, losesLetters);
    } else if (losesLetters) {
      // A reload from disk, or in another encoding.
      if (!document.isDirty) this.check(document);
    } else {
      const encoding = encodingOf(document);
      if (encoding && added && !encoding.startsWith("utf") && !canSave(added, encoding))
        warnOfUnsavable(document, encoding).catch(this.log);
    }
  }

  /** Reopening is a step that Undo takes back, which would bring the misread text to the next save. */
  private keepReopened(document: TextDocument, losesLetters: boolean): void {
    if (losesLetters) this.undoneTooFar.add(document);
    if (!this.undoneTooFar.has(document)) return;
    if (document.getText().includes(LOST_LETTER)) commands.executeCommand("redo").then(undefined, this.log);
    else this.undoneTooFar.delete(document);
  }

  /** One after another, so that an old verdict never lands on a newer one. */
  private check(document: TextDocument): void {
    if (!isChessDocument(document)) return;
    const previous = this.checks.get(document) ?? Promise.resolve();
    this.checks.set(document, previous.then(() => this.settle(document)).catch(this.log));
  }

  private async settle(document: TextDocument): Promise<void> {
    const bytes = await misreadBytes(document);
    if (!bytes || document.isClosed) return this.release(document);
    if (this.held.has(document)) return;
    this.held.set(document, undefined);
    await this.lock.update();
    const uri = document.uri.toString();
    this.onceMisread.add(uri);
    const encoding = chooseEncoding(bytes, await this.configuredEncoding(document.uri));
    if (HAS_ENCODING_API && !document.isDirty) await reopen(document, encoding).catch(this.log);
    if (document.isClosed) return this.release(document);
    if (await misreadBytes(document)) {
      this.held.set(document, encoding);
      if (window.activeTextEditor?.document === document) this.explain(document);
      return;
    }
    await this.release(document);
    if (isWritable(document) && window.activeTextEditor?.document === document)
      tellReopened(document, encoding).catch(this.log);
  }

  private release(document: TextDocument): Promise<void> {
    this.held.delete(document);
    return this.lock.update();
  }
}
