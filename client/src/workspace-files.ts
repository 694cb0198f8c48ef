// Files for a server that cannot reach them: in the web build, and in a virtual workspace.
import { Disposable, RelativePattern, Uri, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import {
  CHESS_FILES,
  LIST_FILES_REQUEST,
  type ListedFile,
  type ListFilesParams,
  READ_FILE_REQUEST,
  type ReadFileParams,
} from "../../server/src/protocol";

async function readText({ uri }: ReadFileParams): Promise<string | null> {
  try {
    return new TextDecoder().decode(await workspace.fs.readFile(Uri.parse(uri)));
  } catch {
    return null;
  }
}

async function listFiles({ uri }: ListFilesParams): Promise<ListedFile[]> {
  const pattern = new RelativePattern(Uri.parse(uri), CHESS_FILES);
  const files = (await workspace.findFiles(pattern, "**/{.git,node_modules}/**")).map(async (file) => {
    const { size, mtime } = await workspace.fs.stat(file);
    return { uri: file.toString(), size, modified: mtime };
  });
  return (await Promise.allSettled(files)).flatMap((file) => (file.status === "fulfilled" ? file.value : []));
}

export const serveFiles = (client: BaseLanguageClient): Disposable =>
  Disposable.from(
    client.onRequest(READ_FILE_REQUEST, readText),
    client.onRequest(LIST_FILES_REQUEST, listFiles),
  );
