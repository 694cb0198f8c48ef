import { type Disposable, Uri, type Webview, type WebviewPanel } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { Newest, type Work } from "./newest";
import type { Handlers, ToPage, ToPanel } from "./ui/messages";

/** What every panel needs of the extension. */
export interface PanelContext {
  extensionUri: Uri;
  client: BaseLanguageClient;
}

/** Loads the script and style sheet that are built from `ui/PAGE/main.tsx`, and allows nothing else. */
function loadPage(webview: Webview, extensionUri: Uri, page: string): void {
  const folder = Uri.joinPath(extensionUri, "dist", "webview");
  const address = (extension: string): Uri => webview.asWebviewUri(Uri.joinPath(folder, page + extension));
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
  ].join("; ");

  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${address(".css")}">
  </head>
  <body>
    <script nonce="${nonce}" src="${address(".js")}"></script>
  </body>
</html>`;
}

/** A webview's life. It answers the page's `Requests`, and tells the page each `Update`. */
export class Panel<Requests, Update> {
  isClosed = false;
  private readonly parts: Disposable[] = [];
  private readonly topics = new Map<string, Newest>();
  private queue: Promise<unknown> = Promise.resolve();
  /** Counts the page's loads. A hidden page is unloaded, and the next must not get the answers that it was owed. */
  private loads = 0;

  constructor(
    readonly view: WebviewPanel,
    private readonly context: PanelContext,
    page: string,
    private readonly handlers: Handlers<Requests>,
  ) {
    view.webview.onDidReceiveMessage((request: ToPanel<Requests>) => this.answer(request));
    view.onDidDispose(() => {
      this.isClosed = true;
      for (const topic of this.topics.values()) topic.cancel();
      for (const part of this.parts) part.dispose();
    });
    loadPage(view.webview, context.extensionUri, page);
  }

  get isVisible(): boolean {
    return !this.isClosed && this.view.visible;
  }

  /** These end with the panel. */
  own(...parts: Disposable[]): void {
    this.parts.push(...parts);
  }

  tell(update: Update): void {
    this.post({ update });
  }

  /** One task at a time, in order. It gives undefined if it fails, or if the panel closes first. */
  inTurn<T>(task: () => PromiseLike<T> | T): Promise<T | undefined> {
    return (this.queue = this.queue
      .then(() => (this.isClosed ? undefined : task()))
      .catch((error: unknown) => this.report(error)));
  }

  /** The newest answer on a topic wins: see `Newest`. Work that fails gives undefined too. */
  newest<T>(topic: string, work: Work<T>, subject?: string): Promise<T | undefined> {
    const newest = this.topics.get(topic) ?? new Newest();
    this.topics.set(topic, newest);
    return newest.run(work, subject).catch((error: unknown) => this.report(error));
  }

  private async answer({ id, name, args }: ToPanel<Requests>): Promise<void> {
    const load = id === 0 ? ++this.loads : this.loads;
    let answer: unknown;
    try {
      answer = await Reflect.apply(this.handlers[name], this.handlers, args);
    } catch (error) {
      this.report(error);
    }
    if (load === this.loads) this.post({ id, answer });
  }

  private post(message: ToPage<Update>): void {
    if (!this.isClosed) void this.view.webview.postMessage(message);
  }

  private report(error: unknown): undefined {
    if (!this.isClosed) this.context.client.error(`${this.view.title} failed.`, error, false);
  }
}
