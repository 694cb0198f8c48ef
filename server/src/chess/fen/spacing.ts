/** Longer than any FEN, even with each sign escaped. */
const LONGEST = 600;

const RUN_TOGETHER = /^(\S+?)\s*([wb])\s*(-|[KQkq]{1,4})\s*(-|[a-h][36])(?:\s*(\d+)\s+(\d+))?$/;

/** A FEN with the spaces that it was meant to have. */
export interface Respacing {
  text: string;
  cause: "web address" | "lost space";
  /** Whether the spaces can be nowhere else. */
  isClear: boolean;
}

/** Web addresses write a space as _, %20 or +, and may escape other signs too. */
export function unescapeFen(text: string): string {
  const spaced = /[\s_]|%20/.test(text) ? text.replaceAll("_", " ") : text.replaceAll("+", " ");
  return spaced.replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Undefined if no space is missing. The caller must see whether the result is a FEN. */
export function respace(written: string): Respacing | undefined {
  if (written.length > LONGEST) return undefined;
  const text = written.trim();
  const unescaped = unescapeFen(text);
  if (unescaped !== text) return { text: unescaped, cause: "web address", isClear: true };
  const fields = RUN_TOGETHER.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (fields.length <= text.split(/\s+/).length) return undefined;
  const spaced = fields.join(" ");
  // Some programs write -1 for no en passant square, and then a counter is missing instead.
  return { text: spaced, cause: "lost space", isClear: !/ - 1 \d+$/.test(spaced) };
}
