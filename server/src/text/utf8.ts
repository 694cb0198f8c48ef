/** A byte order mark is kept, since offsets count it. */
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

export const decode = (bytes: Uint8Array, start = 0, end = bytes.length): string =>
  DECODER.decode(bytes.subarray(start, end));
