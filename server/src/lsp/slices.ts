import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { OpenFile } from "../ide/open-file";
import { cancelled } from "./requests";

export const SLICE_MS = 5;

/** Runs long work for a request, letting messages in between slices. An edit makes its answer worthless. */
export async function inSlices<Item>(
  file: OpenFile,
  token: CancellationToken,
  work: Iterable<Item[]>,
): Promise<Item[]> {
  const { revision } = file;
  const items: Item[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const step of work) {
    for (const item of step) items.push(item);
    if (performance.now() < deadline) continue;
    await new Promise((resolve) => setTimeout(resolve, 0));
    if (token.isCancellationRequested) throw cancelled();
    if (file.revision !== revision)
      throw new ResponseError(LSPErrorCodes.ContentModified, "The document changed.");
    deadline = performance.now() + SLICE_MS;
  }
  return items;
}
