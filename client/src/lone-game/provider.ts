import {
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileSystemError,
  type FileSystemProvider,
  FileType,
  MarkdownString,
  TabInputText,
  type Uri,
  window,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { LONE_GAME_REQUEST, LONE_SCHEME } from "../../../server/src/protocol";
import { holdBackUnlessShown } from "../closed-tabs";
import { tell } from "../notices";
import { isLone, READ_ONLY } from "./documents";

/** Without a byte order mark, other letters than ASCII would be read in the user's `files.encoding`. */
const bytesOf = (text: string): Uint8Array =>
  new TextEncoder().encode(/\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);

function giveUp(uri: Uri): never {
  tell(
    `The file has changed or left the workspace, so this cannot be shown: ${uri.path.slice(1)}. Search again.`,
  );
  const tabs = window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputText && input.uri.toString() === uri.toString());
  window.tabGroups.close(tabs).then(undefined, () => undefined);
  throw FileSystemError.FileNotFound(uri);
}

function refuse(): never {
  throw FileSystemError.NoPermissions(READ_ONLY);
}

/** A file system, since a tab of plain virtual text cannot say why it is read-only. */
export function registerLoneGames(client: BaseLanguageClient): Disposable {
  const provider: FileSystemProvider = {
    async readFile(uri) {
      const text = await client.sendRequest(LONE_GAME_REQUEST, { uri: uri.toString() });
      return text === null ? giveUp(uri) : bytesOf(text);
    },
    // An address stands for one game for good, so an open tab is never read again.
    stat: () => ({ type: FileType.File, ctime: 0, mtime: 0, size: 0 }),
    onDidChangeFile: new EventEmitter<FileChangeEvent[]>().event,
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
    // A list of references opens each game that is unfolded in it.
    workspace.onDidOpenTextDocument((document) => isLone(document) && holdBackUnlessShown(document.uri)),
  );
}
