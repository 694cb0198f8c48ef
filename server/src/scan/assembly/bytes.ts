// The characters that the scan looks for.
export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const EXCLAMATION = 0x21;
export const QUOTE = 0x22;
export const HASH = 0x23;
export const DOLLAR = 0x24;
export const PERCENT = 0x25;
export const OPEN = 0x28;
export const CLOSE = 0x29;
export const STAR = 0x2a;
export const PLUS = 0x2b;
export const HYPHEN = 0x2d;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const SEMICOLON = 0x3b;
export const EQUALS = 0x3d;
export const GREATER = 0x3e;
export const QUESTION = 0x3f;
export const BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSING_BRACKET = 0x5d;
export const UNDERSCORE = 0x5f;
export const LETTER_A = 0x61;
export const LETTER_G = 0x67;
export const LETTER_I = 0x69;
export const LETTER_X = 0x78;
export const BRACE = 0x7b;
export const CLOSING_BRACE = 0x7d;

/** The golden ratio, whose product with a number spreads it over the high bits. */
export const HASH_FACTOR: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export function byteAt(at: usize): i32 {
  return load<u8>(at);
}

export function isDigit(code: i32): bool {
  return u32(code - ZERO) < 10;
}

export function isLetter(code: i32): bool {
  return u32((code | 0x20) - LETTER_A) < 26;
}

export function isLineEnd(code: i32): bool {
  return code === LF || code === CR;
}

export function isBlank(code: i32): bool {
  return code === SPACE || code === TAB || isLineEnd(code);
}

/** Up to seven bytes as one number. */
export function bytesAt(at: usize, count: i32): u64 {
  return load<u64>(at) & ~(u64(-1) << u64(8 * count));
}

/** A short ASCII text as `bytesAt` would give it. */
export function bytesOf(text: string): u64 {
  let bytes: u64 = 0;
  for (let at = text.length - 1; at >= 0; at--) bytes = (bytes << 8) | u64(text.charCodeAt(at));
  return bytes;
}

/** Which of 16 bytes are this one. */
export function matching(bytes: v128, code: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(i8(code)));
}

export function inRange(bytes: v128, first: i32, count: i32): v128 {
  return i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(i8(first))), i8x16.splat(i8(count)));
}
