import type { Today } from '@offprint/flows';
import { count } from '@offprint/wording';

/** A button: it posts to `action`, or leads to `href`. */
type Fix = { label: string } & ({ action: string } | { href: string });

/** What to know and do about one cause. */
export interface Remedy {
  /** The relay's own words, or the reason that was given for a pause. */
  words?: string;
  advice?: string;
  fix?: Fix;
}

/** One reason why digests have not gone out. `cause` completes "because …". */
export interface Cause extends Remedy {
  cause: string;
}

const RETRY_RELAY = { label: 'Try the relay now', action: '/admin/sending/retry' };
export const SEE_SOURCES: Fix = { label: 'See the sources', href: '/admin/sources' };

function deliveriesThat(state: string, label: string): Fix {
  return { label, href: `/admin/deliveries?state=${state}` };
}

function present(causes: (Cause | false | undefined)[]): Cause[] {
  return causes.flatMap((cause) => cause || []);
}

/** All that stops digests. Those that would make a later one's fix useless come first. */
export function obstaclesIn(today: Today): Cause[] {
  const { operatorPause, refusal, spentLimit, queues, progress } = today;
  const paused = today.pausedQueues.filter((name) => name === 'digest' || name === 'send');
  return present([
    Boolean(queues.problem) && {
      cause: 'the queues cannot be reached',
      words: queues.problem ?? undefined,
      advice: 'Check the server at REDIS_URL. Nothing is lost, and work goes on once it is back.',
    },
    !today.workers.some(({ service, alive }) => service === 'mailer' && alive) && {
      cause: 'no mailer is running',
      advice: 'Start one with "offprint start" or "offprint run mailer". It takes up what is due.',
    },
    operatorPause && {
      cause: 'sending is paused',
      words: operatorPause.reason,
      fix: { label: 'Resume sending', action: '/admin/sending/resume' },
    },
    paused.length > 0 && {
      cause: `the ${paused.join(' and ')} ${paused.length > 1 ? 'queues were' : 'queue was'} paused in Bull Board`,
      fix: { label: 'Resume the queues', action: '/admin/resume-queues' },
    },
    refusal && {
      cause: 'the relay is refusing mail or cannot be reached',
      words: refusal.reason,
      advice: 'Mail is kept and tried again. If SMTP_URL is wrong, correct it and restart.',
      fix: RETRY_RELAY,
    },
    ...today.pausedDomains
      .filter(({ held }) => held > 0)
      .map(({ domain, reason }) => ({
        cause: `mail to ${domain} is paused`,
        words: reason,
        fix: { label: 'See the pause', href: '/admin/deliveries' },
      })),
    spentLimit !== undefined &&
      progress.waiting > 0 && {
        cause: `the daily limit of ${count(spentLimit, 'mail')} has been reached`,
        advice: 'More go as the last 24 hours make room. To send more, raise SMTP_MAX_PER_DAY.',
        fix: deliveriesThat('queued', 'See what is waiting'),
      },
  ]);
}

/** What holds digests back for a while, and passes by itself. */
export function delaysIn(today: Today): Cause[] {
  const { waiting, deferred } = today.progress;
  return present([
    today.due > 0 &&
      waiting === deferred &&
      (today.isIngestOverdue || today.isCurating) && {
        cause: `the day's papers are still being ${today.isIngestOverdue ? 'fetched' : 'sorted'}`,
        advice: 'A digest waits up to 30 minutes for them, and then goes with what there is.',
        fix: SEE_SOURCES,
      },
    waiting > 0 &&
      waiting === deferred &&
      !today.refusal && {
        cause: `${count(deferred, 'was', 'were')} put off for a later try`,
        advice: 'Each queued delivery gives the reason.',
        fix: RETRY_RELAY,
      },
  ]);
}

/** Why some of today's digests ended, or will end, without reaching a relay. */
export function lossesIn({ progress, hasRelay, due }: Today): Cause[] {
  const { inOutbox, failed, givenUp, expired, unknown, waiting } = progress;
  const seeFailed = deliveriesThat('failed', 'See the failed');
  return present([
    !hasRelay &&
      inOutbox + waiting + due > 0 && {
        cause: 'no relay is set',
        advice: 'Digests stay in the outbox. Set SMTP_URL and restart to send real mail.',
        fix: { label: 'Open the outbox', href: '/admin/outbox' },
      },
    hasRelay &&
      inOutbox > 0 && {
        cause: `${inOutbox.toLocaleString('en')} only reached the outbox`,
        advice: "No relay was set then. Their papers come in each reader's next digest.",
        fix: { label: 'Send them now', action: '/admin/sending/outbox' },
      },
    failed > givenUp && {
      cause: `the relay rejected ${(failed - givenUp).toLocaleString('en')}`,
      fix: seeFailed,
    },
    givenUp > 0 && {
      cause: `an operator marked ${givenUp.toLocaleString('en')} as not sent`,
      fix: failed > givenUp ? undefined : seeFailed,
    },
    unknown > 0 && {
      cause: `${unknown.toLocaleString('en')} may or may not have gone`,
      fix: deliveriesThat('unknown', 'Decide the unknown'),
    },
    expired > 0 && {
      cause: `${count(expired, 'was', 'were')} not sent in time`,
      fix: deliveriesThat('expired', 'See the expired'),
    },
  ]);
}
