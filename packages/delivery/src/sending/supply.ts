import type { MailSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { type Clock, SECOND } from '@offprint/time';
import type { Delivery } from '../deliveries.ts';
import type { Message } from '../transport/transport.ts';
import { CLAIM_TIME, type Claimed, claimDeliveries, keepClaims } from './claims.ts';
import type { Claim } from './transitions.ts';

export type Compose = (delivery: Delivery) => Promise<Message>;

export interface Supplier {
  db: Database;
  clock: Clock;
  settings: Pick<MailSettings, 'connections' | 'limits' | 'claimTime'>;
  /** Loads what a batch of mails needs, and returns the function that renders each. */
  prepare(deliveries: Delivery[]): Promise<Compose>;
}

export interface Job {
  delivery: Claimed;
  compose: Compose;
}

/** Claimed mail, shared out among one mailer's connections. */
export interface Supply {
  /** Undefined once nothing is due or under way, or after `stop`. */
  next(): Promise<Job | undefined>;
  /** For another connection to take. */
  putBack(job: Job): void;
  /** From here the claim is not ours to renew or give back. */
  finish(job: Job): void;
  stop(): void;
  /** Returns the claims that were never tried. */
  close(): Promise<Claim[]>;
}

/** Few enough that an urgent mail waits for only so many per connection. */
const MAILS_PER_CONNECTION = 6;

function batchSize({ connections, limits }: Supplier['settings']): number {
  const twoSeconds = Math.ceil(2 * (limits.perSecond ?? Number.POSITIVE_INFINITY));
  return Math.min(MAILS_PER_CONNECTION * connections, twoSeconds);
}

export function openSupply({ db, clock, settings, prepare }: Supplier): Supply {
  const [ready, held, size] = [[] as Job[], new Map<number, Claim>(), batchSize(settings)];
  const { limits, claimTime = CLAIM_TIME } = settings;
  let refilling: Promise<void> | undefined;
  let wake: (() => void) | undefined;
  let [isOver, wasFull] = [false, false];
  const stopRenewing = keepClaims(db, clock, claimTime, () => [...held.keys()]);

  /** A failure is kept, for whichever connection next runs out of mail. */
  async function refill(): Promise<void> {
    const claimed = await claimDeliveries(db, size, limits.perDay, clock.now(), claimTime);
    for (const delivery of claimed) held.set(delivery.id, delivery);
    wasFull = claimed.length === size;
    if (claimed.length > 0) {
      const compose = await prepare(claimed);
      ready.push(...claimed.map((delivery) => ({ delivery, compose })));
      ready.sort((a, b) => a.delivery.priority - b.delivery.priority);
    } else if (held.size === 0) isOver = true;
    // A relay may take ten minutes over one mail. Meanwhile the other connections look for new ones.
    else if (ready.length === 0 && !isOver)
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, SECOND).unref();
      });
    refilling = undefined;
  }

  return {
    async next(): Promise<Job | undefined> {
      while (!isOver) {
        const job = ready.shift();
        // Ahead of need in a long send, so that the connections never wait for the database together.
        if (!job || (wasFull && ready.length < size / 3)) {
          refilling ??= refill();
          refilling.catch(() => undefined);
        }
        if (job) return job;
        await refilling;
      }
      return undefined;
    },
    putBack(job): void {
      ready.unshift(job);
      wake?.();
    },
    finish({ delivery }): void {
      // A claim that lapsed may have been taken again since, by this same mailer.
      if (held.get(delivery.id) === delivery) held.delete(delivery.id);
      if (held.size === 0) wake?.();
    },
    stop(): void {
      isOver = true;
      wake?.();
    },
    async close(): Promise<Claim[]> {
      await refilling?.catch(() => undefined);
      stopRenewing();
      return [...held.values()].map(({ id, attempts }) => ({ id, attempts }));
    },
  };
}
