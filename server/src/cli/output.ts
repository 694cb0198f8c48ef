import { once } from "node:events";

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(
  data: string | Buffer,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  if (data.length > 0 && !stream.write(data)) await once(stream, "drain");
}
