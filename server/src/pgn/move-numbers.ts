import type { Token } from "./syntax";

export function numberOf(text: string, token: Token): number {
  let value = 0;
  for (let at = token.start; at < token.end && text.charCodeAt(at) >= 48; at++)
    value = 10 * value + text.charCodeAt(at) - 48;
  return value;
}

/** Whether a number's dots say that Black moves. */
export const isBlacksNumber = (text: string, token: Token): boolean =>
  /^\d+\s?(?:\.\s?\.|…|\.\s?…)/.test(text.slice(token.start, token.end + 3));

/** The ply that a number claims, counted as `Position.ply` is: White's first move is 2. */
export const claimedPly = (text: string, token: Token): number =>
  2 * numberOf(text, token) + (isBlacksNumber(text, token) ? 1 : 0);
