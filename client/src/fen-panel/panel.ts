import { env, ViewColumn, window, type Uri, type WebviewPanel } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { VALIDATE_FEN_REQUEST, type FenReport, type ValidateFenParams } from "../../../server/src/protocol";
import { currentFocus } from "../focus";
import { loadPage } from "../webview-page";
import { FEN_PANEL_MARKUP } from "./markup";
import type { FenRequest, FenUpdate } from "./messages";

/** Carries a webview's text to the server, and the checklist back. */
export class FenPanel {
  private readonly panel: WebviewPanel;
  /** Kept here because the page loads again when it is moved to another window. */
  private input: ValidateFenParams;
  private closed = false;

  constructor(
    extensionUri: Uri,
    private readonly client: BaseLanguageClient,
    input: ValidateFenParams,
    onClose: () => void,
  ) {
    this.input = input;
    const column = currentFocus() ? ViewColumn.Beside : ViewColumn.Active;
    this.panel = window.createWebviewPanel("pgn.validateFen", "Validate FEN", column, {
      // The page holds the history of a position that is being set up.
      retainContextWhenHidden: true,
    });
    this.panel.webview.onDidReceiveMessage((request: FenRequest) => this.receive(request));
    this.panel.onDidDispose(() => {
      this.closed = true;
      onClose();
    });
    loadPage(this.panel.webview, extensionUri, "fen-panel", FEN_PANEL_MARKUP);
  }

  reveal(input?: ValidateFenParams): void {
    if (input) this.post({ type: "fill", input: (this.input = input) });
    this.panel.reveal(this.panel.viewColumn);
  }

  close(): void {
    this.panel.dispose();
  }

  private async receive(request: FenRequest): Promise<void> {
    switch (request.type) {
      case "ready":
        return this.post({ type: "fill", input: this.input });
      case "validate":
        return this.post({ type: "report", id: request.id, report: await this.follow(request.input) });
      case "copy":
        return this.post({ type: "copied", succeeded: await this.copy(request.input) });
    }
  }

  /** Keeps the result of an edit, even if the page is hidden before the answer comes. */
  private async follow({ edit, ...input }: ValidateFenParams): Promise<FenReport | null> {
    this.input = input;
    const report = await this.validate({ ...input, edit });
    if (edit && report && this.input === input)
      this.input = { ...input, text: report.fen, variant: report.variant };
    return report;
  }

  /** Asks afresh, as the report on show may lag behind the typing. */
  private async copy(input: ValidateFenParams): Promise<boolean> {
    const fen = (await this.validate(input))?.fen;
    if (!fen) return false;
    return env.clipboard.writeText(fen).then(
      () => true,
      () => false,
    );
  }

  private async validate(input: ValidateFenParams): Promise<FenReport | null> {
    try {
      return await this.client.sendRequest(VALIDATE_FEN_REQUEST, input);
    } catch (error) {
      this.client.error("The FEN could not be checked.", error, false);
      return null;
    }
  }

  private post(update: FenUpdate): void {
    if (!this.closed) void this.panel.webview.postMessage(update);
  }
}
