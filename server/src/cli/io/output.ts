import { once } from "node:events";
import { createColors } from "picocolors";

export type Colors = ReturnType<typeof createColors>;

export function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return createColors(
    !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb"),
  );
}

/** A reader such as `head` may close the pipe once it has seen enough. */
export const isClosedPipe = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "EPIPE";

let hasLostReader = false;
let mustFinish = false;

/** For work that changes files: it goes on in silence if the reader leaves. */
export function finishEvenIfUnread(): void {
  mustFinish = true;
}

/** Ends the run quietly, with the exit status so far, unless it must finish. */
export function loseReader(): void {
  hasLostReader = true;
  if (!mustFinish) process.exit();
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(
  data: string | Buffer,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  if (data.length === 0 || (hasLostReader && stream === process.stdout) || stream.write(data)) return;
  await once(stream, "drain").catch((error: unknown) => {
    if (!isClosedPipe(error)) throw error;
  });
}
