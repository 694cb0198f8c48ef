// The two sizes at which a file becomes too large for VS Code.
import { type Disposable, type Uri, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { LARGEST_SHOWN_CHANGED } from "../../server/src/protocol";

const MIB = 1024 * 1024;
/** In MiB. By default it is 10 in a remote window. */
const CONFIRMATION = "workbench.editorLargeFileConfirmation";

/** In bytes. VS Code keeps a larger file from extensions. */
export const LARGEST_EDITED = 50 * MIB;

/** In bytes. VS Code shows a larger file only after asking, or without our features. */
export const largestShown = (): number =>
  Math.min(LARGEST_EDITED, MIB * (workspace.getConfiguration().get<number>(CONFIRMATION) || Infinity));

export const watchLargestShown = (client: BaseLanguageClient): Disposable =>
  workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration(CONFIRMATION) && client.needsStop())
      client.sendNotification(LARGEST_SHOWN_CHANGED, { largestShown: largestShown() }).catch(() => undefined);
  });

/** Ask before opening a file: VS Code reads all of it, and only then refuses. */
export async function isTooLargeToEdit(uri: Uri): Promise<boolean> {
  if (workspace.textDocuments.some((open) => open.uri.toString() === uri.toString())) return false;
  const stat = await workspace.fs.stat(uri).then(undefined, () => undefined);
  return stat !== undefined && stat.size > LARGEST_EDITED;
}

export const whyTooLarge = (uri: Uri): string =>
  `${workspace.asRelativePath(uri)} is over ${LARGEST_EDITED / MIB} MiB, and VS Code keeps such a file from extensions.`;
