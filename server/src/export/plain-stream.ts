// What the library reads games from. These types need neither Node's nor a browser's.

/** As much of a `ReadableStream` as is used. */
export interface WebStream {
  getReader(): {
    read(): Promise<{ done: boolean; value?: string | Uint8Array }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
}

/** Text or bytes, cut anywhere. */
export type GameSource = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array> | WebStream;
