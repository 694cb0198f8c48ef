import { commands, Disposable, type Uri, window } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { StandingsPanel } from "./panel";

/** There is one panel, which follows the cursor from file to file. */
export function registerStandings(extensionUri: Uri, client: BaseLanguageClient): Disposable {
  let panel: StandingsPanel | undefined;

  const command = commands.registerCommand("pgn.showStandings", () => {
    const editor = window.activeTextEditor;
    if (panel) panel.reveal();
    else if (editor?.document.languageId === "pgn")
      panel = new StandingsPanel(extensionUri, client, editor, () => (panel = undefined));
    else void window.showInformationMessage("Open a PGN file to see its standings.");
  });
  return Disposable.from(command, { dispose: () => panel?.close() });
}
