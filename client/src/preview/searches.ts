import { type CancellationToken, CancellationTokenSource } from "vscode-languageserver-protocol";

/** It must not fail. */
type Search = (token: CancellationToken) => Promise<void>;

/** One search at a time. A search of a large database takes longer than a step, or than the index's next report. */
export class Searches {
  private running: { place: string; source: CancellationTokenSource; next?: Search } | undefined;

  /** A search for another place is cancelled. One for the same place ends first, or none might ever end. */
  async start(place: string, search: Search): Promise<void> {
    if (this.running?.place === place) return void (this.running.next = search);
    this.cancel();
    const source = new CancellationTokenSource();
    this.running = { place, source };
    await search(source.token);
    if (source.token.isCancellationRequested) return;
    const { next } = this.running;
    this.running = undefined;
    if (next) await this.start(place, next);
  }

  cancel(): void {
    this.running?.source.cancel();
    this.running = undefined;
  }
}
