import { commands, type Disposable, Uri, window, workspace } from "vscode";

/** Opens an untitled copy, so that trying the fixes leaves the sample as it was. */
export function registerSample(extensionUri: Uri): Disposable {
  return commands.registerCommand("pgn.openSample", async () => {
    const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, "examples", "mistakes.pgn"));
    const content = new TextDecoder().decode(bytes);
    await window.showTextDocument(await workspace.openTextDocument({ language: "pgn", content }));
  });
}
