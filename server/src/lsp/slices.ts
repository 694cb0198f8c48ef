import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { ChessFile, Sliced } from "../ide";

export const SLICE_MS = 5;

export function throwIfCancelled(token: CancellationToken): void {
  if (token.isCancellationRequested)
    throw new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled.");
}

/** Runs long work for a request, letting messages in between slices. It fails if a file changes meanwhile. */
export async function inSlices<Item>(
  file: ChessFile,
  token: CancellationToken,
  work: Sliced<Item>,
  otherFile = file,
): Promise<Item[]> {
  const revision = file.revision + otherFile.revision;
  const items: Item[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const step of work) {
    for (const item of step) items.push(item);
    if (performance.now() < deadline) continue;
    await new Promise((resolve) => setTimeout(resolve, 0));
    throwIfCancelled(token);
    if (file.revision + otherFile.revision !== revision)
      throw new ResponseError(LSPErrorCodes.ContentModified, "The document changed.");
    deadline = performance.now() + SLICE_MS;
  }
  return items;
}
