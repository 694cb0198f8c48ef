import type { Source } from "../../preview/messages";
import { focusOn } from "../focus-on";
import type { Preview } from "./preview";
import { moveToReplace } from "./state";

const OPEN_COMMENT = /\{[^}]*$/;

/** Moves typed at the board, as they stand on a scoresheet. The server says what the words are. */
export class Typing {
  private sending: Promise<void> | undefined;
  /** Refused words, while the user types a correction of the move that made them wrong. */
  private setAside = "";

  constructor(private readonly preview: Preview) {}

  /** While the box holds only finished words that are on their way: resolves when they are in, or refused. */
  get finishing(): Promise<void> | undefined {
    const { typed } = this.preview.state;
    return /[\s})]$/.test(typed) && !OPEN_COMMENT.test(typed) ? this.sending : undefined;
  }

  /** The box has changed, by the key or paste that gave `added`. */
  change(typed: string, added?: string | null): void {
    if (typed.trim() === "") return this.clear();
    // After a refusal, the words wait until the first is mended and confirmed.
    const isMended = added === " " && /^\S+ $/.test(typed);
    this.preview.update({ typed });
    if (!this.preview.state.isTypedRefused || isMended) void this.send();
  }

  /** Takes over keys that were pressed elsewhere on the page. */
  start(keys: string): void {
    const { state } = this.preview;
    if (!state.view?.gameKey || this.preview.refuseIfReadOnly()) return;
    focusOn("move-box");
    if (state.isTypedRefused && state.replacing && !this.setAside) {
      this.preview.update({ typed: "", isTypedRefused: false });
      this.setAside = state.typed;
    }
    this.change(this.preview.state.typed + keys);
  }

  /** Any words that were set aside come back. */
  clear(): void {
    this.preview.update({ typed: this.setAside, isTypedRefused: this.setAside !== "" });
    this.setAside = "";
  }

  /** Enters all that is in the box. False if some of it is left. */
  async finish(): Promise<boolean> {
    const typed = this.preview.state.typed.trimEnd();
    if (typed !== "") this.preview.update({ typed: typed + (OPEN_COMMENT.test(typed) ? "} " : " ") });
    await this.send();
    return this.preview.state.typed === "";
  }

  private send(): Promise<void> {
    return (this.sending ??= this.sendWords().finally(() => (this.sending = undefined)));
  }

  /** Sends the finished words in turn. One that is refused stays, and so does all that is typed after it. */
  private async sendWords(): Promise<void> {
    const { preview } = this;
    // Each word follows the last, even if the user clicks elsewhere while a pasted game goes in.
    let source: Source | undefined;
    for (let text; /[\s})]/.test((text = preview.state.typed));) {
      const action = { type: "enter", text, replaces: moveToReplace(preview.state) } as const;
      const { refusal, taken = 0, reached } = await preview.act(action, source);
      const { typed } = preview.state;
      // The user has changed or cleared those very words meanwhile.
      const isChanged = !typed.startsWith(refusal ? text : text.slice(0, taken));
      source = isChanged ? undefined : reached;
      if (isChanged) continue;
      preview.update({ typed: typed.slice(taken).trimStart(), isTypedRefused: refusal !== undefined });
      if (preview.state.typed === "" && !preview.state.replacing) return this.clear();
      if (refusal || (taken === 0 && typed === text)) return;
    }
  }
}
