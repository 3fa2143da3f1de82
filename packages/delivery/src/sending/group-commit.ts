import { setImmediate } from 'node:timers/promises';

/**
 * Lets many connections share one statement and one flush of the log. Items that arrive while a write
 * is under way go together in the next, and each caller gets the result of the write that held its item.
 */
export function groupCommits<Item, Result>(
  write: (items: Item[]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let gathering: { items: Item[]; result: Promise<Result> } | undefined;
  return (item) => {
    if (!gathering) {
      const items: Item[] = [];
      const result = last
        .then(() => setImmediate())
        .then(() => {
          gathering = undefined;
          return write(items);
        });
      gathering = { items, result };
      last = result.catch(() => undefined);
    }
    gathering.items.push(item);
    return gathering.result;
  };
}
