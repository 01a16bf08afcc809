import { setImmediate } from "node:timers/promises";

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Makes a function that passes the items which arrive together under one key to a single call of `run`, which gives a
 * result for each. A key has one call on its way at a time, and never waits for another key.
 */
export function batched<Item, Result>(
  run: (items: [Item, ...Item[]]) => Promise<Result[]>,
): (key: string, item: Item) => Promise<Result> {
  const queues = new Map<string, Waiting<Item, Result>[]>();

  async function drain(key: string, queue: Waiting<Item, Result>[]): Promise<void> {
    while (queue.length > 0) {
      // Yielding lets in the requests that have already arrived.
      await setImmediate();
      const batch = queue.splice(0);
      try {
        const results = await run(batch.map(({ item }) => item) as [Item, ...Item[]]);
        batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    queues.delete(key);
  }

  return (key, item) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(key) ?? [];
      queue.push({ item, resolve, reject });
      if (queues.has(key)) return;
      queues.set(key, queue);
      void drain(key, queue);
    });
}
