// What the web build has in place of node:buffer.
export { Buffer } from "buffer";

const strictDecoder = new TextDecoder("utf-8", { fatal: true });

export const isAscii = (bytes: Uint8Array): boolean => bytes.every((byte) => byte < 0x80);

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictDecoder.decode(bytes);
    return true;
  } catch {
    return false;
  }
}
