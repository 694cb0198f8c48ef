import { type Configuration, resolveSettings } from "../../config/configuration";
import { formatIfSound } from "../../format/format-game";

export interface FormatRunOptions {
  lineEnd: string;
  /** Otherwise it is enough to know whether a game would change. */
  needsTexts: boolean;
}

export interface FormatResult {
  /** The games after formatting, if any changed. Empty if they are not needed. */
  changed?: string[];
  /** The games with a syntax error, which stay as they are. */
  brokenCount: number;
}

export function formatRun(
  texts: string[],
  configuration: Configuration,
  { lineEnd, needsTexts }: FormatRunOptions,
): FormatResult {
  const settings = resolveSettings(configuration);
  const formatted = texts.map((text) => formatIfSound(text, settings, lineEnd));
  const brokenCount = formatted.filter((text) => text === undefined).length;
  const changed = formatted.map((text, index) => text ?? texts[index]);
  if (changed.every((text, index) => text === texts[index])) return { brokenCount };
  return { changed: needsTexts ? changed : [], brokenCount };
}
