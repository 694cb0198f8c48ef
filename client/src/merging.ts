import {
  commands,
  Disposable,
  Selection,
  type TextEditor,
  TextEditorRevealType,
  Uri,
  window,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { MERGE_REQUEST } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { isUnsavable } from "./encoding/misreading";
import { tell } from "./notices";
import { writeEdits } from "./write-edits";

const NOTICE_MS = 6000;
const CHANGED = "Nothing was merged: the text changed meanwhile, or is read-only.";

async function chooseFile(source: Uri): Promise<Uri | undefined> {
  const open = workspace.textDocuments.filter(
    ({ languageId, uri }) => languageId === "pgn" && uri.scheme !== "git",
  );
  const found = await workspace.findFiles("**/*.{pgn,PGN}", "**/node_modules/**");
  const uris = new Map([...open.map(({ uri }) => uri), ...found.sort()].map((uri) => [uri.toString(), uri]));
  uris.delete(source.toString());
  const items = [...uris.values()].map((uri): { label: string; uri?: Uri } => ({
    label: workspace.asRelativePath(uri),
    uri,
  }));
  const chosen = await window.showQuickPick([...items, { label: "Browse…" }], {
    placeHolder: "The file that gets this game's lines",
  });
  return chosen && (chosen.uri ?? (await window.showOpenDialog({ filters: { PGN: ["pgn"] } }))?.[0]);
}

export function registerMerging(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  async function merge({ document, selection }: TextEditor, target: TextEditor): Promise<void> {
    // Letters that are misread in either file would be written so. A file that was just opened may be reopened.
    await Promise.all([client.start(), guard.whenChecked(document), guard.whenChecked(target.document)]);
    if (!(await guard.allowsEdit(document)) || !(await guard.allowsEdit(target.document)))
      return tell("Nothing was merged: a file is open in the wrong encoding.");
    const { code2ProtocolConverter: toProtocol, protocol2CodeConverter: toCode } = client;
    const { version } = target.document;
    const result = await client
      .sendRequest(MERGE_REQUEST, {
        textDocument: toProtocol.asTextDocumentIdentifier(document),
        range: toProtocol.asRange(selection),
        into: target.document === document ? undefined : toProtocol.asTextDocumentIdentifier(target.document),
      })
      .catch(() => null);
    if (!result?.cursor) return tell(result?.refusal ?? CHANGED);
    const edits = result.edits.map((edit) => toCode.asTextEdit(edit));
    if (edits.some(({ newText }) => isUnsavable(newText, target.document)))
      return tell(
        "Nothing was merged: the other file's encoding lacks a letter or sign of this game. Save that file as UTF-8 first.",
      );
    const editor = await window.showTextDocument(target.document, target.viewColumn);
    if (target.document.version !== version || !(await writeEdits(editor, edits))) return tell(CHANGED);
    const cursor = toCode.asPosition(result.cursor);
    editor.selection = new Selection(cursor, cursor);
    editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
    window.setStatusBarMessage((result.summary ?? "").replaceAll("$(", "$ ("), NOTICE_MS);
  }

  return Disposable.from(
    commands.registerCommand(
      "pgn.mergeGames",
      () => window.activeTextEditor && merge(window.activeTextEditor, window.activeTextEditor),
    ),
    // Another extension, or a key binding, can name the file.
    commands.registerCommand("pgn.mergeIntoFile", async (file: unknown) => {
      const source = window.activeTextEditor;
      if (!source) return;
      const isNamed = file instanceof Uri && file.toString() !== source.document.uri.toString();
      const uri = isNamed ? file : await chooseFile(source.document.uri);
      if (!uri || uri.toString() === source.document.uri.toString()) return;
      // Pinned, or the other file would take its place and close it.
      await window.showTextDocument(source.document, { viewColumn: source.viewColumn, preview: false });
      await merge(source, await window.showTextDocument(uri, { preview: false }));
    }),
  );
}
