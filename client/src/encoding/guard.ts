import {
  Disposable,
  type TextDocument,
  type TextDocumentChangeEvent,
  type Uri,
  window,
  workspace,
} from "vscode";
import { bufferOf } from "../../../server/src/encoding/file-encoding";
import { isChessDocument } from "../languages";
import { chooseEncoding, isReadAs, isSavedAs, losslessText, LOST_LETTER } from "./choice";
import type { Original } from "./letters";
import { mendFile, mendText } from "./mending";
import { fileBytes, isMisread, isUnsavable, showsLostLetters } from "./misreading";
import { offerToReopen, tellReopened, tellSaved, warnOfUnsavable } from "./notices";
import type { Originals } from "./originals";
import { ReadOnlyLock } from "./read-only";
import { reopen } from "./reopen";
import { UndoStop } from "./undo";

interface Misreading extends Original {
  /** Until the server has said which encoding is configured. */
  asking?: Promise<void>;
  wasSaved?: boolean;
}

/** An old revision from Git cannot be saved, so it needs neither a lock nor a notice. */
const isWritable = ({ uri }: TextDocument): boolean =>
  workspace.fs.isWritableFileSystem(uri.scheme) !== false;
const isInFront = (document: TextDocument): boolean => window.activeTextEditor?.document === document;

/** Gets a misread file into its right encoding, with whatever was typed into it meanwhile. */
export class EncodingGuard {
  private readonly misread = new WeakMap<TextDocument, Misreading>();
  /** Those that only the user can reopen. */
  private readonly waiting = new WeakSet<TextDocument>();
  private readonly beingWritten = new WeakSet<TextDocument>();
  private readonly checks = new WeakMap<TextDocument, Promise<void>>();
  private loaded: Promise<unknown> = Promise.resolve();
  private readonly undoStop = new UndoStop();
  private readonly lock = new ReadOnlyLock(
    (document) => this.beingWritten.has(document) || (this.waiting.has(document) && isWritable(document)),
  );

  constructor(
    private readonly originals: Originals,
    private readonly configuredEncoding: (uri: Uri) => Promise<string | null>,
    private readonly log: (error: unknown) => void,
  ) {}

  start(): Disposable {
    const leftOver = this.originals.load();
    this.loaded = leftOver;
    // Opening them, out of sight, has them checked.
    void leftOver.then((uris) => Promise.allSettled(uris.map((uri) => workspace.openTextDocument(uri))));
    for (const document of workspace.textDocuments) void this.check(document);
    return Disposable.from(
      workspace.onDidOpenTextDocument((document) => this.check(document)),
      workspace.onDidChangeTextDocument((event) => this.noteChange(event)),
      workspace.onWillSaveTextDocument((event) => {
        const check = this.checks.get(event.document);
        if (check) event.waitUntil(check);
      }),
      workspace.onDidSaveTextDocument((document) => this.noteSave(document)),
      workspace.onDidCloseTextDocument((document) => this.isUnsettled(document) && this.check(document)),
      window.onDidChangeActiveTextEditor((editor) => {
        this.lock.update().catch(this.log);
        if (editor) this.explain(editor.document);
      }),
    );
  }

  /** Resolves when the guard has done what it can do without the user. */
  async whenChecked(document: TextDocument): Promise<void> {
    await this.checks.get(document);
    await this.misread.get(document)?.asking;
    await this.checks.get(document);
  }

  /** Whether the extension may edit the document. With `explains`, the user is told why not. */
  async allowsEdit(document: TextDocument, explains = true): Promise<boolean> {
    const { version } = document;
    await this.whenChecked(document);
    if (explains) this.explain(document);
    // An edit for the misread text does not fit the right one.
    const isStale = document.version !== version && this.undoStop.has(document);
    const isWrong = this.isUnsettled(document) && showsLostLetters(document);
    return !isWrong && !isStale && !this.undoStop.isPassed(document);
  }

  private isUnsettled(document: TextDocument): boolean {
    return this.misread.has(document) || this.originals.get(document) !== undefined;
  }

  private explain(document: TextDocument): void {
    const encoding =
      this.waiting.has(document) && (this.originals.get(document) ?? this.misread.get(document))?.encoding;
    if (encoding && isWritable(document)) offerToReopen(document, encoding).catch(this.log);
  }

  private noteChange(event: TextDocumentChangeEvent): void {
    const { document, contentChanges, reason } = event;
    if (!isChessDocument(document)) return;
    const added = contentChanges.map(({ text }) => text).join("");
    if (reason !== undefined && this.undoStop.has(document)) {
      this.undoStop.enforce(event).catch(this.log);
    } else if (this.isUnsettled(document) || added.includes(LOST_LETTER)) {
      void this.check(document);
    } else if (added && isUnsavable(added, document)) {
      warnOfUnsavable(document, document.encoding).catch(this.log);
    }
  }

  private noteSave(document: TextDocument): void {
    const misreading = this.misread.get(document);
    if (misreading) misreading.wasSaved = true;
    if (this.isUnsettled(document)) void this.check(document);
  }

  /** One after another, so that an old verdict never lands on a newer one. */
  private async check(document: TextDocument): Promise<void> {
    if (document.isUntitled || !(isChessDocument(document) || this.isUnsettled(document))) return;
    const previous = this.checks.get(document) ?? this.loaded;
    const next = previous.then(() => this.settle(document)).catch(this.log);
    this.checks.set(document, next);
    await next;
  }

  private async settle(document: TextDocument): Promise<void> {
    const original = this.originals.get(document);
    if (original) return this.settleEdited(document, original);
    const known = this.misread.get(document);
    if (!known && !showsLostLetters(document)) return;
    const bytes = await fileBytes(document);
    const isNew = bytes && !(known && bufferOf(known.bytes).equals(bufferOf(bytes)));
    // The editor waits only so long before it saves, so this may be the first check since a change.
    const isSaved = known?.wasSaved || (isNew && losslessText(bytes, document.encoding) !== undefined);
    if (known && (document.isDirty || isSaved)) {
      if (!showsLostLetters(document)) return this.release(document);
      await this.originals.keep(document, known).catch(this.log);
      return this.settleEdited(document, known);
    }
    if (!bytes || document.isClosed || !isMisread(document, bytes)) return this.release(document);
    const misreading = known && !isNew ? known : this.remember(document, bytes);
    if (document.isDirty) await this.mend(document, misreading);
    else if (!misreading.asking) await this.reopen(document, misreading);
  }

  /** Goes by the bytes: after a save, the editor calls a document clean even if it has changed since. */
  private async settleEdited(document: TextDocument, original: Original): Promise<void> {
    if (document.isDirty && !document.isClosed) return this.mend(document, original);
    const bytes = await fileBytes(document);
    if (!bytes) return;
    const text = document.getText();
    if (isSavedAs(bytes, text, document.encoding)) return this.writeBack(document, text, original);
    if (document.isClosed) {
      // Later changes were discarded.
      const saved = losslessText(bytes, original.readAs)?.replace(/^\ufeff/, "");
      return saved ? this.writeBack(document, saved, original) : this.release(document);
    }
    if (!isReadAs(bytes, text, document.encoding)) return this.mend(document, original);
    // All changes were discarded, or another program wrote the file.
    await this.release(document);
    await this.settle(document);
  }

  /** Starts with a guess, as a save does not wait for the server. */
  private remember(document: TextDocument, bytes: Uint8Array): Misreading {
    const misreading: Misreading = { bytes, readAs: document.encoding, encoding: chooseEncoding(bytes) };
    misreading.asking = this.configuredEncoding(document.uri).then((configured) => {
      // Letters that are in the text already must be written back as they were read.
      if (configured && !this.originals.get(document))
        misreading.encoding = chooseEncoding(bytes, configured);
      misreading.asking = undefined;
      void this.check(document);
    });
    this.misread.set(document, misreading);
    this.undoStop.add(document);
    return misreading;
  }

  private async reopen(document: TextDocument, misreading: Misreading): Promise<void> {
    if (this.waiting.has(document)) return;
    // The editor refuses if a key was pressed meanwhile.
    await reopen(document, misreading.encoding).catch(() => undefined);
    // A save has come between, and its own check follows.
    if (misreading.wasSaved) return;
    if (document.isDirty && showsLostLetters(document)) return this.mend(document, misreading);
    if (isMisread(document, misreading.bytes)) return this.waitForUser(document);
    await this.release(document);
    if (isWritable(document) && isInFront(document))
      tellReopened(document, misreading.encoding).catch(this.log);
  }

  private async mend(document: TextDocument, original: Original): Promise<void> {
    await this.originals.keep(document, original).catch(this.log);
    this.undoStop.add(document);
    if (this.undoStop.isPassed(document)) return;
    // Locked, the text would take no edit, and its backup would be saved after a reload of the window.
    this.waiting.delete(document);
    await this.lock.update();
    if (!(await mendText(document, original))) await this.waitForUser(document);
  }

  private async writeBack(document: TextDocument, saved: string, original: Original): Promise<void> {
    const { version } = document;
    // A key pressed between writing and reopening would make the next save a conflict.
    this.beingWritten.add(document);
    try {
      await this.lock.update();
      if (document.version !== version) return;
      const encoding = await mendFile(document, saved, original);
      this.undoStop.add(document);
      await this.originals.drop(document).catch(this.log);
      this.misread.delete(document);
      if (!document.isClosed) await reopen(document, encoding);
      tellSaved(document, encoding, original.encoding).catch(this.log);
    } finally {
      this.beingWritten.delete(document);
      await this.lock.update();
    }
  }

  private async waitForUser(document: TextDocument): Promise<void> {
    this.waiting.add(document);
    await this.lock.update();
    if (isInFront(document)) this.explain(document);
  }

  private async release(document: TextDocument): Promise<void> {
    this.misread.delete(document);
    this.waiting.delete(document);
    await Promise.all([this.originals.drop(document), this.lock.update()]);
  }
}
