import type { FenEdit, FenFix, FenReport } from "../../../../server/src/protocol";
import type { FenInput, FenRequests, FenUpdate } from "../../fen-panel/messages";
import { Host } from "../host";
import { Store } from "../store";
import { type FenState, hasText } from "./state";

/** The FEN panel's state, and what the user can ask of it. The text is the one place where the position is kept. */
export class FenEditor extends Store<FenState> {
  readonly host = new Host<FenRequests, FenUpdate>((input) => this.fill(input));
  /** These wait for the report to catch up with the text and the edits. */
  private readonly waiting: (() => void)[] = [];

  constructor() {
    super({ text: "", fills: 0, edits: [], interruptions: 0 });
  }

  /** Typing, pasting, undoing or a fix. Edits of older text would overwrite it, so they are dropped. */
  setText(text: string, isPasted = false): void {
    if (isPasted || !hasText({ text })) this.update({ keptVariant: undefined });
    this.interrupt();
    this.check({ text, edits: [] });
  }

  /** False for a fix of older text, which would undo the typing since. */
  applyFix({ fen }: FenFix): boolean {
    if (this.state.isChecking) return false;
    this.setText(fen);
    return true;
  }

  /** Resolves when the board shows it. */
  edit(edit: FenEdit): Promise<void> {
    this.update({ edits: [...this.state.edits, edit] });
    if (this.state.edits.length === 1) this.check();
    return this.caughtUp();
  }

  startOver(type: "start" | "clear"): void {
    this.interrupt();
    void this.edit({ type });
  }

  chooseVariant(variant: string): void {
    this.interrupt();
    this.check({ variant });
  }

  flip(): void {
    this.check({ flipped: !this.state.flipped });
  }

  /** Without a tool, or with the one in use, clicks on the board move pieces again. */
  toggleTool(tool?: string): void {
    this.interrupt();
    this.update({ tool: tool === this.state.tool ? undefined : tool });
  }

  /** Makes the board let go of any piece that it has lifted. */
  interrupt(): void {
    this.update({ interruptions: this.state.interruptions + 1 });
  }

  async copy(): Promise<void> {
    if (this.state.edits.length > 0) await this.caughtUp();
    const input = this.input();
    const isCopied = await this.host.ask("copy", input);
    if (input.text === this.state.text) this.update({ copied: isCopied ? "Copied" : "Could not copy" });
  }

  private caughtUp(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private fill({ text, variant, flipped }: FenInput): void {
    this.update({ variant, flipped, fills: this.state.fills + 1 });
    // A text box has only one kind of line end.
    this.setText(text.replace(/\r\n?/g, "\n"), true);
  }

  private input(): FenInput {
    const { text, variant, keptVariant, flipped } = this.state;
    return { text, variant: variant ?? keptVariant, flipped };
  }

  /** The answer to any earlier request is dropped, so an edit under way is sent again. */
  private check(changes: Partial<FenState> = {}): void {
    this.update({ ...changes, isChecking: true, copied: undefined });
    const edit = this.state.edits.at(0);
    void this.host.askNewest("validate", [{ ...this.input(), edit }], (report) => this.receive(report));
  }

  private receive(report: FenReport | undefined): void {
    const [made, ...edits] = this.state.edits;
    if (report && made) this.update({ text: report.fen, keptVariant: report.variant });
    if (report) this.update({ report, isBlank: !hasText(this.state) });
    this.update({ edits, isChecking: false, hasFailed: !report });
    if (edits.length > 0) this.check();
    else for (const resolve of this.waiting.splice(0)) resolve();
  }
}
