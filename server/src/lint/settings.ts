import type { ReadingSettings } from "../analysis/settings";
import type { Level, Rule } from "./rule";

export const PRESETS = ["default", "strict"] as const;

export interface Settings extends ReadingSettings {
  preset?: (typeof PRESETS)[number];
  rules?: Readonly<Partial<Record<string, Level>>>;
  /** Leaves hints out, as the command does unless asked. */
  skipsHints?: boolean;
}

export function levelOf(rule: Rule, settings: Settings): Level {
  const level =
    settings.rules?.[rule.name] ??
    (rule.level === "off" && settings.preset === "strict" ? "warning" : rule.level);
  return level === "hint" && settings.skipsHints ? "off" : level;
}
