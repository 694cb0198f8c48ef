// Closed files are read on a thread of their own, so that typing never waits for them.
import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { MessageChannel, type MessagePort, type Worker } from "node:worker_threads";
import type { ClosedFileReader, EntryJob, LastStep, PagesJob, PageStep, PlacesJob, PlacesStep } from "../ide";
import { attempt } from "./cache-folder";
import { bufferOf } from "./page-builders";

/** After this long without a job, the thread ends and gives its memory back. */
const IDLE_MS = 30_000;
/** After so many threads have died, the server's own thread does their work. */
const MOST_DEATHS = 3;

type Request =
  { kind: "pages"; job: PagesJob } | { kind: "places"; job: PlacesJob } | { kind: "entry"; job: EntryJob };

/** Each job has a channel of its own. Closing it cancels the job. */
type Reply<Step> = { step: Step } | { isDone: true } | { failure: string };

const stepsOf = <Step>(reader: ClosedFileReader, { kind, job }: Request): AsyncIterable<Step> =>
  reader[kind](job as never) as AsyncIterable<Step>;

export class ReadingThread implements ClosedFileReader {
  private worker: Worker | undefined;
  private readonly ports = new Set<MessagePort>();
  private deathCount = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly startThread: () => Worker,
    private readonly lastResort: ClosedFileReader,
  ) {}

  pages(job: PagesJob): AsyncIterable<PageStep | LastStep> {
    // By the time that a thread dies, the caller may have replaced the pages that it knew.
    return this.run({ kind: "pages", job }, { kind: "pages", job: { ...job, known: [] } });
  }

  places(job: PlacesJob): AsyncIterable<PlacesStep> {
    return this.run({ kind: "places", job });
  }

  entry(job: EntryJob): AsyncIterable<string> {
    return this.run({ kind: "entry", job });
  }

  private run<Step>(request: Request, again = request): AsyncIterable<Step> {
    const worker = this.deathCount < MOST_DEATHS && (this.worker ?? this.start());
    if (!worker) return stepsOf(this.lastResort, request);
    clearTimeout(this.idleTimer);
    const { port1: port, port2 } = new MessageChannel();
    this.ports.add(port);
    worker.postMessage([request, port2], [port2]);
    const replies = on(port, "message", { close: ["close"] }) as AsyncIterable<[Reply<Step>]>;
    return this.follow(worker, port, replies, again);
  }

  private async *follow<Step>(
    worker: Worker,
    port: MessagePort,
    replies: AsyncIterable<[Reply<Step>]>,
    again: Request,
  ): AsyncIterable<Step> {
    try {
      for await (const [reply] of replies) {
        if ("failure" in reply) throw new Error(reply.failure);
        if ("isDone" in reply) return;
        yield reply.step;
      }
    } finally {
      port.close();
      this.ports.delete(port);
      clearTimeout(this.idleTimer);
      if (this.ports.size === 0) this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
    this.bury(worker);
    yield* this.run(again);
  }

  private start(): Worker | undefined {
    const worker = attempt(this.startThread);
    worker?.on("error", () => undefined).on("exit", () => this.bury(worker));
    worker?.unref();
    return (this.worker = worker);
  }

  private bury(worker: Worker): void {
    if (this.worker !== worker) return;
    this.deathCount++;
    this.stop();
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const port of this.ports) port.close();
  }
}

async function serveJob(reader: ClosedFileReader, request: Request, port: MessagePort): Promise<void> {
  let isCancelled = false;
  // A port hears that it is closed only while it listens for messages.
  port.on("message", () => undefined).on("close", () => (isCancelled = true));
  try {
    for await (const step of stepsOf<{ page?: Uint8Array }>(reader, request)) {
      port.postMessage({ step }, step.page ? [bufferOf(step.page)] : []);
      // Other jobs get their turns.
      await setImmediate();
      if (isCancelled) return;
    }
    port.postMessage({ isDone: true });
  } catch (error) {
    port.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
}

/** What the reading thread does. */
export function serveAsReader(parent: MessagePort, reader: ClosedFileReader): void {
  parent.on("message", ([request, port]: [Request, MessagePort]) => void serveJob(reader, request, port));
}
