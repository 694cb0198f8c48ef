import {
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileChangeType,
  FileSystemError,
  type FileSystemProvider,
  FileType,
  MarkdownString,
  type Tab,
  TabInputText,
  type Uri,
  window,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { LARGE_FILES_CHANGED, LONE_GAME_REQUEST, LONE_SCHEME } from "../../../server/src/protocol";
import { holdBackUnlessShown } from "../closed-tabs";
import { tell } from "../notices";
import { fileOf, isLone, READ_ONLY } from "./documents";

/** Without a byte order mark, other letters than ASCII would be read in the user's `files.encoding`. */
const bytesOf = (text: string): Uint8Array =>
  new TextEncoder().encode(/\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);

const tabsOf = (uri: Uri): Tab[] =>
  window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputText && input.uri.toString() === uri.toString());

function giveUp(uri: Uri): never {
  tell(
    `The file has changed or left the workspace, so this cannot be shown: ${uri.path.slice(1)}. Search again.`,
  );
  window.tabGroups.close(tabsOf(uri)).then(undefined, () => undefined);
  throw FileSystemError.FileNotFound(uri);
}

function refuse(): never {
  throw FileSystemError.NoPermissions(READ_ONLY);
}

/** A file system, since a tab of plain virtual text cannot say why it is read-only. */
export function registerLoneGames(client: BaseLanguageClient): Disposable {
  const changes = new EventEmitter<FileChangeEvent[]>();
  /** VS Code reads a document again only if its time has changed. */
  const times = new Map<string, number>();
  /** The games that the user knows to be gone. */
  const gone = new Set<string>();
  const textAt = (uri: Uri): Promise<string | null> =>
    client.sendRequest(LONE_GAME_REQUEST, { uri: uri.toString() });

  /** A game keeps its address through a change of its comments or layout. One that is gone keeps its text. */
  async function refresh(uri: Uri): Promise<void> {
    const name = uri.toString();
    if ((await textAt(uri)) !== null) {
      gone.delete(name);
      times.set(name, (times.get(name) ?? 0) + 1);
      changes.fire([{ type: FileChangeType.Changed, uri }]);
    } else if (!gone.has(name) && tabsOf(uri).length > 0) {
      gone.add(name);
      tell(
        `This tab is out of date, as its file has changed or left the workspace: ${uri.path.slice(1)}. Search again.`,
      );
    }
  }

  function refreshGamesOf(files: string[]): void {
    for (const { uri } of workspace.textDocuments.filter(isLone))
      if (files.includes(fileOf(uri).toString())) refresh(uri).catch(() => undefined);
  }

  const provider: FileSystemProvider = {
    async readFile(uri) {
      const text = await textAt(uri);
      return text === null ? giveUp(uri) : bytesOf(text);
    },
    stat: (uri) => ({ type: FileType.File, ctime: 0, mtime: times.get(uri.toString()) ?? 0, size: 0 }),
    onDidChangeFile: changes.event,
    watch: () => Disposable.from(),
    readDirectory: () => [],
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  return Disposable.from(
    workspace.registerFileSystemProvider(LONE_SCHEME, provider, {
      isCaseSensitive: true,
      isReadonly: new MarkdownString(READ_ONLY),
    }),
    client.onNotification(LARGE_FILES_CHANGED, ({ uris }) => refreshGamesOf(uris)),
    // The server tells only of closed files. This is an open one that is saved or read again.
    workspace.onDidChangeTextDocument(
      ({ document }) => document.isDirty || refreshGamesOf([document.uri.toString()]),
    ),
    // A list of references opens each game that is unfolded in it.
    workspace.onDidOpenTextDocument((document) => isLone(document) && holdBackUnlessShown(document.uri)),
  );
}
