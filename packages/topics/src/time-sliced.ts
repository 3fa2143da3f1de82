import { setImmediate } from 'node:timers/promises';

const TURN_MS = 15;

/** Iterates over `items`, letting the event loop run first and then whenever a turn is used up. */
export async function* timeSliced<T>(items: Iterable<T>): AsyncGenerator<T> {
  let turnEnds = 0;
  for (const item of items) {
    if (performance.now() >= turnEnds) {
      await setImmediate();
      turnEnds = performance.now() + TURN_MS;
    }
    yield item;
  }
}
