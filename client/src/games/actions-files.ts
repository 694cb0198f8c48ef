// The editor's side of the files that an action changes.
import {
  commands,
  Disposable,
  FilePermission,
  FileSystemError,
  languages,
  RelativePattern,
  TabInputText,
  type TextDocument,
  Uri,
  window,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { fromBase64, toBase64 } from "../../../server/src/encoding/file-encoding";
import {
  type DocumentState,
  type FileFacts,
  READ_BYTES_REQUEST,
  STAT_FILE_REQUEST,
  WRITE_BYTES_REQUEST,
} from "../../../server/src/protocol";
import { runOn } from "../encoding/reopen";

/** How long the editor gets to reload or close a document by itself. */
const PATIENCE_MS = 2000;

async function waitWhile(isPending: () => boolean): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; isPending() && Date.now() < end;)
    await new Promise((resolve) => setTimeout(resolve, 20));
}

export const documentAt = (uri: string): TextDocument | undefined =>
  workspace.textDocuments.find((document) => document.uri.toString() === Uri.parse(uri).toString());

export const documentStates = (): DocumentState[] =>
  workspace.textDocuments.map(({ uri, isDirty, encoding }) => ({
    uri: uri.toString(),
    isUnsaved: isDirty || workspace.fs.isWritableFileSystem(uri.scheme) === undefined,
    encoding,
  }));

/** By its scheme or by the user's settings. The server looks at the file itself. */
export function isReadOnly(uri: Uri): boolean {
  if (uri.scheme === "untitled") return false;
  const settings = workspace.getConfiguration("files", uri);
  const folder = workspace.getWorkspaceFolder(uri)?.uri;
  const names = [uri, ...(folder ? [Uri.file(uri.path.slice(folder.path.length))] : [])];
  // Only a document can be matched with a pattern, and only its address counts.
  const matches = (pattern: string): boolean =>
    names.some((name) => languages.match({ pattern }, { uri: name, languageId: "pgn" } as TextDocument) > 0);
  const isIn = (key: string): boolean =>
    Object.entries(settings.get<Record<string, boolean>>(key, {})).some(
      ([glob, isOn]) => isOn && (matches(glob) || matches(`/${glob}`)),
    );
  return (
    !workspace.fs.isWritableFileSystem(uri.scheme) || (isIn("readonlyInclude") && !isIn("readonlyExclude"))
  );
}

/** Outside its folders, the editor reloads a file only while it is on screen, or while an extension watches it. */
export function watchOutsideFolders(): Disposable {
  const watchers = new Map<TextDocument, Disposable>();
  function watch(document: TextDocument): void {
    const { uri, languageId } = document;
    if (languageId !== "pgn" || uri.scheme !== "file" || workspace.getWorkspaceFolder(uri)) return;
    const pattern = new RelativePattern(Uri.joinPath(uri, ".."), "*.{pgn,PGN}");
    if (!watchers.has(document)) watchers.set(document, workspace.createFileSystemWatcher(pattern));
  }
  workspace.textDocuments.forEach(watch);
  return Disposable.from(
    workspace.onDidOpenTextDocument(watch),
    workspace.onDidCloseTextDocument((document) => {
      watchers.get(document)?.dispose();
      watchers.delete(document);
    }),
    new Disposable(() => Disposable.from(...watchers.values()).dispose()),
  );
}

/** Waits until the documents are past these versions. Some disks report no changes, and the editor is then told. */
export async function whenReloaded(versions: Map<TextDocument, number>): Promise<void> {
  const isBehind = (document: TextDocument): boolean =>
    document.version === versions.get(document) && !document.isClosed && !document.isDirty;
  const documents = [...versions.keys()];
  await waitWhile(() => documents.some(isBehind));
  for (const document of documents.filter(isBehind)) {
    const wasInFront = window.activeTextEditor?.document === document;
    await runOn(document, "workbench.action.files.revert", () => isBehind(document));
    if (!wasInFront) await commands.executeCommand("workbench.action.openPreviousRecentlyUsedEditor");
  }
}

/** Gives a function that opens them again, in their groups. */
export async function closeTabsOf(uris: string[]): Promise<() => Promise<void>> {
  const names = uris.map((uri) => Uri.parse(uri).toString());
  const closed = window.tabGroups.all.flatMap(({ tabs, viewColumn }) =>
    tabs.flatMap((tab) => {
      const { input, isActive, isDirty } = tab;
      const isNamed = input instanceof TabInputText && names.includes(input.uri.toString());
      return isNamed && !isDirty ? { tab, uri: input.uri, viewColumn, background: !isActive } : [];
    }),
  );
  if (closed.length > 0)
    await window.tabGroups.close(
      closed.map(({ tab }) => tab),
      true,
    );
  // A document outlives its tab by a moment, or for as long as an extension holds it.
  await waitWhile(() => closed.some(({ uri }) => documentAt(uri.toString())));
  return async () => {
    for (const { uri, viewColumn, background } of closed)
      await commands.executeCommand("vscode.open", uri, {
        viewColumn,
        background,
        preview: false,
        preserveFocus: true,
      });
  };
}

async function factsOf(uri: Uri): Promise<FileFacts | null> {
  try {
    const { size, mtime, permissions = 0 } = await workspace.fs.stat(uri);
    return { size, stamp: `${size} ${mtime}`, isReadOnly: (permissions & FilePermission.Readonly) !== 0 };
  } catch (error) {
    if (error instanceof FileSystemError && error.code === "FileNotFound") return null;
    throw error;
  }
}

/** For a server that cannot reach the files: in the web build, and in a virtual workspace. */
export const serveBytes = (client: BaseLanguageClient): Disposable =>
  Disposable.from(
    client.onRequest(STAT_FILE_REQUEST, ({ uri }) => factsOf(Uri.parse(uri))),
    client.onRequest(READ_BYTES_REQUEST, async ({ uri }) =>
      toBase64(await workspace.fs.readFile(Uri.parse(uri))),
    ),
    client.onRequest(WRITE_BYTES_REQUEST, async ({ uri, bytes }) => {
      if (bytes === undefined) await workspace.fs.delete(Uri.parse(uri));
      else await workspace.fs.writeFile(Uri.parse(uri), fromBase64(bytes));
      return null;
    }),
  );
