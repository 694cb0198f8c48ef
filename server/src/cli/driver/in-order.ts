/** Starts the work on each item as it comes, and gives the results in the items' order. At most `capacity` are under way. */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item> | Item[],
  work: (item: Item) => Promise<Result>,
  capacity: () => number,
): AsyncGenerator<[Item, Result]> {
  const underWay: { item: Item; result: Promise<Result>; isOver: boolean }[] = [];
  async function finishOldest(): Promise<[Item, Result]> {
    // Work that fails stays first in line, so that nothing after it is given.
    const result = await underWay[0].result;
    return [underWay.splice(0, 1)[0].item, result];
  }
  try {
    for await (const item of items) {
      const task = { item, result: work(item), isOver: false };
      const end = (): boolean => (task.isOver = true);
      task.result.then(end, end);
      underWay.push(task);
      while (underWay.length > capacity() || underWay[0]?.isOver) yield await finishOldest();
    }
    while (underWay.length > 0) yield await finishOldest();
  } catch (error) {
    // What was read before the failure is given, as it would have been on one thread.
    while (underWay.length > 0) yield await finishOldest();
    throw error;
  } finally {
    await Promise.allSettled(underWay.map(({ result }) => result));
  }
}
