// Files for a server that cannot reach them: in the web build, and in a virtual workspace.
import { isUtf8 } from "node:buffer";
import { Disposable, FileType, RelativePattern, Uri, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { bufferOf } from "../../server/src/encoding/file-encoding";
import { decodeAll } from "../../server/src/encoding/codec";
import {
  CHESS_FILES,
  LIST_FILES_REQUEST,
  type ListedFile,
  type ListFilesParams,
  READ_FILE_REQUEST,
  type ReadFileParams,
} from "../../server/src/protocol";

async function readText({ uri, encoding }: ReadFileParams): Promise<string | null> {
  try {
    const bytes = bufferOf(await workspace.fs.readFile(Uri.parse(uri)));
    // A browser decodes UTF-8 far faster than a script can. UTF-16 has zeros.
    return isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : decodeAll(bytes, encoding);
  } catch {
    return null;
  }
}

async function listFiles({ uri }: ListFilesParams): Promise<ListedFile[]> {
  const root = Uri.parse(uri);
  const found =
    (await workspace.fs.stat(root)).type & FileType.File
      ? [root]
      : await workspace.findFiles(new RelativePattern(root, CHESS_FILES), "**/{.git,node_modules}/**");
  const files = found.map(async (file) => {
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
