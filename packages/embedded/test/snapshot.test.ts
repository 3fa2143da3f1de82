import { blankDataFolder, silentLog } from '@offprint/testing';
import fc from 'fast-check';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { type EmbeddedDatabase, openEmbedded } from '../src/open-embedded.ts';
import { takeSnapshot } from '../src/snapshot.ts';

const ROW = 'row(id, parent, body, tags)::text';
// Wide rows, so that the table spans several stretches.
const NOTES = `
  drop table if exists notes, parents;
  create table parents (id integer primary key);
  create table notes (
    id integer primary key, parent integer references parents on delete cascade,
    body text, tags text[], padding text default repeat('x', 1500)
  );
  insert into parents select generate_series(0, 9);
  insert into notes select n, n % 10, nullif(repeat(E'"a", \\\\ (é)\\n', n % 3), ''), array['', null]
  from generate_series(1, 1500) as n;
  update notes set body = '' where id % 7 = 0`;

async function clientOf({ connection }: EmbeddedDatabase): Promise<pg.Client> {
  const client = new pg.Client(connection).on('error', () => undefined);
  await client.connect();
  return client;
}

async function leftovers(client: pg.Client): Promise<unknown[]> {
  const { rows } = await client.query(`
    select tgname from pg_trigger where not tgisinternal
    union all select nspname from pg_namespace where nspname like 'snapshot%'`);
  return rows;
}

const change = fc
  .integer({ min: 2, max: 9 })
  .chain((n) =>
    fc.constantFrom(
      `update notes set body = 'changed' where id % ${n} = 0`,
      `update notes set id = -id where id > 0 and id % ${n} = 1 and -id not in (select id from notes)`,
      `delete from notes where id > ${n * 150}`,
      `delete from parents where id = ${n}`,
      `insert into notes (id) select generate_series(1, ${n * 200}) on conflict (id) do update set tags = '{}'`,
      `begin; delete from notes where id % ${n} = 0; rollback`,
      `select from notes where id % ${n} = 0 for update`,
      'vacuum (freeze) notes',
    ),
  );

test('a snapshot gives the rows of its moment, whatever others do between its pages', async () => {
  const database = await openEmbedded(blankDataFolder(), 'service', silentLog);
  onTestFinished(database.close);
  const client = await clientOf(database);
  const pageSize = fc.integer({ min: 100, max: 700 });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 4 }), pageSize, async (changes, most) => {
      await client.query(NOTES);
      const before = (await client.query(`select ${ROW} from notes`)).rows.map(({ row }) => row);
      const snapshot = await takeSnapshot(database.connection);
      const read = snapshot.read('notes', ROW);
      const rows: string[] = [];
      for (let turn = 0, page = ['']; page.length > 0; turn++) {
        for (const each of changes.slice(2 * turn, 2 * turn + 2)) await client.query(each);
        page = await read(most);
        rows.push(...page);
      }
      await snapshot.verify();
      await snapshot.release();
      expect(rows.sort()).toEqual(before.sort());
    }),
    { seed: 1, numRuns: 10 },
  );
  expect(await leftovers(client)).toEqual([]);
});

test('a rewritten table spoils a snapshot, and one never released is gone at the next start', async () => {
  const folder = blankDataFolder();
  const database = await openEmbedded(folder, 'service', silentLog);
  const client = await clientOf(database);
  await client.query(NOTES);
  const snapshot = await takeSnapshot(database.connection);
  await client.query('alter table notes add extra float default random()');
  await client.query('update notes set extra = 0');
  await expect(snapshot.verify()).rejects.toThrow('altered while they were read');
  expect(await leftovers(client)).toHaveLength(3);
  await database.close();

  const reopened = await openEmbedded(folder, 'service', silentLog);
  onTestFinished(reopened.close);
  expect(await leftovers(await clientOf(reopened))).toEqual([]);
});
