import { commands, Disposable, type Uri } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { currentFocus } from "../focus";
import { initialInput, variantSetting } from "./initial-input";
import { FenPanel } from "./panel";

/** There is one panel. Running the command again refills it, unless there is nothing to fill it with. */
export function registerFenPanel(extensionUri: Uri, client: BaseLanguageClient): Disposable {
  let panel: FenPanel | undefined;

  const command = commands.registerCommand("pgn.validateFen", async () => {
    const focus = currentFocus();
    const { text, variant } = focus ? await initialInput(focus, client) : { variant: variantSetting() };
    if (panel) panel.reveal(text === undefined ? undefined : { text, variant });
    else panel = new FenPanel(extensionUri, client, { text: text ?? "", variant }, () => (panel = undefined));
  });
  return Disposable.from(command, { dispose: () => panel?.close() });
}
