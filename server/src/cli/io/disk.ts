// The language server lists closed files as the command does.
import { realpath, stat } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { FILE_TYPES } from "../../document/file-type";
import type { ListedFile } from "../../protocol";
import { filesBelow } from "./folders";

/** A file or folder that cannot be listed is passed over, as an editor's own search does. */
export async function listFiles(folderUri: string): Promise<ListedFile[]> {
  const paths = await filesBelow(fileURLToPath(folderUri), FILE_TYPES, () => undefined);
  const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return found.flatMap((status, index) =>
    status ? { uri: pathToFileURL(paths[index]).href, size: status.size, modified: status.ctimeMs } : [],
  );
}

export const realUri = async (uri: string): Promise<string> =>
  pathToFileURL(await realpath(fileURLToPath(uri))).href;
