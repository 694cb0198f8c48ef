import { commands, Disposable, window, workspace, type TextEditor, type Uri } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { isChessDocument } from "../languages";
import { PreviewPanel } from "./panel";

/** The title button and other extensions pass a file, which need not be the active one. */
async function editorFor(uri?: Uri): Promise<TextEditor | undefined> {
  if (!uri) return window.activeTextEditor;
  const document = await workspace.openTextDocument(uri);
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return editors.find((editor) => editor?.document === document) ?? window.showTextDocument(document);
}

/** One preview serves all documents: it shows whichever was last active. */
export function registerPreview(extensionUri: Uri, client: BaseLanguageClient): Disposable {
  let preview: PreviewPanel | undefined;

  const command = commands.registerCommand("pgn.openPreview", async (uri?: Uri) => {
    const editor = await editorFor(uri);
    if (!editor || !isChessDocument(editor.document)) {
      void window.showInformationMessage("Open a PGN, FEN or EPD file to see its board.");
    } else if (preview) {
      preview.reveal(editor);
    } else {
      preview = new PreviewPanel(extensionUri, client, editor, () => (preview = undefined));
    }
  });
  return Disposable.from(command, { dispose: () => preview?.close() });
}
