/** Long work that pauses at each `yield`, where its caller may let other work in, or cancel it by not going on. */
export type Task<Result> = Generator<void, Result>;

/** Runs a task without its pauses. */
export function finished<Result>(task: Task<Result>): Result {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}

/** As `flatMap`, with a pause after each item. */
export function* flatMapTask<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => readonly Result[],
): Task<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    for (const result of map(item)) results.push(result);
    yield;
  }
  return results;
}

/** So many quick steps take about a millisecond. */
const STEPS = 4096;

function repeat(from: number, to: number, step: (index: number) => unknown): void {
  for (let index = from; index < to; index++) step(index);
}

/** Takes a quick step for each number from 0 up to `count`, with a pause now and then. */
export function* repeatTask(count: number, step: (index: number) => unknown): Task<void> {
  for (let from = 0; from < count; from += STEPS) yield repeat(from, Math.min(count, from + STEPS), step);
}

/** As `toSorted`, with pauses. */
export function* sortTask<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): Task<Item[]> {
  if (items.length <= STEPS) return items.toSorted(compare);
  const half = items.length >> 1;
  const left = yield* sortTask(items.slice(0, half), compare);
  yield;
  const right = yield* sortTask(items.slice(half), compare);
  const merged = left.concat(right);
  let [one, other] = [0, 0];
  const merge = (end: number): void => {
    while (one + other < end && one < left.length) {
      const at = one + other;
      merged[at] =
        other < right.length && compare(left[one], right[other]) > 0 ? right[other++] : left[one++];
    }
  };
  // What is left of the right half is in its place already.
  while (one < left.length) yield merge(one + other + STEPS);
  return merged;
}
