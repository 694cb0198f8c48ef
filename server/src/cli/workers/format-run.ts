import { type Configuration, resolveSettings } from "../../config/configuration";
import { formatIfSound } from "../../format/format-game";

export interface FormatRunOptions {
  lineEnd: string;
  /** Otherwise it is enough to know whether a game would change. */
  needsTexts: boolean;
}

export interface FormatResult {
  isChanged: boolean;
  /** The games after formatting, if any changed and they are needed. */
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
  const isChanged = changed.some((text, index) => text !== texts[index]);
  return { isChanged, changed: isChanged && needsTexts ? changed : undefined, brokenCount };
}
