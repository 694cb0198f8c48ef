import { capitalized, countOf, excerpt } from "../../text/wording";
import type { Output } from "./output";

const QUIET_MS = 500;
const EVERY_MS = 100;
export const CLEAR_LINE = "\r\x1b[K";

/** One line on a terminal's standard error, once the work has lasted long enough to wonder about. */
export class Progress {
  private dueAt = performance.now() + QUIET_MS;
  private isShown = false;

  constructor(
    private readonly stream: Output,
    private readonly activity = "checking",
  ) {}

  /** `share` is unknown for standard input. */
  show(path: string, count: number, share: number | undefined, noun = "game"): void {
    if (!this.stream.isTTY || performance.now() < this.dueAt) return;
    this.dueAt = performance.now() + EVERY_MS;
    this.isShown = true;
    const percent = share === undefined ? "" : `${Math.floor(100 * share)}%, `;
    this.stream.write(
      `${CLEAR_LINE}${capitalized(this.activity)} ${excerpt(path.slice(-30))}: ${percent}${countOf(count, noun)}`,
    );
  }

  clear(): void {
    if (this.isShown) this.stream.write(CLEAR_LINE);
    this.isShown = false;
  }
}
