import { commands, type Diagnostic, Disposable, languages, Uri, workspace } from "vscode";
import { isHeldBack, onDidChangeHeldBack } from "../closed-tabs";
import { isChessDocument } from "../languages";

const isWithin = (name: string, fileOrFolder: Uri): boolean =>
  `${name}/`.startsWith(`${fileOrFolder.toString()}/`);

/** The files whose findings come from the server. */
const liveFiles = (): Set<string> =>
  new Set(
    workspace.textDocuments
      .filter((one) => isChessDocument(one) && !isHeldBack(one.uri))
      .map(({ uri }) => uri.toString()),
  );

/**
 * The last check's entries in the Problems panel. They make way for an open document's live ones, and return
 * when it is closed. They are about the file as it is saved, so an edit that is not saved changes nothing.
 */
export class DiskProblems {
  private readonly collection = languages.createDiagnosticCollection("pgn-on-disk");
  private readonly results = new Map<string, Diagnostic[]>();
  private readonly listeners = Disposable.from(
    workspace.onDidOpenTextDocument((document) => {
      if (isChessDocument(document)) this.collection.delete(document.uri);
    }),
    workspace.onDidCloseTextDocument(({ uri }) => this.collection.set(uri, this.results.get(uri.toString()))),
    onDidChangeHeldBack((uri) =>
      this.collection.set(
        uri,
        liveFiles().has(uri.toString()) ? undefined : this.results.get(uri.toString()),
      ),
    ),
    workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => this.forget(uri))),
    workspace.onDidRenameFiles(({ files }) =>
      files.forEach(({ oldUri, newUri }) => this.move(oldUri, newUri)),
    ),
  );

  /** The URIs of the files that had findings, even if they have none now: a rule may be turned on again. */
  get files(): string[] {
    return [...this.results.keys()];
  }

  replace(results: [Uri, Diagnostic[]][]): void {
    this.results.clear();
    this.collection.clear();
    this.show(results);
  }

  /** Gives some of the files their new findings, unless they have been forgotten meanwhile. */
  update(files: Uri[], results: [Uri, Diagnostic[]][]): void {
    const found = new Map(results.map(([uri, diagnostics]) => [uri.toString(), diagnostics]));
    const kept = files.filter((uri) => this.results.has(uri.toString()));
    this.show(kept.map((uri) => [uri, found.get(uri.toString()) ?? []]));
  }

  private show(results: [Uri, Diagnostic[]][]): void {
    for (const [uri, diagnostics] of results) this.results.set(uri.toString(), diagnostics);
    const live = liveFiles();
    this.collection.set(results.filter(([uri]) => !live.has(uri.toString())));
    this.offerClearing();
  }

  private offerClearing(): void {
    void commands.executeCommand("setContext", "pgn.hasDiskFindings", this.results.size > 0);
  }

  /** The findings follow a file or a folder that is renamed. */
  private move(from: Uri, to: Uri): void {
    const moved = [...this.results].filter(([name]) => isWithin(name, from));
    this.forget(from);
    const { length } = from.toString();
    this.show(
      moved.map(([name, diagnostics]) => [Uri.parse(to.toString() + name.slice(length)), diagnostics]),
    );
  }

  /** Takes a file, or a folder for all that is below it. */
  forget(uri: Uri): void {
    const { size } = this.results;
    this.collection.forEach((listed) => {
      if (isWithin(listed.toString(), uri)) this.collection.delete(listed);
    });
    for (const key of this.results.keys()) if (isWithin(key, uri)) this.results.delete(key);
    if (this.results.size < size) this.offerClearing();
  }

  dispose(): void {
    this.listeners.dispose();
    this.collection.dispose();
  }
}
