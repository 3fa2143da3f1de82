import { type Clock, describeError, type Logger, type MailSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { suppress } from '@offprint/subscribers';
import type { Delivery } from '../deliveries.ts';
import { awaitSlot, forgetRefusals, pauseForRefusal } from '../relay-state.ts';
import type { Channel, Message, Outcome, Transport } from '../transport/transport.ts';
import {
  CLAIM_TIME,
  type Claimed,
  claimDeliveries,
  renewClaims,
  settleStragglers,
} from './claims.ts';
import { endingOf, recordPatiently } from './endings.ts';
import { groupCommits } from './group-commit.ts';
import { beginSending, type Claim, type Ending } from './transitions.ts';

export type Compose = (delivery: Delivery) => Promise<Message>;

export interface Sender {
  db: Database;
  clock: Clock;
  log: Logger;
  transport: Transport;
  settings: Pick<MailSettings, 'connections' | 'limits'>;
  /** Loads what a batch of mails needs, and returns the function that renders each. */
  prepare(deliveries: Delivery[]): Promise<Compose>;
}

interface Job {
  delivery: Claimed;
  compose: Compose;
}

/** The state of one call of `sendDue`, shared by its connections. */
interface Run extends Sender {
  signal: AbortSignal | undefined;
  ready: Job[];
  held: Map<number, Claim>;
  refilling: Promise<void> | undefined;
  /** Nothing is due, or the relay has refused. */
  isOver: boolean;
  submitted: number;
  begin(claim: Claim): Promise<Set<number>>;
  end(ending: Ending): Promise<void>;
}

/** Few enough that an urgent mail waits for only so many per connection. */
const MAILS_PER_CONNECTION = 6;

async function refill(run: Run): Promise<void> {
  const { connections, limits } = run.settings;
  const paced = Math.ceil(2 * (limits.perSecond ?? Number.POSITIVE_INFINITY));
  const count = Math.min(MAILS_PER_CONNECTION * connections, paced);
  const claimed = await claimDeliveries(run.db, count, limits.perDay, run.clock.now());
  for (const delivery of claimed) run.held.set(delivery.id, delivery);
  if (claimed.length === 0) run.isOver = true;
  else {
    const compose = await run.prepare(claimed);
    run.ready.push(...claimed.map((delivery) => ({ delivery, compose })));
  }
}

async function nextJob(run: Run): Promise<Job | undefined> {
  while (!run.isOver && !run.signal?.aborted) {
    const job = run.ready.shift();
    if (job) return job;
    run.refilling ??= refill(run).finally(() => {
      run.refilling = undefined;
    });
    await run.refilling;
  }
  return undefined;
}

async function submit(run: Run, channel: Channel, { delivery, compose }: Job): Promise<Outcome> {
  if (!delivery.mayBeSent) return { kind: 'withheld' };
  let message: Message;
  try {
    message = await compose(delivery);
  } catch (error) {
    run.log.error({ err: error }, `Cannot render delivery ${delivery.id}: ${describeError(error)}`);
    return { kind: 'deferred', reply: `Could not be rendered: ${describeError(error)}` };
  }
  const { perSecond } = run.settings.limits;
  return channel.submit(message, async () => {
    if (perSecond) await awaitSlot(run.db, run.clock, perSecond);
    return (await run.begin(delivery)).has(delivery.id);
  });
}

async function settle(run: Run, delivery: Delivery, outcome: Outcome): Promise<void> {
  const { db, clock, log } = run;
  if (outcome.kind === 'refused') run.isOver = true;
  // From here the claim is not ours to give back, whatever happens to the write.
  await run
    .end(endingOf(outcome, delivery, clock.now()))
    .finally(() => run.held.delete(delivery.id));
  if (outcome.kind === 'submitted' && run.submitted++ === 0) await forgetRefusals(db, clock.now());
  if (outcome.kind === 'unknown')
    log.warn(`The relay may or may not have taken delivery ${delivery.id}`);
  if (outcome.kind === 'rejected' && outcome.isBadAddress) {
    const { recipient: email } = delivery;
    await suppress(db, {
      email,
      reason: 'bounce',
      evidence: outcome.reply,
      createdAt: clock.now(),
    });
  }
  if (outcome.kind === 'refused') {
    const until = await pauseForRefusal(db, outcome, clock.now());
    const words = outcome.reply.replace(/[^\s<>]+@[^\s<>]+/g, '[address]');
    if (until) log.warn(`Sending is paused until ${until.toISOString()}: ${words}`);
  }
}

async function runConnection(run: Run): Promise<void> {
  const channel = run.transport.open();
  try {
    for (let job = await nextJob(run); job; job = await nextJob(run))
      await settle(run, job.delivery, await submit(run, channel, job));
  } catch (error) {
    run.isOver = true;
    throw error;
  } finally {
    channel.close();
  }
}

/**
 * Submits due mail until none is left, the relay refuses, or `signal` fires. Any number of processes
 * may run it at once. Returns how many mails this one submitted.
 */
export async function sendDue(sender: Sender, signal?: AbortSignal): Promise<number> {
  const { db, clock } = sender;
  await settleStragglers(db, clock.now());
  const run: Run = {
    ...{ ...sender, signal, ready: [], held: new Map() },
    ...{ refilling: undefined, isOver: false, submitted: 0 },
    begin: groupCommits((claims: Claim[]) => beginSending(db, claims, clock.now())),
    end: groupCommits((endings: Ending[]) => recordPatiently(sender, endings, signal)),
  };
  const renewal = setInterval(() => {
    // A missed renewal costs at worst an `unknown` that this mailer then corrects.
    renewClaims(db, [...run.held.keys()], clock.now()).catch(() => undefined);
  }, CLAIM_TIME / 5);
  const connections = Array.from({ length: sender.settings.connections }, () => runConnection(run));
  const results = await Promise.allSettled(connections);
  clearInterval(renewal);

  const untried = [...run.held.values()].map(
    ({ id, attempts }): Ending => ({ id, attempts, state: 'queued' }),
  );
  if (untried.length > 0) await recordPatiently(sender, untried, signal);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  return run.submitted;
}
