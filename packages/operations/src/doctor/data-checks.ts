import type { Settings } from '@offprint/config';
import {
  appliedMigrations,
  type Database,
  isFromNewerRelease,
  MIGRATION_NAMES,
  missingGrant,
} from '@offprint/database';
import { listChannels } from '@offprint/delivery';
import { ensureModel, ModelAbsentError, modelState } from '@offprint/embeddings';
import { describeError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { sourceHealth } from '@offprint/sources';
import { count } from '@offprint/wording';
import { sql } from 'kysely';
import { channelPauses, sendingPauses, staleSources } from '../alert-causes.ts';
import { type CheckResult, failed, ok, skipped, warning } from './finding.ts';

const DAYS_CONSIDERED = 14;

/** Only when this is ok do the other checks read the database. */
export async function checkSchema(
  db: Database,
  { databaseUrl, dataDir }: Settings,
): Promise<CheckResult> {
  const { rows } = await sql<{ version: string; encoding: string; isReadOnly: boolean }>`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      current_setting('server_encoding') as encoding,
      current_setting('transaction_read_only')::boolean as is_read_only`.execute(db);
  const { version, encoding, isReadOnly } = rows[0] ?? {};
  const name = databaseUrl ? `PostgreSQL ${version}` : `The embedded database in ${dataDir}`;
  if (isReadOnly) return failed(`${name} is read-only`, 'Point DATABASE_URL at the primary server');
  if (encoding !== 'UTF8')
    return failed(`${name} stores text as ${encoding}`, "Create the database with ENCODING 'UTF8'");
  const applied = await appliedMigrations(db);
  if (isFromNewerRelease(applied))
    return failed(`${name} was last used by a newer Offprint`, 'Upgrade this copy');
  const missing = MIGRATION_NAMES.length - applied.length;
  const grant = missing > 0 && (await missingGrant(db));
  if (grant) return failed(`${name} does not let this role create tables`, grant);
  return missing > 0
    ? warning(
        `${name} answers, and lacks ${count(missing, 'migration')}`,
        'Start Offprint, which migrates it',
      )
    : ok(`${name} answers, and its schema is up to date`);
}

/** Never downloads. Without the model everything runs on words, so its absence is only a warning. */
export async function checkModel(
  { settings, fetch }: Pick<Instance, 'settings' | 'fetch'>,
  db: Database | undefined,
): Promise<CheckResult> {
  if (!settings.model.enabled) return skipped('OFFPRINT_EMBEDDINGS is off');
  const problem = db && (await modelState(db)).modelProblem;
  const { folder } = settings.model;
  const orOff = 'or set OFFPRINT_EMBEDDINGS=0 to work on words alone';
  const trouble =
    problem && warning(problem, `Remove that cause and restart the curator, ${orOff}`);
  try {
    const { name } = await ensureModel({ folder, fetch, offline: true });
    return trouble || ok(`${name} is in ${folder}, and its checksums match`);
  } catch (error) {
    if (!(error instanceof ModelAbsentError))
      return failed(
        describeError(error),
        `Delete ${folder}, and the curator fetches the model again`,
      );
    const absence = `The embedding model is not in ${folder}`;
    if (settings.offline)
      return warning(absence, `Point OFFPRINT_MODEL_DIR at a copy of it, ${orOff}`);
    return trouble || warning(absence, `Let the curator fetch it with the first papers, ${orOff}`);
  }
}

export async function checkSending(db: Database | undefined): Promise<CheckResult> {
  if (!db) return skipped('The database is not ready');
  const pauses = [...(await sendingPauses(db)).values()];
  if (pauses.length === 0) return ok('Sending is not paused');
  return warning(pauses.join('. '), 'When mail may go, run: offprint mail resume');
}

/** It posts nothing, and goes by each channel's last answer. Undefined when there is no channel. */
export async function checkChannels(db: Database | undefined): Promise<CheckResult | undefined> {
  const channels = db ? await listChannels(db) : [];
  if (!db || channels.length === 0) return undefined;
  const pauses = [...(await channelPauses(db)).values()];
  if (pauses.length === 0)
    return ok(
      `${count(channels.length, 'channel is', 'channels are')} connected, and none is paused`,
    );
  return warning(
    pauses.join('. '),
    'Remove the cause, then run: offprint groups resume SLUG CHANNEL',
  );
}

export async function checkSources(
  db: Database | undefined,
  { offline }: Settings,
  now: Date,
): Promise<CheckResult> {
  if (offline) return skipped('OFFPRINT_OFFLINE is set, so no source is fetched');
  if (!db) return skipped('The database is not ready');
  const fix = 'Check that the ingest service runs and can reach them. "offprint ingest" tries now';
  const stale = [...(await staleSources(db, now)).values()];
  if (stale.length > 0) return failed(stale.join('. '), fix);
  const health = (await sourceHealth(db, now, DAYS_CONSIDERED)).filter(
    ({ source }) => source.enabled,
  );
  if (health.length === 0)
    return warning('Every source is disabled', 'Run: offprint sources enable NAME');
  const doubts = health.flatMap(({ source, gaps: [gap], lastSuccessAt }) => {
    if (gap) return `${source.name} has a gap on ${gap.day}: ${gap.detail}`;
    return lastSuccessAt ? [] : `${source.name} has not been read yet`;
  });
  if (doubts.length > 0) return warning(doubts.join('. '), fix);
  return ok(`${count(health.length, 'source is', 'sources are')} fresh, with no gaps`);
}
