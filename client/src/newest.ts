import { type CancellationToken, CancellationTokenSource } from "vscode-languageserver-protocol";

export type Work<T> = (token: CancellationToken) => PromiseLike<T>;

async function unlessCancelled<T>(work: Work<T>, token: CancellationToken): Promise<T | undefined> {
  try {
    const answer = await work(token);
    return token.isCancellationRequested ? undefined : answer;
  } catch (error) {
    if (token.isCancellationRequested) return undefined;
    throw error;
  }
}

/** Questions of one kind, of which only the newest needs an answer. The others get undefined. */
export class Newest {
  private asked = 0;
  private last: { subject?: string; source: CancellationTokenSource; ended: Promise<unknown> } | undefined;

  /**
   * Cancels the work under way, unless it has the same `subject`. Then it ends first, since a long search that is
   * asked for again and again would otherwise never end.
   */
  async run<T>(work: Work<T>, subject?: string): Promise<T | undefined> {
    const turn = ++this.asked;
    if (subject !== undefined && this.last?.subject === subject) await this.last.ended;
    if (turn !== this.asked) return undefined;
    this.last?.source.cancel();
    const source = new CancellationTokenSource();
    const answer = unlessCancelled(work, source.token);
    this.last = { subject, source, ended: answer.catch(() => undefined) };
    return answer;
  }

  cancel(): void {
    this.asked++;
    this.last?.source.cancel();
    this.last = undefined;
  }
}
