// The text of a stream that a program gives to the library.
import type { StreamDecoder } from "../encoding/stream-decoder";
import type { GameSource, WebStream } from "../export/plain-stream";

/** A larger chunk is taken in pieces, so that its games are never all in memory. */
const PIECE_SIZE = 64 * 1024;

/** Not every browser can iterate a stream. */
async function* chunksOf(stream: WebStream): AsyncGenerator<unknown> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().finally(() => reader.releaseLock());
  }
}

/** With its tables it is as large as the rest of the library, so it is a file of its own that only bytes need. */
async function decoderOf(encoding: string | undefined): Promise<StreamDecoder> {
  // eslint-disable-next-line no-restricted-syntax -- Only the library comes here, never the server.
  return new (await import("../encoding/stream-decoder")).StreamDecoder(encoding);
}

async function* decoded(source: GameSource, encoding: string | undefined): AsyncGenerator<string> {
  let decoder: StreamDecoder | undefined;
  let hasText = false;
  for await (const chunk of "getReader" in source ? chunksOf(source) : source) {
    if (typeof chunk === "string" && !decoder) {
      const start = !hasText && chunk.startsWith("\ufeff") ? 1 : 0;
      hasText ||= chunk !== "";
      for (let at = start; at < chunk.length; at += PIECE_SIZE) yield chunk.slice(at, at + PIECE_SIZE);
    } else if (ArrayBuffer.isView(chunk) && !hasText) {
      decoder ??= await decoderOf(encoding);
      const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
      for (let at = 0; at < bytes.length; at += PIECE_SIZE)
        yield* decoder.decode(bytes.subarray(at, at + PIECE_SIZE));
    } else throw new TypeError("A stream's chunks must all be strings, or all be Uint8Arrays.");
  }
  if (decoder) yield* decoder.decode(new Uint8Array(), true);
}

/** Without a byte order mark. Stopping early ends the source. */
export function textOfStream(source: GameSource, encoding: string | undefined): AsyncIterable<string> {
  const isStream =
    typeof source === "object" &&
    source !== null &&
    !ArrayBuffer.isView(source) &&
    ["getReader", Symbol.asyncIterator, Symbol.iterator].some((key) => key in source);
  if (!isStream) throw new TypeError("The source must be a stream, or a list of strings or of Uint8Arrays.");
  return decoded(source, encoding);
}
