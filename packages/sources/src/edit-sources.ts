import { type Database, inTransaction } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { adapterOf } from './adapters/kinds.ts';
import { recordCoverage } from './coverage.ts';
import {
  addSource,
  checkSourceName,
  findSource,
  isShippedSource,
  listSources,
  type NewSource,
  type Source,
  setSourceEnabled,
} from './sources.ts';

export type SourceChanges = Omit<NewSource, 'kind'>;

async function ownSource(db: Database, name: string): Promise<Source> {
  const source = await findSource(db, name);
  if (await isShippedSource(source))
    throw new UserError(`${source.name} ships with Offprint, so it can only be disabled`);
  return source;
}

/** Forgets a source and its coverage. Its listings, and so its papers, stay. */
export function deleteSource(database: Database, name: string): Promise<Source> {
  return inTransaction(database, async (db) => {
    const source = await ownSource(db, name);
    await db.deleteFrom('coverage').where('source', '=', source.name).execute();
    await db.deleteFrom('setAsideEntries').where('source', '=', source.name).execute();
    await db.deleteFrom('sources').where('name', '=', source.name).execute();
    return source;
  });
}

/** Its listings go along, or the next reading would take them all for new ones. */
async function rename(db: Database, source: Source, name: string): Promise<Source> {
  if (
    await db
      .selectFrom('listings')
      .select('id')
      .where('source', '=', name)
      .limit(1)
      .executeTakeFirst()
  )
    throw new UserError(
      `Papers of an earlier source are stored under "${name}". Give another name`,
    );
  const coverage = await db
    .deleteFrom('coverage')
    .where('source', '=', source.name)
    .returningAll()
    .execute();
  await db.updateTable('sources').set({ name }).where('name', '=', source.name).execute();
  for (const day of coverage) await recordCoverage(db, { ...day, source: name });
  for (const table of ['listings', 'setAsideEntries'] as const)
    await db.updateTable(table).set({ source: name }).where('source', '=', source.name).execute();
  return { ...source, name };
}

/** An arXiv target that the list of categories lacks cannot be identified, and may yet be stored. */
function isNamedAfterTarget({ kind, target, name }: Source): boolean {
  return name === (kind === 'arxiv' ? `arxiv-${target}` : adapterOf(kind).identify(target).name);
}

/** With a new target it starts afresh, and a name that came from the old target follows the new. */
export function changeSource(
  database: Database,
  given: string,
  changes: SourceChanges,
  now: Date,
): Promise<Source> {
  return inTransaction(database, async (db) => {
    const source = await ownSource(db, given);
    const { kind } = source;
    const isRetargeted = changes.target !== undefined && changes.target !== source.target;
    const identity = isRetargeted ? adapterOf(kind).identify(changes.target) : source;
    const { target } = identity;
    const isRenamed = changes.name !== undefined && changes.name !== source.name;
    const followed = isNamedAfterTarget(source) ? identity.name : source.name;
    const name = isRenamed ? checkSourceName(changes.name ?? '') : followed;
    if (target === source.target && name === source.name)
      throw new UserError(`Give ${source.name} another target or name`);

    for (const other of await listSources(db)) {
      if (other.name === source.name) continue;
      if (other.kind === kind && other.target === target)
        throw new UserError(`${other.name} already reads ${target}. Remove ${source.name} instead`);
      if (other.name.toLowerCase() === name.toLowerCase())
        throw new UserError(`The name "${name}" is taken. Give the source another name`);
    }
    if (target === source.target) return rename(db, source, name);
    await deleteSource(db, source.name);
    await addSource(db, { kind, target, name }, now);
    return setSourceEnabled(db, name, source.enabled, now);
  });
}
