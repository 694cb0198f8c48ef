import type { BaseLanguageClient } from "vscode-languageclient";
import type { Disposable } from "vscode";
import { EXPLORER_REQUEST, INDEX_CHANGED } from "../../../server/src/protocol";
import { placeOf } from "../focus";
import { isChessDocument } from "../languages";
import { sourceOf } from "./actions";
import type { Cursor } from "./cursor";
import type { PreviewUpdate } from "./messages";
import { Searches } from "./searches";

/** An edit makes its game due for indexing, which can wait for a pause in the typing. */
const TYPING_MS = 250;

/** Feeds the webview's explorer, beside the board's queue, so that it never holds up a step. */
export class Explorer {
  private readonly listener: Disposable;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastText = "";
  private readonly searches = new Searches();

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly cursor: Cursor,
    private readonly isShown: () => boolean,
    private readonly post: (update: PreviewUpdate) => void,
  ) {
    this.listener = client.onNotification(INDEX_CHANGED, () => this.refresh());
  }

  refresh(): void {
    const { uri, version } = sourceOf(this.cursor);
    const isEdited = this.lastText.endsWith(` ${uri}`) && this.lastText !== `${version} ${uri}`;
    this.lastText = `${version} ${uri}`;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.request(), isEdited ? TYPING_MS : 0);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.searches.cancel();
    this.listener.dispose();
  }

  private async request(): Promise<void> {
    const { document } = this.cursor;
    if (!this.isShown() || document.isClosed || !isChessDocument(document)) return;
    const [source, place] = [sourceOf(this.cursor), placeOf(this.cursor)];
    await this.searches.start(JSON.stringify(source), async (token) => {
      const view = await this.client.sendRequest(EXPLORER_REQUEST, place, token).catch(() => null);
      if (!token.isCancellationRequested) this.post({ type: "explorer", view, source });
    });
  }
}
