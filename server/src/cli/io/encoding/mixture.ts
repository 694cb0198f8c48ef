import { isAscii, isUtf8 } from "node:buffer";
import { listOf, printable } from "../../../text/wording";
import type { Codec } from "./codec";
import { codePages } from "./names";

const MOST_NAMED = 3;
/** One encoding has many names, so it is known by the letters that it makes of these bytes. */
const LETTERS = Buffer.from(Array.from({ length: 64 }, (_, index) => 0xc0 + index));

/** Notices when text above ASCII goes into one output in two encodings. */
export class Mixture {
  private hasUtf8 = false;
  /** The inputs that gave bytes in another encoding, by their paths. */
  private readonly others = new Map<string, Codec>();

  /** Takes a whole entry, since a few bytes of a code page may pass for UTF-8. */
  add(bytes: Buffer, source?: { path: string; codec: Codec }): void {
    if (isAscii(bytes)) return;
    if (isUtf8(bytes)) this.hasUtf8 = true;
    else if (source) this.others.set(source.path, source.codec);
  }

  /** Empty unless they are mixed. Ask at the end, when each file's encoding is known best. */
  get warning(): string {
    const pages = [...this.others.values()].flatMap(({ pageName }) => pageName ?? []);
    const alphabets = new Set(pages.map((name) => codePages().decode(LETTERS, name)));
    if (this.others.size === 0 || (!this.hasUtf8 && alphabets.size < 2)) return "";
    const paths = [...this.others.keys()].map((path) => (path === "-" ? "standard input" : printable(path)));
    const rest = paths.splice(MOST_NAMED).length;
    const files = listOf(rest > 0 ? [...paths, `${rest} more`] : paths);
    return `The output mixes encodings, so an editor will show some letters wrongly. Convert ${files} to UTF-8, and run this again.\n`;
  }
}
