import { ViewColumn, window, type TextEditor, type Uri, type WebviewPanel } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { BOARD_REQUEST, type BoardParams, type BoardView } from "../../../server/src/protocol";
import { isChessDocument } from "../languages";
import { loadPage } from "../webview-page";
import { Cursor } from "./cursor";
import { PREVIEW_MARKUP } from "./markup";
import type { PreviewRequest, PreviewUpdate, Step } from "./messages";

/** Keeps a webview showing the server's board for the cursor. */
export class PreviewPanel {
  private readonly panel: WebviewPanel;
  private readonly cursor: Cursor;
  private flipped = false;
  private closed = false;
  private redrawQueued = false;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    extensionUri: Uri,
    private readonly client: BaseLanguageClient,
    editor: TextEditor,
    onClose: () => void,
  ) {
    this.cursor = new Cursor(editor, () => this.queueRedraw());
    this.panel = window.createWebviewPanel("pgn.preview", "Board Preview", {
      viewColumn: ViewColumn.Beside,
      preserveFocus: true,
    });
    this.panel.webview.onDidReceiveMessage((request: PreviewRequest) => this.receive(request));
    this.panel.onDidDispose(() => {
      this.closed = true;
      this.cursor.dispose();
      onClose();
    });
    loadPage(this.panel.webview, extensionUri, "preview", PREVIEW_MARKUP);
  }

  reveal(editor: TextEditor): void {
    this.cursor.follow(editor);
    this.panel.reveal(this.panel.visible ? undefined : ViewColumn.Beside, true);
  }

  close(): void {
    this.panel.dispose();
  }

  private receive(request: PreviewRequest): void {
    switch (request.type) {
      case "step":
        return this.enqueue(() => this.step(request.step));
      case "flip":
        this.flipped = !this.flipped;
        return this.queueRedraw();
      case "ready":
        return this.queueRedraw();
    }
  }

  /** One task at a time: each step starts where the last one ended, and no old board covers a newer one. */
  private enqueue(task: () => Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.closed ? undefined : task()))
      .catch((error: unknown) => this.client.error("The board preview failed.", error, false));
  }

  private queueRedraw(): void {
    if (this.redrawQueued) return;
    this.redrawQueued = true;
    this.enqueue(async () => {
      this.redrawQueued = false;
      // A hidden webview is unloaded, and says "ready" again when it returns.
      if (!this.panel.visible) return;
      const update: PreviewUpdate = { flipped: this.flipped, view: await this.requestBoard() };
      if (!this.closed) void this.panel.webview.postMessage(update);
    });
  }

  private async step(step: Step): Promise<void> {
    const from = this.cursor.position;
    const target = (await this.requestBoard())?.steps[step];
    // A click in the text meanwhile wins over the step.
    if (target && this.cursor.position.isEqual(from)) this.cursor.moveTo(target);
  }

  private async requestBoard(): Promise<BoardView | null> {
    const { document, position } = this.cursor;
    if (document.isClosed || !isChessDocument(document)) return null;
    const params: BoardParams = {
      textDocument: this.client.code2ProtocolConverter.asTextDocumentIdentifier(document),
      position: this.client.code2ProtocolConverter.asPosition(position),
      flipped: this.flipped,
    };
    return this.client.sendRequest<BoardView | null>(BOARD_REQUEST, params);
  }
}
