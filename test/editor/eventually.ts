import { setTimeout } from "node:timers/promises";

/** Generous, since only a failing test waits this long. */
export const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** Repeats `attempt` until it stops throwing, and reports its last failure if it never does. */
export async function eventually<T>(attempt: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(POLL_MS);
    }
  }
}
