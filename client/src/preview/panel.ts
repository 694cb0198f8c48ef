import { CancellationTokenSource, type Uri, ViewColumn, type WebviewPanel, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import {
  ANALYSIS_CHANGED,
  GAMES_REQUEST,
  PREVIEW_REQUEST,
  type PreviewView,
} from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import { placeOf } from "../focus";
import { isChessDocument } from "../languages";
import { isLone } from "../lone-game/documents";
import { loadPage } from "../webview-page";
import { Actions, sourceOf } from "./actions";
import { CurrentMove } from "./current-move";
import { Cursor, type Start } from "./cursor";
import { EngineSwitch } from "./engine";
import { Explorer } from "./explorer";
import { PREVIEW_MARKUP } from "./markup";
import type { PreviewRequest, PreviewUpdate, Step } from "./messages";
import { chooseNextColors, readSettings, SECTION, toggleExplorer } from "./settings";

/** Keeps a webview showing the server's board for the cursor. */
export class PreviewPanel {
  private readonly cursor: Cursor;
  private readonly currentMove = new CurrentMove();
  private readonly actions: Actions;
  private readonly explorer: Explorer;
  private readonly engine: EngineSwitch;
  private closed = false;
  private redrawQueued = false;
  private queue: Promise<void> = Promise.resolve();
  /** The game whose tree the webview holds. */
  private knownGame: string | undefined;
  private searching: CancellationTokenSource | undefined;

  constructor(
    private readonly panel: WebviewPanel,
    extensionUri: Uri,
    private readonly client: BaseLanguageClient,
    guard: EncodingGuard,
    start: Start,
    private flipped: boolean,
  ) {
    this.cursor = new Cursor(start, () => this.queueRedraw(), panel);
    this.actions = new Actions(client, guard, this.cursor);
    const showsExplorer = (): boolean => panel.visible && readSettings().showsExplorer;
    this.explorer = new Explorer(client, this.cursor, showsExplorer, (update) => this.post(update));
    panel.webview.onDidReceiveMessage((request: PreviewRequest) => this.receive(request));
    this.engine = new EngineSwitch(
      client,
      (update) => this.post(update),
      () => this.queueRedraw(),
    );
    panel.onDidChangeViewState(() => {
      if (panel.visible) return;
      this.currentMove.mark();
      this.engine.pause();
    });
    const scores = client.onNotification(ANALYSIS_CHANGED, () => this.queueRedraw());
    const settings = workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SECTION)) this.queueRedraw();
    });
    panel.onDidDispose(() => {
      this.closed = true;
      for (const part of [this.cursor, this.currentMove, this.explorer, this.engine, scores, settings])
        part.dispose();
    });
    loadPage(panel.webview, extensionUri, "preview", PREVIEW_MARKUP);
  }

  get isVisible(): boolean {
    return this.panel.visible;
  }

  reveal(start: Start): void {
    this.cursor.startAt(start);
    this.panel.reveal(this.panel.visible ? undefined : ViewColumn.Beside, true);
  }

  private receive(request: PreviewRequest): void {
    switch (request.type) {
      case "step":
        return this.enqueue(() => this.step(request.step));
      case "act":
        return this.enqueue(async () => {
          let refusal: string | undefined = "That failed. The output of PGN Arbiter says why.";
          try {
            refusal = await this.actions.act(request.action, request.source);
          } finally {
            this.post({ type: "done", id: request.id, refusal });
            // Even a refusal is followed by a board, which puts a dragged piece back.
            this.queueRedraw();
          }
        });
      case "catchUp":
        // Queued twice, to come after the redraw that a task ahead of it may queue.
        return this.enqueue(async () =>
          this.enqueue(async () => this.post({ type: "done", id: request.id })),
        );
      case "file":
        return this.enqueue(() => this.actions.runFileCommand(request.command, () => this.panel.reveal()));
      case "nextColors":
        return this.enqueue(chooseNextColors);
      case "toggleExplorer":
        return this.enqueue(toggleExplorer);
      case "toggleEngine":
        return this.engine.turn(!this.engine.isOn);
      case "openGame":
        return this.enqueue(() => this.cursor.open(request.uri, request.position));
      case "search":
        return void this.search(request.id, request.query, request.skip);
      case "flip":
        this.flipped = !this.flipped;
        return this.queueRedraw();
      case "ready":
        return this.enqueue(async () => {
          this.knownGame = undefined;
          this.queueRedraw();
        });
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
      const { document } = this.cursor;
      const source = sourceOf(this.cursor);
      const view = await this.requestView();
      if (this.closed) return;
      this.knownGame = view?.gameKey;
      this.currentMove.mark(document, this.client.protocol2CodeConverter.asRange(view?.range));
      this.post({
        type: "view",
        view,
        source,
        isReadOnly: isLone(document),
        flipped: this.flipped,
        showsEngine: this.engine.isOn,
        ...readSettings(),
      });
      if (this.panel.visible) this.engine.follow(source);
      this.explorer.refresh();
    });
  }

  private async step(step: Step): Promise<void> {
    const from = this.cursor.position;
    const target = (await this.requestView())?.steps[step];
    // A click in the text meanwhile wins over the step.
    if (target && this.cursor.position.isEqual(from)) this.cursor.moveTo(target);
  }

  /** Outside the queue, so that the first search of a large file does not hold up the board. */
  private async search(id: number, query: string, skip: number): Promise<void> {
    this.searching?.cancel();
    const { token } = (this.searching = new CancellationTokenSource());
    const params = { ...placeOf(this.cursor), query, skip };
    // A newer search or an edit cuts this one short, and either brings another.
    const page = await this.client.sendRequest(GAMES_REQUEST, params, token).catch(() => null);
    if (page) this.post({ type: "games", id, page });
  }

  private async requestView(): Promise<PreviewView | null> {
    const { cursor, flipped, knownGame } = this;
    if (cursor.document.isClosed || !isChessDocument(cursor.document)) return null;
    return this.client.sendRequest(PREVIEW_REQUEST, {
      ...placeOf(cursor),
      flipped,
      knownGame,
      collapse: true,
    });
  }

  private post(update: PreviewUpdate): void {
    if (!this.closed) void this.panel.webview.postMessage(update);
  }
}
