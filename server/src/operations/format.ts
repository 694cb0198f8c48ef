import { formatIfSound } from "../format/format-game";
import type { Batch } from "./batch";

interface FormatOptions {
  /** Any other file stays as it is. */
  isPgn: boolean;
  /** Otherwise it is enough to know whether a game would change. */
  needsTexts: boolean;
}

interface Formatted {
  isChanged: boolean;
  /** The games with a syntax error, which stay as they are. */
  brokenCount: number;
}

export function formatGames(batch: Batch, { isPgn, needsTexts }: FormatOptions): Formatted {
  const result = { isChanged: false, brokenCount: 0 };
  for (const entry of isPgn ? batch : []) {
    const text = formatIfSound(entry.text, entry.settings, batch.source.lineEnd);
    if (text === undefined) result.brokenCount++;
    else result.isChanged ||= text !== entry.text;
    if (needsTexts) entry.changed = text;
  }
  return result;
}
