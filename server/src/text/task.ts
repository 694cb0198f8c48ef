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
