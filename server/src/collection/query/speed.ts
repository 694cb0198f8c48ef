import type { Speed } from "./query";

const MINUTE = 60;
/** The first period: 300+2, 40/7200, or an engine's 0.1/move. */
const PERIOD = /^(?:(\d+)\/)?(\d+(?:\.\d+)?)(s?\/move)?(?:[+d](\d+(?:\.\d+)?))?(?::|$)/;

/** Classical is FIDE's hour for 60 moves. The faster ones go by 40 moves, as on the playing sites. */
export function speedOf(timeControl: string): Speed | undefined {
  const [, moves, base, perMove, increment = 0] = PERIOD.exec(timeControl.replace(/\s/g, "")) ?? [];
  if (base === undefined) return undefined;
  const period = perMove ? 1 : Number(moves ?? Infinity);
  const timeFor = (count: number): number =>
    Number(base) * Math.max(1, count / period) + count * Number(increment);
  if (!(timeFor(40) > 0)) return undefined;
  if (timeFor(60) >= 60 * MINUTE) return "classical";
  return timeFor(40) >= 10 * MINUTE ? "rapid" : timeFor(40) >= 3 * MINUTE ? "blitz" : "bullet";
}
