import { readFile } from 'node:fs/promises';
import { assetPath } from '@offprint/assets';
import type { Database, SourcesTable } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { addDays, dayIn } from '@offprint/time';
import type { Insertable, Selectable } from 'kysely';
import { parse } from 'yaml';
import { z } from 'zod';
import { adapterOf } from './adapters/kinds.ts';

export type Source = Selectable<SourcesTable>;

export interface NewSource {
  kind: string;
  target?: string;
  name?: string;
}

/** A new source reads the past week, so that the site is not empty on a Sunday. */
const FIRST_DAYS = 7;
/** Of those, only enough to reach back over a weekend are mailed. */
const FIRST_NEWS_DAYS = 2;

function freshStart(
  kind: string,
  now: Date,
): Pick<Source, 'coversFrom' | 'newsFrom' | 'nextPollAt'> {
  const { zone, hasHistory } = adapterOf(kind);
  const today = dayIn(zone, now);
  return {
    coversFrom: hasHistory ? addDays(today, -FIRST_DAYS) : today,
    newsFrom: addDays(today, -FIRST_NEWS_DAYS),
    nextPollAt: now,
  };
}

export function checkSourceName(name: string): string {
  if (/^[a-z\d][\w.-]{0,63}$/i.test(name)) return name;
  throw new UserError('A name may have up to 64 letters, digits, dots and hyphens');
}

function rowFor({ kind, target, name }: NewSource, now: Date): Insertable<SourcesTable> {
  const identity = adapterOf(kind).identify(target);
  return {
    kind,
    target: identity.target,
    name: name === undefined ? identity.name : checkSourceName(name),
    ...freshStart(kind, now),
  };
}

async function shippedSources(): Promise<NewSource[]> {
  return z
    .array(z.object({ kind: z.string(), target: z.string().optional() }))
    .parse(parse(await readFile(assetPath('seeds', 'sources.yaml'), 'utf8')));
}

/** Such a source is added again at every start, so it can only be disabled. */
export async function isShippedSource({ kind, target }: Source): Promise<boolean> {
  return (await shippedSources()).some(
    (seed) => seed.kind === kind && adapterOf(kind).identify(seed.target).target === target,
  );
}

export async function addShippedSources(db: Database, now: Date): Promise<void> {
  await db
    .insertInto('sources')
    .values((await shippedSources()).map((seed) => rowFor(seed, now)))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function listSources(db: Database): Promise<Source[]> {
  return db.selectFrom('sources').selectAll().orderBy('name').execute();
}

export async function findSource(db: Database, name: string): Promise<Source> {
  const sources = await listSources(db);
  const source = sources.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (source) return source;
  const names = sources.map((each) => each.name).join(', ');
  throw new UserError(`There is no source "${name}". The sources are ${names}`);
}

/** Adding a source that is already there enables it. */
export async function addSource(db: Database, source: NewSource, now: Date): Promise<Source> {
  const row = rowFor(source, now);
  await db
    .insertInto('sources')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = (await listSources(db)).find(
    ({ kind, target }) => kind === row.kind && target === row.target,
  );
  if (!stored) throw new UserError(`The name "${row.name}" is taken. Give the source another name`);
  return setSourceEnabled(db, stored.name, true, now);
}

/** The time spent disabled is not a gap: an enabled source starts afresh, as a new one does. */
export async function setSourceEnabled(
  db: Database,
  name: string,
  enabled: boolean,
  now: Date,
): Promise<Source> {
  const source = await findSource(db, name);
  if (source.enabled === enabled) return source;
  return db
    .updateTable('sources')
    .set(enabled ? { enabled, ...freshStart(source.kind, now), failures: 0 } : { enabled })
    .where('name', '=', source.name)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function dueSources(db: Database, now: Date): Promise<Source[]> {
  return (await listSources(db)).filter((source) => source.enabled && source.nextPollAt <= now);
}

const FORMAT_LABELS: [RegExp, string][] = [
  [/^(import:)?huggingface(-api|-page)?$/, 'Hugging Face'],
  [/^import:arxiv-.*/, 'arXiv'],
  [/^arxiv-/, 'arXiv '],
  [/^import:openreview$/, 'OpenReview'],
  [/^import:acl-anthology$/, 'ACL Anthology'],
  [/^import:.*/, String(say('Imported file'))],
];

/** How a listing's source is named to readers. */
export function sourceLabel(name: string): string {
  const label = FORMAT_LABELS.find(([pattern]) => pattern.test(name));
  return label ? name.replace(...label) : name;
}
