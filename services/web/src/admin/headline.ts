import type { Today } from '@offprint/flows';
import { count } from '@offprint/wording';

/** A button: it posts to `action`, or leads to `href`. */
type Fix = { label: string } & ({ action: string } | { href: string });

/** The answer to "did today's digests go out, and if not, why?" */
export interface Headline {
  tone: 'good' | 'warn' | 'bad' | 'calm';
  sentence: string;
  /** The relay's own words, or the reason that was given for a pause. */
  words?: string;
  advice?: string;
  fix?: Fix;
}

type Obstacle = Omit<Headline, 'tone' | 'sentence'> & { cause: string };

const RETRY_RELAY = { label: 'Try the relay now', action: '/admin/sending/retry' };

function deliveriesThat(state: string, label: string): Fix {
  return { label, href: `/admin/deliveries?state=${state}` };
}

/** The first thing that stops digests. Those that would make a later one's fix useless come first. */
function obstacleIn(today: Today): Obstacle | undefined {
  const { operatorPause, refusal, spentLimit, queues, progress } = today;
  if (queues.problem)
    return {
      cause: 'the queues cannot be reached',
      words: queues.problem,
      advice: 'Check the server at REDIS_URL. Nothing is lost, and work goes on once it is back.',
    };
  if (!today.workers.some(({ service, alive }) => service === 'mailer' && alive))
    return {
      cause: 'no mailer is running',
      advice: 'Start one with "offprint start" or "offprint run mailer". It takes up what is due.',
    };
  if (operatorPause)
    return {
      cause: 'sending is paused',
      words: operatorPause.reason,
      fix: { label: 'Resume sending', action: '/admin/sending/resume' },
    };
  const pausedQueue = today.pausedQueues.find((name) => name === 'digest' || name === 'send');
  if (pausedQueue)
    return {
      cause: `the ${pausedQueue} queue was paused in Bull Board`,
      fix: { label: 'Resume the queues', action: '/admin/resume-queues' },
    };
  if (refusal)
    return {
      cause: 'the relay is refusing mail or cannot be reached',
      words: refusal.reason,
      advice: 'Mail is kept and tried again. If SMTP_URL is wrong, correct it and restart.',
      fix: RETRY_RELAY,
    };
  if (spentLimit !== undefined && progress.waiting > 0)
    return {
      cause: `the daily limit of ${count(spentLimit, 'mail')} has been reached`,
      advice: 'More go as the last 24 hours make room. To send more, raise SMTP_MAX_PER_DAY.',
      fix: deliveriesThat('queued', 'See what is waiting'),
    };
  return undefined;
}

function soFar({ progress: { submitted } }: Today): string {
  return submitted === 0
    ? "Today's digests have not gone out"
    : `Only ${submitted.toLocaleString('en')} of today's digests went out`;
}

function blocked(today: Today, { cause, ...rest }: Obstacle): Headline {
  const { waiting, submitted } = today.progress;
  if (waiting + today.due > 0)
    return { tone: 'bad', sentence: `${soFar(today)}, because ${cause}.`, ...rest };
  const lead =
    submitted > 0 ? `${count(submitted, 'digest')} went out today` : 'No digest is waiting';
  return { tone: 'warn', sentence: `${lead}, but ${cause}.`, ...rest };
}

function underWay(today: Today): Headline {
  const { waiting, deferred, submitted } = today.progress;
  if (waiting === 0 && (today.isIngestOverdue || today.isCurating))
    return {
      tone: 'warn',
      sentence: `${soFar(today)}, because the day's papers are still being ${today.isIngestOverdue ? 'fetched' : 'sorted'}.`,
      advice: 'A digest waits up to 30 minutes for them, and then goes with what there is.',
      fix: { label: 'See the sources', href: '/admin/sources' },
    };
  if (waiting > 0 && deferred === waiting)
    return {
      tone: 'warn',
      sentence: `${soFar(today)}, because ${count(deferred, 'was', 'were')} put off for a later try.`,
      advice: 'Each queued delivery gives the reason.',
      fix: RETRY_RELAY,
    };
  const left = (waiting + today.due).toLocaleString('en');
  return {
    tone: 'calm',
    sentence: `Today's digests are going out now: ${submitted.toLocaleString('en')} sent, ${left} to go.`,
  };
}

function withLosses(today: Today): Headline | undefined {
  const { submitted, failed, expired, unknown } = today.progress;
  const losses = [
    {
      amount: failed,
      cause: `the relay rejected ${failed.toLocaleString('en')}`,
      fix: deliveriesThat('failed', 'See the failed'),
    },
    {
      amount: unknown,
      cause: `the relay gave no answer for ${unknown.toLocaleString('en')}`,
      fix: deliveriesThat('unknown', 'Decide the unknown'),
    },
    {
      amount: expired,
      cause: `${count(expired, 'was', 'were')} not sent in time`,
      fix: deliveriesThat('expired', 'See the expired'),
    },
  ].filter(({ amount }) => amount > 0);
  if (!losses[0]) return undefined;
  const { fix } = losses[0];
  const causes = new Intl.ListFormat('en-GB').format(losses.map(({ cause }) => cause));
  if (submitted === 0) return { tone: 'bad', sentence: `${soFar(today)}, because ${causes}.`, fix };
  return {
    tone: 'warn',
    sentence: `${count(submitted, 'digest')} went out today, but ${causes}.`,
    fix,
  };
}

function settled({ progress: { submitted }, hasRelay, readers, wasAnyoneDue }: Today): Headline {
  if (submitted > 0 && hasRelay)
    return {
      tone: 'good',
      sentence: `Today's digests went out: the relay took ${submitted === 1 ? 'the only one' : `all ${submitted.toLocaleString('en')}`}.`,
    };
  if (submitted > 0)
    return {
      tone: 'warn',
      sentence: "Today's digests reached nobody, because no relay is set.",
      advice: 'They are in the outbox. Set SMTP_URL and restart to send real mail.',
      fix: { label: 'Open the outbox', href: '/admin/outbox' },
    };
  if (readers === 0)
    return {
      tone: 'calm',
      sentence: 'No digest went out today, because nobody is subscribed.',
      fix: { label: 'Invite a reader', href: '/admin/subscribers#invite' },
    };
  if (!wasAnyoneDue)
    return {
      tone: 'calm',
      sentence: 'No digest has gone out today, because nobody has been due one yet.',
    };
  return {
    tone: 'calm',
    sentence: 'No digest went out today, because there were no new papers for anyone who was due.',
    advice: 'That is usual at weekends. On a weekday, look for a gap in a source.',
    fix: { label: 'See the sources', href: '/admin/sources' },
  };
}

export function headlineOf(today: Today): Headline {
  const obstacle = obstacleIn(today);
  if (obstacle) return blocked(today, obstacle);
  if (today.progress.waiting + today.due > 0) return underWay(today);
  return withLosses(today) ?? settled(today);
}
