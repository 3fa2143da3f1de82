import { deadLinkWarning, isLoopback, type Settings } from '@offprint/config';
import { checkRelay } from '@offprint/delivery';
import { errorCode, UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { checkQueueDatabase, inspectRedis, openQueues } from '@offprint/queue';
import { SECOND } from '@offprint/time';
import { type CheckResult, failed, ok, skipped, unlessOffline, warning } from './finding.ts';

type Outside = Pick<Instance, 'settings' | 'clock' | 'fetch'>;

const SITE_PATIENCE = 10 * SECOND;

export async function checkRedis(settings: Settings): Promise<CheckResult> {
  if (!settings.redisUrl) return skipped('REDIS_URL is not set, so the queues are in the database');
  const skip = unlessOffline(settings, new URL(settings.redisUrl).hostname);
  if (skip) return skip;
  const { version, evictionPolicy } = await inspectRedis(settings.redisUrl);
  if (!evictionPolicy)
    return warning(
      'Redis answers, but does not tell its eviction policy',
      'Make sure that maxmemory-policy is noeviction',
    );
  return evictionPolicy === 'noeviction'
    ? ok(`Redis ${version} answers, and evicts nothing`)
    : failed(
        `Redis may evict parts of jobs, as its maxmemory-policy is ${evictionPolicy}`,
        'Set maxmemory-policy to noeviction in its configuration',
      );
}

/** A job is really run, except in a database that is yet to be migrated, where nothing may be created. */
export async function checkQueues(
  { settings, log }: Pick<Instance, 'settings' | 'log'>,
  database: { connection: Instance['connection']; isReady: boolean } | undefined,
): Promise<CheckResult> {
  const { redisUrl, databaseUrl } = settings;
  const skip = redisUrl && unlessOffline(settings, new URL(redisUrl).hostname);
  if (skip) return skip;
  if (!redisUrl && !databaseUrl) return skipped('The queues are in the embedded database');
  if (!redisUrl && !database) return skipped('The database is not ready');
  const connection = database?.connection ?? {};
  try {
    if (!redisUrl && !database?.isReady) {
      await checkQueueDatabase(connection);
      return ok('The database can hold the queues');
    }
    await (await openQueues({ redisUrl, database: connection }, log)).close();
    return ok(`A trial job ran through ${redisUrl ? 'Redis' : 'the database'}`);
  } catch (error) {
    const [, detail, fix] =
      (error instanceof UserError && error.message.match(/^(.*)\. (.*)$/s)) || [];
    if (detail && fix) return failed(detail, fix);
    throw error;
  }
}

export async function checkMailRelay(outside: Outside): Promise<CheckResult> {
  const { relay } = outside.settings.mail;
  if (!relay)
    return warning(
      'Mail stays in the outbox on the admin pages',
      'Set SMTP_URL and MAIL_FROM to send it',
    );
  const tokenHosts = relay.oauth ? [new URL(relay.oauth.tokenUrl).hostname] : [];
  const skip = unlessOffline(outside.settings, relay.host, ...tokenHosts);
  if (skip) return skip;
  await checkRelay(relay, outside);
  const security = relay.tls === 'off' ? 'without TLS' : 'with TLS';
  return ok(
    `Connected to ${relay.host}:${relay.port} ${security}${relay.user ? ', and signed in' : ''}`,
  );
}

export async function checkPublicAddress({ settings, fetch }: Outside): Promise<CheckResult> {
  const { publicUrl } = settings;
  const deadLinks = deadLinkWarning(settings);
  if (deadLinks) {
    const [detail = '', ...fix] = deadLinks.split('. ');
    return failed(detail, fix.join('. '));
  }
  const { hostname } = new URL(publicUrl);
  const skip = unlessOffline(settings, hostname);
  if (skip) return skip;
  const address = `${publicUrl}/healthz`;
  try {
    // One-click unsubscribing is a POST, which may not be redirected (RFC 8058).
    const response = await fetch(address, {
      redirect: 'manual',
      signal: AbortSignal.timeout(SITE_PATIENCE),
    });
    await response.body?.cancel();
    if (response.ok) return ok(`${address} answers`);
    return failed(
      `${address} answered ${response.status}`,
      response.headers.has('location')
        ? 'Set PUBLIC_URL to the address that it redirects to'
        : 'Check that the proxy at PUBLIC_URL passes requests to HOST and PORT',
    );
  } catch (error) {
    if (isLoopback(hostname) && error instanceof Error && errorCode(error.cause) === 'ECONNREFUSED')
      return warning(`Nothing listens at ${publicUrl}`, 'Start Offprint, or correct PUBLIC_URL');
    throw new Error(`Cannot reach ${address}`, { cause: error });
  }
}
