import { randomBytes } from 'node:crypto';
import { UserError } from '@offprint/errors';
import pg from 'pg';

// A transaction would keep the one session from everyone else, so a snapshot is kept by copy on write.
//
// Transactions run one after another here, so a row belongs to the snapshot if an earlier transaction
// wrote it. A trigger saves each such row as it is changed or deleted, with its place (ctid). Every row
// is then either at its place or saved under it, and any stretch of places can be read at any time.

/** Gives some more of a table's rows, up to `most`, and none only at the end. */
export type RowReader = (most: number) => Promise<string[]>;

export interface Snapshot {
  /** `expression` is SQL for the text to make of each row, from its columns. */
  read(table: string, expression: string): RowReader;
  /** Throws if what was read cannot be trusted. */
  verify(): Promise<void>;
  release(): Promise<void>;
}

interface Table {
  name: string;
  blocks: number;
  /** Changes when the table is altered, emptied or rewritten, which no trigger sees. */
  shape: string;
}

const TABLES = `
  select relname as name, (pg_relation_size(oid) / 8192)::integer as blocks,
    concat_ws(' ', relname, relfilenode, relnatts) as shape
  from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r' order by relname`;

/** A megabyte: the most that one query scans. */
const STRETCH_BLOCKS = 128;

function tableNamed(name: string): string {
  return `public.${pg.escapeIdentifier(name)}`;
}

/** Rows are saved as text, so that triggers which a killed backup leaves hinder no migration. */
function copyOnWrite(schema: string, tables: Table[], xid: string): string {
  const triggers = tables.map(
    ({ name }) => `
      create trigger ${schema} after update or delete on ${tableNamed(name)} for each row
      when (age(old.xmin) > age('${xid}'::xid)) execute function ${schema}.save();`,
  );
  return `
    create schema ${schema};
    create unlogged table ${schema}.saved (
      relation oid, place tid, content text, primary key (relation, place)
    );
    create function ${schema}.save() returns trigger language plpgsql as $$ begin
      insert into ${schema}.saved values (tg_relid, old.ctid, old::text);
      return null;
    end $$;
    ${triggers.join('')}`;
}

function stretchQuery(schema: string, name: string, xid: string, expression: string): string {
  const table = tableNamed(name);
  return `
    select snapshot_place as place, ${expression} as text from (
      select ctid as snapshot_place, * from ${table}
      where ctid > $1::tid and ctid < $2::tid and age(xmin) > age('${xid}'::xid)
      union all
      select saved.place, former.*
      from ${schema}.saved, unnest(array[saved.content::${table}]) as former
      where saved.relation = ${pg.escapeLiteral(table)}::regclass
        and saved.place > $1::tid and saved.place < $2::tid
      order by 1 limit $3
    ) as stretch`;
}

function createReader(client: pg.Client, query: string, blocks: number): RowReader {
  let [after, end] = ['(0,0)', STRETCH_BLOCKS];
  return async (most) => {
    while (end - STRETCH_BLOCKS < blocks) {
      const before = `(${end},0)`;
      const { rows } = await client.query<{ place: string; text: string }>(query, [
        after,
        before,
        most,
      ]);
      const last = rows[most - 1];
      after = last?.place ?? before;
      if (!last) end += STRETCH_BLOCKS;
      if (rows.length > 0) return rows.map(({ text }) => text);
    }
    return [];
  };
}

/** Fixes every table's rows as they are now, while other clients go on reading and writing. */
export async function takeSnapshot(connection: pg.ClientConfig): Promise<Snapshot> {
  const schema = `snapshot_${Date.now()}_${randomBytes(4).toString('hex')}`;
  const client = new pg.Client(connection).on('error', () => undefined);
  const listTables = async (): Promise<Table[]> => (await client.query<Table>(TABLES)).rows;
  const shapeOf = (tables: Table[]): string => tables.map(({ shape }) => shape).join();
  await client.connect();
  try {
    await client.query('begin');
    const tables = await listTables();
    const { xid } = (await client.query('select pg_current_xact_id()::xid as xid')).rows[0];
    await client.query(`${copyOnWrite(schema, tables, xid)} commit`);
    return {
      read(name, expression): RowReader {
        const blocks = tables.find((table) => table.name === name)?.blocks ?? 0;
        return createReader(client, stretchQuery(schema, name, xid, expression), blocks);
      },
      async verify(): Promise<void> {
        if (shapeOf(await listTables()) !== shapeOf(tables))
          throw new UserError('The tables were altered while they were read. Run it again');
      },
      async release(): Promise<void> {
        // If this fails, the holder drops it later.
        await client.query(`drop schema ${schema} cascade`).catch(() => undefined);
        await client.end();
      },
    };
  } catch (error) {
    await client.end();
    throw error;
  }
}

/** Drops the snapshots that are at least `age` milliseconds old. With 0, all of them. */
export async function dropSnapshots(client: pg.Client, age: number): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    "select nspname as name from pg_namespace where nspname ~ '^snapshot_\\d+_[0-9a-f]{8}$'",
  );
  for (const { name } of rows)
    if (Math.abs(Date.now() - Number(name.split('_')[1])) >= age)
      await client.query(`drop schema if exists ${name} cascade`);
}
