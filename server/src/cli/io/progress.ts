import { LF } from "../../text/lines";
import { capitalized, countOf, excerpt } from "../../text/wording";
import type { Stream } from "./io";

const QUIET_MS = 500;
const EVERY_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** One line on a terminal's standard error, once the work has lasted long enough to wonder about. */
export class Progress {
  private dueAt = Date.now() + QUIET_MS;
  private isShown = false;
  /** The terminal's last line is unfinished output, which the progress would wipe. */
  private isMidLine = false;
  /** What is going on, such as "checking". */
  activity = "checking";

  constructor(private readonly stream: Stream) {}

  /** `share` is unknown for standard input. */
  show(path: string, count: number, share: number | undefined, noun = "game"): void {
    if (!this.stream.isTTY || this.isMidLine || Date.now() < this.dueAt) return;
    this.dueAt = Date.now() + EVERY_MS;
    this.isShown = true;
    const percent = share === undefined ? "" : `${Math.floor(100 * share)}%, `;
    this.stream.write(
      `${CLEAR_LINE}${capitalized(this.activity)} ${excerpt(path.slice(-30))}: ${percent}${countOf(count, noun)}`,
    );
  }

  /** To be called before anything else is printed on the terminal. */
  makeWayFor(data: string | Buffer): void {
    this.clear();
    this.isMidLine = data.at(-1) !== "\n" && data.at(-1) !== LF;
  }

  clear(): void {
    if (this.isShown) this.stream.write(CLEAR_LINE);
    this.isShown = false;
  }
}
