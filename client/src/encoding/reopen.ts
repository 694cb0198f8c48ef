import { commands, type TextDocument, window, workspace } from "vscode";

/** The editor refuses a document with unsaved changes. */
export async function reopen(document: TextDocument, encoding: string): Promise<void> {
  await workspace.openTextDocument(document.uri, { encoding });
}

/** Runs one of the editor's commands that act on the file in front, if it `isNeeded` still by the time that it is. */
export async function runOn(document: TextDocument, command: string, isNeeded = () => true): Promise<void> {
  await window.showTextDocument(
    document,
    window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn,
  );
  if (window.activeTextEditor?.document === document && isNeeded()) await commands.executeCommand(command);
}

/** Drops unsaved changes, so it is only for when the user asks. */
export async function revertAndReopen(document: TextDocument, encoding: string): Promise<void> {
  await runOn(document, "workbench.action.files.revert");
  await reopen(document, encoding);
}
