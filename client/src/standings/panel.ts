import { CancellationTokenSource, type Uri, ViewColumn, type WebviewPanel, window } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { STANDINGS_REQUEST, type StandingsView } from "../../../server/src/protocol";
import { placeOf } from "../focus";
import { Cursor, type Start } from "../preview/cursor";
import { loadPage } from "../webview-page";
import type { StandingsRequest, StandingsUpdate } from "./messages";

const DELAY_MS = 200;

const MARKUP = `<h1 id="title"></h1>
<p id="summary" role="status"></p>
<p id="note" role="status" hidden></p>
<table id="standings" aria-labelledby="title" hidden></table>
<p id="legend" hidden><span id="notation">12w1 is a win with White against row 12.</span>
  A game that is unfinished (*) or left out (?) counts for nothing.
  Forfeits (+ and -) and byes give points, but add nothing to games or performance.
  <span id="tie-breaks">BH is Buchholz, BH-1 is Buchholz cut 1, and SB is Sonneborn-Berger.</span></p>`;

/** Shows the event at the cursor, once typing and moving have paused. */
export class StandingsPanel {
  private readonly panel: WebviewPanel;
  private readonly cursor: Cursor;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pending: CancellationTokenSource | undefined;
  /** What the page has, as JSON. */
  private shown: string | undefined;

  constructor(
    extensionUri: Uri,
    private readonly client: BaseLanguageClient,
    start: Start,
    onClose: () => void,
  ) {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    this.panel = window.createWebviewPanel("pgn.standings", "Standings", place, { enableFindWidget: true });
    this.cursor = new Cursor(start, () => this.schedule(DELAY_MS), this.panel);
    this.panel.webview.onDidReceiveMessage((request: StandingsRequest) => this.receive(request));
    this.panel.onDidChangeViewState(() => this.schedule(0));
    this.panel.onDidDispose(() => {
      this.cancel();
      this.cursor.dispose();
      onClose();
    });
    loadPage(this.panel.webview, extensionUri, "standings", MARKUP);
  }

  reveal(): void {
    this.panel.reveal(this.panel.viewColumn, true);
  }

  close(): void {
    this.panel.dispose();
  }

  private async receive(request: StandingsRequest): Promise<void> {
    if (request.type === "ready") {
      this.shown = undefined;
      return this.schedule(0);
    }
    await this.cursor.showText();
    this.cursor.moveTo(request.position, true);
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.pending?.cancel();
  }

  private schedule(delay: number): void {
    this.cancel();
    if (this.panel.visible) this.timer = setTimeout(() => void this.refresh(), delay);
  }

  private async refresh(): Promise<void> {
    const { client, cursor } = this;
    const { token } = (this.pending = new CancellationTokenSource());
    let view: StandingsView | null;
    try {
      view = await client.sendRequest(STANDINGS_REQUEST, placeOf(cursor), token);
    } catch (error) {
      // An edit cancels the request and brings another. The table on show stays until then.
      if (!token.isCancellationRequested) client.error("The standings could not be read.", error, false);
      return;
    }
    if (token.isCancellationRequested) return;
    const json = JSON.stringify(view);
    if (json === this.shown) return;
    this.shown = json;
    void this.panel.webview.postMessage({ view } satisfies StandingsUpdate);
  }
}
