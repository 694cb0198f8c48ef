import { Disposable, TabInputText, type TextEditor, window } from "vscode";
import { isLone } from "./documents";

/** Calls back once a lone game that got a new tab is in front. Not for a peek view, or a tab that a reload restores. */
export function onDidOpenLoneGame(listener: (editor: TextEditor) => void): Disposable {
  let opened: string | undefined;
  function check(): void {
    const editor = window.activeTextEditor;
    if (editor?.viewColumn === undefined || editor.document.uri.toString() !== opened) return;
    opened = undefined;
    listener(editor);
  }
  return Disposable.from(
    window.tabGroups.onDidChangeTabs((change) => {
      for (const { input } of change.opened)
        if (input instanceof TabInputText && isLone(input)) opened = input.uri.toString();
      check();
    }),
    window.onDidChangeActiveTextEditor(check),
  );
}
