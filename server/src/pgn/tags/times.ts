const TIME =
  /^([\d?]{1,2})[:.]([\d?]{2})(?:[:.]([\d?]{2})(\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*([A-Z]{1,5}(?:[+-][\d:]+)?|[+-][\d:]+)?$/i;

/** A time of day as HH:MM:SS, and whether that spelling keeps all that the value says. */
export function readTime(value: string): { standard: string; isWhole: boolean } | undefined {
  const [, hour, minutes, seconds = "??", fraction, half, zone] = TIME.exec(value) ?? [];
  if (hour === undefined || Number(hour) > (half ? 12 : 24) || Number(minutes) > 59 || Number(seconds) > 60)
    return undefined;
  const hours = hour.includes("?")
    ? "??"
    : String(half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour);
  return { standard: `${hours.padStart(2, "0")}:${minutes}:${seconds}`, isWhole: !fraction && !zone };
}

const SECONDS = String.raw`\d+(?:\.\d+)?`;
/** Engine matches write a fixed time for each move as 0.1/move. */
const PERIOD = String.raw`${SECONDS}s?/move|(?:\d+/)?${SECONDS}(?:[+d]${SECONDS})?|\*${SECONDS}|[?-]`;
export const TIME_CONTROL = new RegExp(`^(?:(?:${PERIOD})(?::(?:${PERIOD}))*|inf(?:inite)?)$`);
