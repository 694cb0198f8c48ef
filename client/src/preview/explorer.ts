import type { BaseLanguageClient } from "vscode-languageclient";
import type { Disposable } from "vscode";
import { EXPLORER_REQUEST } from "../../../server/src/protocol";
import { placeOf } from "../focus";
import { onIndexChange } from "../index-changes";
import { isChessDocument } from "../languages";
import type { Panel } from "../panel";
import { sourceOf } from "./actions";
import type { Cursor } from "./cursor";
import { isSameText, type PreviewRequests, type PreviewUpdate, type Source } from "./messages";
import { readSettings } from "./settings";

/** An edit makes its game due for indexing, which can wait for a pause in the typing. */
const TYPING_MS = 250;

/** Feeds the page's explorer, out of turn, so that it never holds up a step. */
export class Explorer {
  private readonly listener: Disposable;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private last: Source | undefined;
  private query = "";

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly cursor: Cursor,
    private readonly panel: Panel<PreviewRequests, PreviewUpdate>,
  ) {
    this.listener = onIndexChange(client, () => this.refresh());
  }

  refresh(): void {
    const source = sourceOf(this.cursor);
    const isEdited = this.last?.uri === source.uri && !isSameText(this.last, source);
    this.last = source;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.request(), isEdited ? TYPING_MS : 0);
  }

  filter(query: string): void {
    this.query = query;
    this.refresh();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listener.dispose();
  }

  private async request(): Promise<void> {
    const { client, cursor, panel, query } = this;
    const isShown = panel.isVisible && readSettings().showsExplorer;
    if (!isShown || cursor.document.isClosed || !isChessDocument(cursor.document)) return;
    const [source, place] = [sourceOf(cursor), placeOf(cursor)];
    const view = await panel.newest(
      "explorer",
      (token) => client.sendRequest(EXPLORER_REQUEST, { ...place, query }, token).catch(() => null),
      JSON.stringify([source, query]),
    );
    if (view !== undefined) panel.tell({ type: "explorer", view, source, query });
  }
}
