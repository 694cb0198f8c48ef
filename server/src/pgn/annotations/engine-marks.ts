// The `[%engine ...]` command, which lists what an engine wrote. Users store it, so docs/engine.md gives its format.
import type { Command } from "./commands";

const NAME = "engine";

/** Each part is kept as it is written. */
export interface EngineMark {
  /** The operand of the move's `[%eval]`. */
  score?: string;
  /** The move's glyph. */
  nag?: string;
  /** The percentages in the move's `Accuracy:` comment, such as "91,28". */
  accuracy?: string;
  /** The checksum of the variation that ends here. */
  line?: string;
  /** The next move had its "12..." already, though nothing called for it. */
  isNumbered?: boolean;
  /** The game was laid out by the formatter. */
  isFormatted?: boolean;
}

export const LISTED_PARTS = ["score", "nag", "accuracy", "line"] as const;
export type ListedPart = (typeof LISTED_PARTS)[number];

const OPERANDS = new RegExp(
  String.raw`^(?<score> (?:-?\d+\.\d\d|#-?\d+))?(?: nag=(?<nag>\d+))?(?: accuracy=(?<accuracy>\d+(?:,\d+)?))?` +
    String.raw`(?: line=(?<line>[\da-f]{8}))?(?<numbered> numbered)?(?<formatted> formatted)?$`,
);

/** Undefined for any other command, and for one of this name that another program wrote. */
export function readEngineMark({ name, operands }: Command): EngineMark | undefined {
  // Programs that wrap comments break a line at any space, and some after a comma.
  const words = operands.replace(/,\s+/g, ",").replace(/\s+/g, " ");
  const parts: Partial<Record<string, string>> | undefined =
    name === NAME ? OPERANDS.exec(` ${words}`)?.groups : undefined;
  if (!parts) return undefined;
  const { score, nag, accuracy, line, numbered, formatted } = parts;
  return {
    score: score?.trim(),
    nag,
    accuracy,
    line,
    isNumbered: Boolean(numbered),
    isFormatted: Boolean(formatted),
  };
}

/** Undefined if it would list nothing. */
export function writeEngineMark({
  score,
  isNumbered,
  isFormatted,
  ...named
}: EngineMark): string | undefined {
  const pairs = (["nag", "accuracy", "line"] as const).map((key) => named[key] && `${key}=${named[key]}`);
  const written = [score, ...pairs].filter(Boolean);
  const words = [...written, isNumbered && "numbered", isFormatted && "formatted"].filter(Boolean);
  return written.length > 0 ? `[%${NAME} ${words.join(" ")}]` : undefined;
}

/** FNV-1a of moves in English SAN, without the signs that a fix or another program may add or drop. */
export function checksumOf(sans: readonly string[]): string {
  let hash = 0x811c9dc5;
  for (const letter of sans.join(" ").replace(/[x+#=]/g, ""))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export const ACCURACY = /Accuracy:\s+(?:White|Black)\s+\d+%(?:,\s+Black\s+\d+%)?/g;

/** For a mark's `accuracy`. */
export const percentagesIn = (accuracy: string): string => accuracy.match(/\d+/g)?.join(",") ?? "";

export const mayHaveMark = (text: string): boolean => text.includes(`[%${NAME}`);

/** Spares most games a look at their comments. */
export const mayBeAnnotated = (text: string): boolean => mayHaveMark(text) || text.includes("Accuracy:");
