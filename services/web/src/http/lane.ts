export interface Lane {
  /** Waits for a turn. The function that it gives ends the turn, and may be called twice. */
  enter(client: string): Promise<() => void>;
  waitingClients(): number;
}

/** Lets `width` requests in at once. Clients take turns, so a greedy one mostly delays itself. */
export function createLane(width: number): Lane {
  /** In the order of their turns. */
  const waiting = new Map<string, (() => void)[]>();
  let free = width;

  function handOver(): void {
    const [first] = waiting;
    if (!first) {
      free++;
      return;
    }
    const [client, [start, ...later]] = first;
    waiting.delete(client);
    if (later.length > 0) waiting.set(client, later);
    start?.();
  }

  return {
    waitingClients: () => waiting.size,
    async enter(client): Promise<() => void> {
      if (free > 0) free--;
      else
        await new Promise<void>((start) =>
          waiting.set(client, [...(waiting.get(client) ?? []), start]),
        );
      let isInside = true;
      return () => {
        if (isInside) handOver();
        isInside = false;
      };
    },
  };
}

export async function inLane<T>(lane: Lane, client: string, work: () => Promise<T>): Promise<T> {
  const leave = await lane.enter(client);
  try {
    return await work();
  } finally {
    leave();
  }
}
