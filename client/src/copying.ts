// The commands that take the position at the cursor out of the file: as a FEN, as moves or as a picture.
import { commands, Disposable, env, Uri, window, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { BOARD_REQUEST, type BoardView, LINE_REQUEST } from "../../server/src/protocol";
import { type Focus, focusInChess, focusInPgn, placeOf } from "./focus";
import { fileOf } from "./lone-game/documents";
import { tell } from "./notices";

const NOTICE_MS = 4000;

async function copy(text: string, what: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage(`Copied the ${what}`, NOTICE_MS);
}

export function registerCopying(client: BaseLanguageClient): Disposable {
  /** Short of the cursor, the board is not the one that was asked for. */
  async function boardAt(focus: Focus): Promise<BoardView | undefined> {
    const view = await client.sendRequest(BOARD_REQUEST, placeOf(focus));
    if (view?.fen && !(view.problem && focus.document.languageId === "pgn")) return view;
    return void tell("There is no position at the cursor. An error before it may be the cause.");
  }

  async function copyFen(): Promise<void> {
    const focus = focusInChess();
    const fen = focus && (await boardAt(focus))?.fen;
    if (fen) await copy(fen, "FEN");
  }

  async function copyLine(): Promise<void> {
    const focus = focusInPgn();
    if (!focus) return;
    const line = await client.sendRequest(LINE_REQUEST, placeOf(focus));
    if (line) await copy(line, "moves");
    else tell("No legal moves lead to the cursor.");
  }

  /** Another extension, or a key binding, can name the file. */
  async function saveDiagram(target: unknown): Promise<void> {
    const focus = focusInChess();
    const svg = focus && (await boardAt(focus))?.svg;
    if (!svg) return;
    const { uri, isUntitled } = focus.document;
    const defaultUri = isUntitled ? undefined : Uri.joinPath(fileOf(uri), "..", "diagram.svg");
    const chosen =
      target instanceof Uri && target.path.endsWith(".svg")
        ? target
        : await window.showSaveDialog({ defaultUri, filters: { SVG: ["svg"] } });
    if (chosen) await workspace.fs.writeFile(chosen, new TextEncoder().encode(`${svg}\n`));
  }

  return Disposable.from(
    commands.registerCommand("pgn.copyFen", copyFen),
    commands.registerCommand("pgn.copyLine", copyLine),
    commands.registerCommand("pgn.saveDiagram", saveDiagram),
  );
}
