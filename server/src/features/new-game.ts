import { ROSTER } from "../pgn/known-tags";

/** In the user's own time zone. */
export function dateOf(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

/** The seven tags of a game that starts today. `fill` may dress up each value. */
export function newRoster(
  now: Date,
  fill: (value: string, index: number) => string = (value) => value,
): string {
  const values: Partial<Record<string, string>> = { Date: dateOf(now), Result: "*" };
  return ROSTER.map((name, index) => `[${name} "${fill(values[name] ?? "?", index)}"]\n`).join("");
}
