import type { AnswerOf, ArgumentsOf, ToPage, ToPanel } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: unknown): void; setState(state: unknown): void };

/** The page's line to its panel. A page makes one. */
export class Host<Requests, Update> {
  private readonly api = acquireVsCodeApi();
  private readonly waiting = new Map<number, (answer: unknown) => void>();
  private readonly newestIds = new Map<keyof Requests, number>();
  private nextId = 0;
  /** Settles when every request so far has gone out. */
  private sent: Promise<unknown> = Promise.resolve();

  constructor(onUpdate: (update: Update) => void) {
    window.addEventListener("message", ({ data }: MessageEvent<ToPage<Update>>) => {
      if ("update" in data) onUpdate(data.update);
      else this.settle(data.id, data.answer);
    });
  }

  /** The arguments travel as JSON, which turns an undefined one into null: put optional ones in an object. */
  ask<Name extends keyof Requests>(
    name: Name,
    ...args: ArgumentsOf<Requests[Name]>
  ): Promise<AnswerOf<Requests[Name]>> {
    return this.askWhenKnown(name, Promise.resolve(args));
  }

  /** Keeps its place before all later requests while it waits for its arguments. Without any, it is withdrawn. */
  askWhenKnown<Name extends keyof Requests>(
    name: Name,
    known: Promise<ArgumentsOf<Requests[Name]> | undefined>,
  ): Promise<AnswerOf<Requests[Name]>> {
    const id = this.nextId++;
    this.newestIds.set(name, id);
    this.sent = this.sent.then(async () => {
      const args = await known;
      if (args) this.api.postMessage({ id, name, args } satisfies ToPanel<Requests>);
      else this.settle(id, undefined);
    });
    return new Promise((resolve) => this.waiting.set(id, resolve as (answer: unknown) => void));
  }

  /** Like `ask`, but `use` gets the answer only if no other request of this name has been made since. */
  async askNewest<Name extends keyof Requests>(
    name: Name,
    args: ArgumentsOf<Requests[Name]>,
    use: (answer: AnswerOf<Requests[Name]>) => void,
  ): Promise<void> {
    const id = this.nextId;
    const answer = await this.ask(name, ...args);
    if (this.newestIds.get(name) === id) use(answer);
  }

  /** Kept for the panel across a reload of the window. */
  remember(state: unknown): void {
    this.api.setState(state);
  }

  private settle(id: number, answer: unknown): void {
    this.waiting.get(id)?.(answer);
    this.waiting.delete(id);
  }
}
