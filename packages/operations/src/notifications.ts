import type { Database, Tables } from '@offprint/database';
import { submitDirectly } from '@offprint/delivery';
import { describeError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { after, growingWait, HOUR, MINUTE, SECOND, withinTime } from '@offprint/time';
import { count } from '@offprint/wording';
import { sql } from 'kysely';
import { redact } from './alerts.ts';

type Needs = Pick<Instance, 'db' | 'clock' | 'log' | 'fetch' | 'settings'>;
type Channel = Tables['alertNotifications']['channel'];

interface Claimed {
  subject: string;
  key: string;
  message: string;
  attempts: number;
}

/** An alert that clears within this, as a relay's hiccup does, disturbs nobody. */
export const SETTLING_TIME = 2 * MINUTE;
/** Less than a stopping process is given, so that a silent server cannot make a stop untidy. */
const PATIENCE = 20 * SECOND;
/** After this, another process takes over from one that died while notifying. */
const CLAIM_TIME = 2 * MINUTE;

/** The guarded update gives each due notification to one process. */
async function claim(db: Database, channel: Channel, now: Date): Promise<Claimed[]> {
  await sql`
    insert into alert_notifications (subject, key, channel, next_attempt_at)
    select subject, key, ${channel}, ${now} from alerts
    where raised_at <= ${after(now, -SETTLING_TIME)} order by subject, key for key share
    on conflict do nothing`.execute(db);
  const { rows } = await sql<Claimed>`
    update alert_notifications as due
    set attempts = attempts + 1, next_attempt_at = ${after(now, CLAIM_TIME)}
    from alerts
    where (due.subject, due.key) = (alerts.subject, alerts.key)
      and channel = ${channel} and sent_at is null and next_attempt_at <= ${now}
    returning due.subject, due.key, message, attempts`.execute(db);
  return rows;
}

async function post({ fetch }: Needs, address: string, text: string): Promise<void> {
  const url = new URL(address);
  const account = url.username && decodeURIComponent(`${url.username}:${url.password}`);
  url.username = '';
  url.password = '';
  const response = await fetch(url.href, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(account ? { authorization: `Basic ${Buffer.from(account).toString('base64')}` } : {}),
    },
    // Slack reads angle brackets as links and mentions, and some of these words are a stranger's.
    body: JSON.stringify({ text: text.replaceAll('<', '‹').replaceAll('>', '›') }),
    // A redirect that is followed turns into a GET, which succeeds and tells nobody.
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`it answered ${response.status}`);
}

function send(instance: Needs, channel: Channel, to: string, alerts: Claimed[]): Promise<unknown> {
  const { newsletter, publicUrl } = instance.settings;
  const subject = `${newsletter.name} needs attention: ${count(alerts.length, 'alert')}`;
  const lines = alerts.map(({ message }) => `- ${message}`).sort();
  const text = `${lines.join('\n')}\n\n${publicUrl}/admin`;
  return channel === 'mail'
    ? withinTime(PATIENCE, submitDirectly(instance, { to, subject, text }))
    : post(instance, to, `${subject}\n${text}`);
}

async function notifyBy(instance: Needs, channel: Channel, to: string): Promise<void> {
  const { db, clock, log } = instance;
  const alerts = await claim(db, channel, clock.now());
  if (alerts.length === 0) return;
  const wasSent = await send(instance, channel, to, alerts).then(
    () => true,
    (error) => {
      log.warn(
        `Could not send an alert by ${channel}, and will try again: ${redact(describeError(error))}`,
      );
      return false;
    },
  );
  for (const { subject, key, attempts } of alerts) {
    const nextAttemptAt = after(clock.now(), growingWait(attempts, MINUTE, HOUR));
    await db
      .updateTable('alertNotifications')
      .set(wasSent ? { sentAt: clock.now() } : { nextAttemptAt })
      .where((where) => where.and({ subject, key, channel }))
      .execute();
  }
}

/**
 * Tells the operator of each alert once on each channel, with all that are due in one message. It
 * uses neither the queues nor the mailer, as either may be what is wrong.
 */
export async function notifyOperator(instance: Needs): Promise<void> {
  const { email, webhookUrl } = instance.settings.alerts;
  await Promise.all([
    email && notifyBy(instance, 'mail', email),
    webhookUrl && notifyBy(instance, 'webhook', webhookUrl),
  ]);
}
