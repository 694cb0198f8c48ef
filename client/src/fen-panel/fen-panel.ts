import { env, type WebviewPanel } from "vscode";
import { type FenReport, VALIDATE_FEN_REQUEST, type ValidateFenParams } from "../../../server/src/protocol";
import { Panel, type PanelContext } from "../panel";
import type { FenInput, FenRequests, FenUpdate } from "./messages";

/** Carries the page's text to the server, and the checklist back. */
export class FenPanel {
  readonly panel: Panel<FenRequests, FenUpdate>;

  constructor(
    view: WebviewPanel,
    private readonly context: PanelContext,
    /** Kept here because the page loads again when it is moved to another window. */
    private input: FenInput,
  ) {
    this.panel = new Panel<FenRequests, FenUpdate>(view, context, "fen", {
      ready: () => this.panel.tell(this.input),
      validate: (params) => this.validate(params),
      copy: (shown) => this.copy(shown),
    });
  }

  reveal(input?: FenInput): void {
    if (input) this.panel.tell((this.input = input));
    this.panel.view.reveal(this.panel.view.viewColumn);
  }

  /** Keeps the result of an edit, even if the page is gone before the answer comes. */
  private async validate({ edit, ...input }: ValidateFenParams): Promise<FenReport | undefined> {
    this.input = input;
    const report = await this.panel.newest("report", (token) =>
      this.context.client.sendRequest(VALIDATE_FEN_REQUEST, { ...input, edit }, token),
    );
    if (edit && report && this.input === input)
      this.input = { ...input, text: report.fen, variant: report.variant };
    return report;
  }

  /** Asks afresh, as the report on show may lag behind the typing. */
  private async copy(input: FenInput): Promise<boolean> {
    const { fen } = await this.context.client.sendRequest(VALIDATE_FEN_REQUEST, input);
    if (fen) await env.clipboard.writeText(fen);
    return fen !== "";
  }
}
