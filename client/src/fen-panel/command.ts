import { commands, Disposable, window, type Uri } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { initialText } from "./initial-text";
import { FenPanel } from "./panel";

/** There is one panel. Running the command again refills it, unless there is nothing to fill it with. */
export function registerFenPanel(extensionUri: Uri, client: BaseLanguageClient): Disposable {
  let panel: FenPanel | undefined;

  const command = commands.registerCommand("pgn.validateFen", async () => {
    const editor = window.activeTextEditor;
    const text = editor && (await initialText(editor, client));
    if (panel) panel.reveal(text);
    else panel = new FenPanel(extensionUri, client, text ?? "", () => (panel = undefined));
  });
  return Disposable.from(command, { dispose: () => panel?.close() });
}
