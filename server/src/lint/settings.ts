import type { GameSettings } from "../game/settings";
import type { Level, Rule } from "./rule";
import { impreciseMove } from "./rules/moves/imprecise-move";

export const PRESETS = ["default", "strict"] as const;

export const SIDES = ["white", "black"] as const;

export interface Settings extends GameSettings {
  /** The side that the unfinished games recommend moves for. */
  repertoire?: (typeof SIDES)[number];
  preset?: (typeof PRESETS)[number];
  rules?: Readonly<Partial<Record<string, Level>>>;
  /** Leaves hints out, as the command does unless asked. */
  skipsHints?: boolean;
}

/** The export format also needs exact SAN, which is otherwise a hint. */
const isExportRule = (rule: Rule): boolean => rule.level === "off" || rule === impreciseMove;

export function levelOf(rule: Rule, settings: Settings): Level {
  const level =
    settings.rules?.[rule.name] ??
    (settings.preset === "strict" && isExportRule(rule) ? "warning" : rule.level);
  return level === "hint" && settings.skipsHints ? "off" : level;
}
