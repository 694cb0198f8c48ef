import { commands, ConfigurationTarget, type TextDocument, type Uri, window, workspace } from "vscode";
import { HAS_ENCODING_API } from "./misreading";

type OpenWithEncoding = (uri: Uri, options: { encoding: string }) => Thenable<TextDocument>;

/** Needs `HAS_ENCODING_API`. The editor refuses a document with unsaved changes. */
export async function reopen({ uri }: TextDocument, encoding: string): Promise<void> {
  await (workspace.openTextDocument as OpenWithEncoding)(uri, { encoding });
}

/** Runs one of the editor's commands that act on the file in front. */
export async function runOn(document: TextDocument, command: string): Promise<void> {
  await window.showTextDocument(
    document,
    window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn,
  );
  if (window.activeTextEditor?.document === document) await commands.executeCommand(command);
}

/** Drops unsaved changes, so it is only for when the user asks. */
export async function revertAndReopen(document: TextDocument, encoding: string): Promise<void> {
  const revert = (): Promise<void> => runOn(document, "workbench.action.files.revert");
  if (HAS_ENCODING_API) {
    await revert();
    return reopen(document, encoding);
  }
  // An older editor takes an encoding only from its settings, and keeps it for as long as the file is open.
  const files = workspace.getConfiguration("files", document);
  const section = `[${document.languageId}]`;
  const hadSection = workspace.getConfiguration().inspect(section)?.globalValue !== undefined;
  const before = files.inspect("encoding")?.globalLanguageValue;
  await files.update("encoding", encoding, ConfigurationTarget.Global, true);
  try {
    await revert();
  } finally {
    if (hadSection) await files.update("encoding", before, ConfigurationTarget.Global, true);
    else await workspace.getConfiguration().update(section, undefined, ConfigurationTarget.Global);
  }
}
