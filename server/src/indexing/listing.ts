// The language server lists closed files as the command does.
import { realpathSync, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { URI } from "vscode-uri";
import { filesBelow } from "../cli/io/folders";
import { FILE_TYPES } from "../document/file-type";
import type { FoundFile } from "../ide";
import { attempt } from "./attempt";

/** A few milliseconds' work. */
const FILES_AT_ONCE = 250;

const uriOf = (path: string): string => URI.parse(pathToFileURL(path).href).toString();

function foundAt(path: string): FoundFile {
  const [{ size, ctimeMs, mtimeMs }, realPath, uri] = [
    statSync(path),
    realpathSync.native(path),
    uriOf(path),
  ];
  return { uri, realUri: realPath === path ? uri : uriOf(realPath), size, modified: ctimeMs + mtimeMs };
}

/** A file gives itself. A file or folder that cannot be listed is passed over, as an editor's own search does. */
export async function* listFiles(folderUri: string): AsyncIterable<FoundFile[]> {
  const root = fileURLToPath(folderUri);
  const paths = statSync(root).isFile() ? [root] : await filesBelow(root, FILE_TYPES, () => undefined);
  while (paths.length > 0)
    yield paths.splice(0, FILES_AT_ONCE).flatMap((path) => attempt(() => foundAt(path)) ?? []);
}

export const realUri = async (uri: string): Promise<string> =>
  pathToFileURL(await realpath(fileURLToPath(uri))).href;
