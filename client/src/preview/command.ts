import {
  commands,
  Disposable,
  Position,
  window,
  workspace,
  Uri,
  ViewColumn,
  type WebviewPanel,
} from "vscode";
import type { EncodingGuard } from "../encoding/guard";
import { currentFocus, focusInEditor } from "../focus";
import { isPgnPath, offerGames } from "../games/offer";
import { isChessDocument } from "../languages";
import { isTooLargeToEdit, whyTooLarge } from "../large-files";
import { onDidOpenLoneGame } from "../lone-game/tabs";
import { tell } from "../notices";
import type { PanelContext } from "../panel";
import type { Start } from "./cursor";
import type { SavedState } from "./messages";
import { Preview } from "./preview";

const VIEW_TYPE = "pgn.preview";

/** The title button and other extensions pass a file, which need not be the active one. */
async function startFor(uri?: Uri): Promise<Start | undefined> {
  if (!uri) return currentFocus();
  const document = await workspace.openTextDocument(uri);
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return focusInEditor(
    editors.find((editor) => editor?.document === document) ?? (await window.showTextDocument(document)),
  );
}

/** Where the preview was before a reload. Undefined if that file is gone, or has grown too large. */
async function restoredStart(state: SavedState | undefined): Promise<Start | undefined> {
  if (!state) return currentFocus();
  const { uri, position } = state.source;
  try {
    if (await isTooLargeToEdit(Uri.parse(uri))) return undefined;
    const document = await workspace.openTextDocument(Uri.parse(uri));
    const editor = window.visibleTextEditors.find((visible) => visible.document === document);
    return { document, editor, position: new Position(position.line, position.character) };
  } catch {
    return undefined;
  }
}

/** One preview serves all documents: it shows whichever was last active. */
export function registerPreview(context: PanelContext, guard: EncodingGuard): Disposable {
  let preview: Preview | undefined;
  const adopt = (panel: WebviewPanel, start: Start, flipped = false): void => {
    preview = new Preview(panel, context, guard, start, flipped);
    panel.onDidDispose(() => (preview = undefined));
  };

  function show(start: Start): void {
    if (preview) return preview.reveal(start);
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    adopt(window.createWebviewPanel(VIEW_TYPE, "Board Preview", place), start);
  }

  const command = commands.registerCommand("pgn.openPreview", async (uri?: Uri) => {
    if (uri && (await isTooLargeToEdit(uri)))
      return isPgnPath(uri)
        ? void offerGames(uri, `${whyTooLarge(uri)} Its games can be shown in a list.`)
        : tell(whyTooLarge(uri));
    const start = await startFor(uri);
    if (start && isChessDocument(start.document)) show(start);
    else void window.showInformationMessage("Open a PGN, FEN or EPD file to see its board.");
  });
  const loneGames = onDidOpenLoneGame((editor) => {
    if (!preview?.panel.isVisible) show(focusInEditor(editor));
  });
  const serializer = window.registerWebviewPanelSerializer(VIEW_TYPE, {
    async deserializeWebviewPanel(panel, state: SavedState | undefined) {
      const start = await restoredStart(state);
      if (start && !preview) adopt(panel, start, state?.flipped);
      else panel.dispose();
    },
  });
  // The panel is left open, so that the next window can restore it.
  return Disposable.from(command, loneGames, serializer);
}
