import type { WebviewPanel } from "vscode";
import { STANDINGS_REQUEST } from "../../../server/src/protocol";
import { placeOf } from "../focus";
import { Panel, type PanelContext } from "../panel";
import { Cursor, type Start } from "../preview/cursor";
import type { StandingsRequests, StandingsUpdate } from "./messages";

const DELAY_MS = 200;

/** Shows the event at the cursor, once typing and moving have paused. */
export class Standings {
  readonly panel: Panel<StandingsRequests, StandingsUpdate>;
  private readonly cursor: Cursor;
  /** What the page has, as JSON. */
  private shown: string | undefined;

  constructor(
    view: WebviewPanel,
    private readonly context: PanelContext,
    start: Start,
  ) {
    this.cursor = new Cursor(start, () => void this.refresh(DELAY_MS), view);
    this.panel = new Panel<StandingsRequests, StandingsUpdate>(view, context, "standings", {
      ready: () => {
        this.shown = undefined;
        return this.refresh(0);
      },
      openGame: async (position) => {
        await this.cursor.showText();
        this.cursor.moveTo(position, true);
      },
    });
    this.panel.own(
      this.cursor,
      view.onDidChangeViewState(() => this.refresh(0)),
    );
  }

  reveal(): void {
    this.panel.view.reveal(this.panel.view.viewColumn, true);
  }

  /** An edit cancels the request and brings another. The table on show stays until then. */
  private async refresh(delay: number): Promise<void> {
    const view = await this.panel.newest("standings", async (token) => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (token.isCancellationRequested || !this.panel.isVisible) return undefined;
      return this.context.client.sendRequest(STANDINGS_REQUEST, placeOf(this.cursor), token);
    });
    const json = JSON.stringify(view);
    if (view === undefined || json === this.shown) return;
    this.shown = json;
    this.panel.tell({ view });
  }
}
