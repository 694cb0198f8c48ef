/** Adds a number to a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A quicker `mix` for a long series. Mix the result before adding it to another hash. */
export function append(hash: number, code: number): number {
  return (Math.imul(hash, 0x9e3779b1) + code) | 0;
}

/** Never 0, which stands for "not known". */
export function hashOf(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash || 1;
}

/** Of 53 bits, so that it tells apart millions of texts. Their layout does not count. */
export function fingerprintOf(text: string): number {
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 0x20) continue;
    high = mix(high, code);
    low = append(low, high);
  }
  return (high >>> 0) * 2 ** 21 + (mix(low, 0) >>> 11);
}
