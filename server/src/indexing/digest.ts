import { createHash } from "node:crypto";

export const DIGEST_LENGTH = 40;

/** SHA-1 is the fastest of Node's hashes on any processor, and this guards against accidents only. */
export function digestOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha1");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}
