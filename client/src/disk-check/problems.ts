import { type Diagnostic, Disposable, languages, type Uri, workspace } from "vscode";
import { isChessDocument } from "../languages";

/** The last check's entries in the Problems panel. They make way for an open document's live ones. */
export class DiskProblems {
  private readonly collection = languages.createDiagnosticCollection("pgn-on-disk");
  private readonly results = new Map<string, Diagnostic[]>();
  private readonly listeners = Disposable.from(
    workspace.onDidOpenTextDocument((document) => {
      if (isChessDocument(document)) this.collection.delete(document.uri);
    }),
    workspace.onDidCloseTextDocument(({ uri }) => this.collection.set(uri, this.results.get(uri.toString()))),
    // After an edit the places no longer hold.
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.forget(document.uri);
    }),
    workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => this.forget(uri))),
    workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri }) => this.forget(oldUri))),
  );

  replace(results: [Uri, Diagnostic[]][]): void {
    this.results.clear();
    this.collection.clear();
    for (const [uri, diagnostics] of results) this.results.set(uri.toString(), diagnostics);
    const live = new Set(workspace.textDocuments.filter(isChessDocument).map(({ uri }) => uri.toString()));
    this.collection.set(results.filter(([uri]) => !live.has(uri.toString())));
  }

  /** Takes a file, or a folder for all that is below it. */
  private forget(uri: Uri): void {
    const name = uri.toString();
    this.collection.forEach((listed) => {
      if (`${listed.toString()}/`.startsWith(`${name}/`)) this.collection.delete(listed);
    });
    for (const key of this.results.keys()) if (`${key}/`.startsWith(`${name}/`)) this.results.delete(key);
  }

  dispose(): void {
    this.listeners.dispose();
    this.collection.dispose();
  }
}
