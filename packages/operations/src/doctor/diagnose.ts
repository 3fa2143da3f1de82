import { describeError } from '@offprint/errors';
import {
  hasDatabase,
  type Instance,
  type OpenDatabase,
  openDatabase,
  refreshSettings,
} from '@offprint/instance';
import { FAULTS } from '@offprint/summaries';
import { SECOND, withinTime } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import {
  checkChannels,
  checkModel,
  checkSchema,
  checkSending,
  checkSources,
} from './data-checks.ts';
import { checkDkim, checkDmarc, checkSpf, type TxtResolver } from './dns-checks.ts';
import { checkDisk, checkTemplates, checkTopics } from './file-checks.ts';
import { type CheckResult, failed, unlessOffline, warning } from './finding.ts';
import { checkMailRelay, checkPublicAddress, checkQueues, checkRedis } from './server-checks.ts';
import { checkSummaries } from './summary-check.ts';

export interface Patient extends Pick<Instance, 'settings' | 'clock' | 'log' | 'fetch'> {
  resolver: TxtResolver;
}

/** What `offprint doctor --json` prints for each check. */
export interface Finding extends CheckResult {
  check:
    | 'database'
    | 'queues'
    | 'disk'
    | 'redis'
    | 'relay'
    | 'public-address'
    | 'spf'
    | 'dkim'
    | 'dmarc'
    | 'model'
    | 'summaries'
    | 'sources'
    | 'sending'
    | 'chat'
    | 'topics'
    | 'templates';
}

/** Longer than any client's own time limit, whose message says more. */
const PATIENCE = 45 * SECOND;
const REDIS_FIX = 'Check that Redis is running, and the host and password in REDIS_URL';
const DNS_FIX = "Check this machine's DNS resolver and the domain's name servers";

/** `fix` is the advice for a check that throws or hangs. */
async function run(
  check: Finding['check'],
  verdict: Promise<CheckResult>,
  fix: string,
): Promise<Finding> {
  const found = await withinTime(PATIENCE, verdict).catch((error) =>
    failed(describeError(error), fix),
  );
  return { check, ...found, detail: oneLine(found.detail) };
}

async function examineData(patient: Patient): Promise<Finding[]> {
  const { settings, clock, log } = patient;
  let opened: OpenDatabase | undefined;
  async function checkDatabase(): Promise<CheckResult> {
    if (!hasDatabase(settings))
      return warning(
        `There is no database in ${settings.dataDir} yet`,
        'Start Offprint, which creates it',
      );
    const url = settings.databaseUrl ? new URL(settings.databaseUrl) : undefined;
    const skip =
      url &&
      unlessOffline(settings, url.searchParams.get('host') ?? decodeURIComponent(url.hostname));
    if (skip) return skip;
    opened = await openDatabase(settings, 'command', log);
    return checkSchema(opened.db, settings);
  }
  const fix = settings.databaseUrl
    ? 'Check that PostgreSQL is running, and the host, user, password and name in DATABASE_URL'
    : 'Run this as the user who owns OFFPRINT_DATA_DIR';
  const database = await run('database', checkDatabase(), fix);
  const db = database.state === 'ok' ? opened?.db : undefined;
  if (db) await refreshSettings({ db, settings, log });
  const chat = await checkChannels(db).catch((error) => failed(describeError(error), fix));
  const findings = [
    database,
    await run('model', checkModel(patient, db), fix),
    await run('sources', checkSources(db, settings, clock.now()), fix),
    await run('sending', checkSending(db), fix),
    ...(chat ? [await run('chat', Promise.resolve(chat), fix)] : []),
    await run(
      'queues',
      checkQueues(patient, opened && { connection: opened.connection, isReady: db !== undefined }),
      settings.redisUrl ? REDIS_FIX : fix,
    ),
  ];
  await opened?.close();
  return findings;
}

/** Runs every check, whatever the others find. It sends no mail, and neither creates nor migrates a database. */
export async function diagnose(patient: Patient): Promise<Finding[]> {
  const { settings, resolver } = patient;
  const data = examineData(patient);
  const findings = await Promise.all([
    data,
    run('disk', checkDisk(settings), 'Let this user read OFFPRINT_DATA_DIR'),
    // These two wait for the settings that are stored in the database.
    data.then(() => run('topics', checkTopics(settings), 'Let this user read OFFPRINT_TOPICS_DIR')),
    data.then(() =>
      run(
        'templates',
        checkTemplates(settings),
        'Set OFFPRINT_DEFAULT_TEMPLATE to a digest template from: offprint templates list',
      ),
    ),
    run('redis', checkRedis(settings), REDIS_FIX),
    run(
      'relay',
      checkMailRelay(patient),
      'Correct the SMTP settings, then run: offprint mail test ADDRESS',
    ),
    run(
      'public-address',
      checkPublicAddress(patient),
      'Check the DNS record, certificate and proxy of PUBLIC_URL, and that the web service runs',
    ),
    run('spf', checkSpf(settings, resolver), DNS_FIX),
    run('dkim', checkDkim(settings, resolver), DNS_FIX),
    run('dmarc', checkDmarc(settings, resolver), DNS_FIX),
    settings.llm ? run('summaries', checkSummaries(patient, settings.llm), FAULTS.timeout.fix) : [],
  ]);
  return findings.flat();
}
