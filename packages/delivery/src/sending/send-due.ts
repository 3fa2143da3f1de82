import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { describeError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type { Logger } from 'pino';
import { recordRefusedAddress } from '../apply-reports.ts';
import { replaceAddresses } from '../bounces/addresses.ts';
import type { Delivery } from '../deliveries.ts';
import { pausableDomain } from '../domain-pauses.ts';
import { awaitSlot, forgetRefusals, pauseForRefusal } from '../relay-state.ts';
import type { Message, Outcome, Session, Transport } from '../transport/transport.ts';
import { settleStragglers } from './claims.ts';
import { endingOf, recordPatiently } from './endings.ts';
import { groupCommits } from './group-commit.ts';
import { type Job, openSupply, type Supplier, type Supply } from './supply.ts';
import { beginSending, type Claim, type Ending } from './transitions.ts';

export interface Sender extends Supplier {
  log: Logger;
  transport: Transport;
}

/** The state of one call of `sendDue`, shared by its connections. */
interface Run extends Sender {
  signal: AbortSignal | undefined;
  supply: Supply;
  /** Fires when the first connection ends, after which none takes another mail. */
  ending: AbortController;
  /** The connections that are not resting. */
  working: number;
  submitted: number;
  /** Paused during this run, when some of their mail had already been claimed. */
  pausedDomains: Set<string | undefined>;
  begin(claim: Delivery): Promise<Set<Claim>>;
  end(ending: Ending): Promise<void>;
}

/** For a connection that the relay turns away while it serves our others. */
const REST = 10 * SECOND;
/** A refusal is cleared from the record by the first mail that goes, and by one in so many after. */
const MAILS_PER_ALL_CLEAR = 100;

/** `recording` is that of the connection's last mail. No second one may be in doubt beside it. */
async function submit(
  run: Run,
  session: Session,
  { delivery, compose }: Job,
  recording: Promise<void>,
): Promise<Outcome> {
  if (!delivery.mayBeSent) return { kind: 'withheld' };
  let message: Message;
  try {
    message = await compose(delivery);
  } catch (error) {
    run.log.error({ err: error }, `Cannot render delivery ${delivery.id}: ${describeError(error)}`);
    return { kind: 'deferred', reply: `Could not be rendered: ${describeError(error)}` };
  }
  const { perSecond } = run.settings.limits;
  return session.submit(message, async () => {
    await recording;
    if (perSecond) await awaitSlot(run.db, run.clock, perSecond);
    return (await run.begin(delivery)).has(delivery);
  });
}

async function settle(run: Run, job: Job, outcome: Outcome): Promise<void> {
  const { db, clock, log, supply } = run;
  const { id } = job.delivery;
  if (outcome.kind === 'refused') supply.stop();
  await run.end(endingOf(outcome, job.delivery, clock.now())).finally(() => supply.finish(job));
  const now = clock.now();
  if (outcome.kind === 'submitted' && run.submitted++ % MAILS_PER_ALL_CLEAR === 0)
    await forgetRefusals(db, now);
  if (outcome.kind === 'unknown') log.warn(`The relay may or may not have taken delivery ${id}`);
  if (outcome.kind === 'rejected' && outcome.isBadAddress) {
    const paused = await recordRefusedAddress(db, job.delivery, outcome.reply, now);
    if (paused) run.pausedDomains.add(paused);
  }
  if (outcome.kind === 'refused') {
    const until = await pauseForRefusal(db, outcome, now);
    const words = replaceAddresses(oneLine(outcome.reply), '[address]');
    if (until) log.warn(`Sending is paused until ${until.toISOString()}: ${words}`);
  }
}

/** Relays limit connections, so only the last one to be turned away shows that the relay is down. */
function isSurplus(run: Run, outcome: Outcome): boolean {
  const isTurnedAway = outcome.kind === 'refused' && outcome.stage === 'opening';
  return isTurnedAway && !outcome.lasting && run.working > 1;
}

async function rest(run: Run, job: Job): Promise<void> {
  run.supply.putBack(job);
  run.working--;
  await setTimeout(REST, undefined, { signal: run.ending.signal }).catch(() => undefined);
  run.working++;
}

async function holdBack(run: Run, job: Job): Promise<void> {
  const { id, attempts } = job.delivery;
  await run.end({ id, attempts, state: 'queued' }).finally(() => run.supply.finish(job));
}

async function runConnection(run: Run): Promise<void> {
  const session = run.transport.open();
  let recording = Promise.resolve();
  try {
    for (let job = await run.supply.next(); job; job = await run.supply.next()) {
      if (run.signal?.aborted) break;
      if (run.pausedDomains.has(pausableDomain(job.delivery))) {
        await holdBack(run, job);
        continue;
      }
      const outcome = await submit(run, session, job, recording);
      await recording;
      recording = isSurplus(run, outcome) ? rest(run, job) : settle(run, job, outcome);
      // The next mail can go as far as its final dot while a success is being recorded.
      if (outcome.kind === 'submitted') recording.catch(() => undefined);
      else await recording;
    }
  } finally {
    run.supply.stop();
    run.ending.abort();
    session.close();
    await recording;
  }
}

/** A mail waits for its slot on an open connection, and a relay will not hold one for long. */
function connectionCount({ connections, limits }: Sender['settings']): number {
  return Math.min(connections, Math.ceil(10 * (limits.perSecond ?? connections)));
}

/**
 * Submits due mail until none is left, the relay refuses, or `signal` fires. Any number of processes
 * may run it at once. Returns how many mails this one submitted.
 */
export async function sendDue(sender: Sender, signal?: AbortSignal): Promise<number> {
  const { db, clock, settings } = sender;
  await settleStragglers(db, clock.now());
  const length = connectionCount(settings);
  const run: Run = {
    ...sender,
    signal,
    supply: openSupply(sender),
    ending: new AbortController(),
    working: length,
    submitted: 0,
    pausedDomains: new Set(),
    begin: groupCommits((claims: Delivery[]) =>
      beginSending(db, claims, clock.now(), settings.claimTime, sender.transport.isOutbox),
    ),
    end: groupCommits((endings: Ending[]) => recordPatiently(sender, endings, signal)),
  };
  setMaxListeners(length, run.ending.signal);
  const results = await Promise.allSettled(Array.from({ length }, () => runConnection(run)));

  const untried = (await run.supply.close()).map(
    (claim): Ending => ({ ...claim, state: 'queued' }),
  );
  if (untried.length > 0) await recordPatiently(sender, untried, signal);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  return run.submitted;
}
