import { commands, Disposable, type Uri } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { focusInPgn } from "../focus";
import { StandingsPanel } from "./panel";

/** There is one panel, which follows the cursor from file to file. */
export function registerStandings(extensionUri: Uri, client: BaseLanguageClient): Disposable {
  let panel: StandingsPanel | undefined;

  const command = commands.registerCommand("pgn.showStandings", () => {
    if (panel) return panel.reveal();
    const focus = focusInPgn();
    if (focus) panel = new StandingsPanel(extensionUri, client, focus, () => (panel = undefined));
  });
  return Disposable.from(command, { dispose: () => panel?.close() });
}
