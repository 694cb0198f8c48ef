// Work may run ahead, on other threads and in later files, while what comes of it is taken in order.

const settled = (work: Promise<unknown>): Promise<unknown> => work.catch(() => undefined);

/** The steps of all files that are not over yet, oldest first. Holding their number down bounds the memory. */
export class Backlog {
  private readonly steps: Promise<unknown>[] = [];

  /** Waits until at most `capacity` steps are left. */
  async add(step: Promise<unknown>, capacity: number): Promise<void> {
    this.steps.push(settled(step));
    while (this.steps.length > capacity) await this.steps.shift();
  }
}

/** One file's steps. Each waits for the one before it, and none follows one that fails. */
export class Steps {
  hasFailed = false;

  /** `last` is at first the end of the earlier files. */
  constructor(
    private last: Promise<void>,
    private readonly backlog: Backlog,
  ) {}

  /** Has `take` wait for its turn and for the `work`, and itself waits only while more than `capacity` steps are left. */
  add<Result>(
    work: Promise<Result>,
    take: (result: Result) => void | Promise<void>,
    capacity: number,
  ): Promise<void> {
    const before = this.last;
    this.last = settled(work)
      .then(() => before)
      .then(() => work)
      .then(take);
    this.last.catch(() => (this.hasFailed = true));
    return this.backlog.add(this.last, capacity);
  }

  /** Waits for the steps so far, and throws the first failure among them. */
  finish(): Promise<void> {
    return this.last;
  }
}
