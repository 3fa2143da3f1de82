import type { Database } from '@offprint/database';
import { sql } from 'kysely';
import { listOwnTables, quoted, type Table, withoutForeignKeys } from './catalogue.ts';
import { readEntries } from './format.ts';

export interface Loaded {
  rows: number;
  /** Tables in the backup that no migration makes: something else kept them in the same schema. */
  skipped: string[];
}

const BATCH_BYTES = 2 ** 20;

/** Names and types come from our own catalogue. Of the file, only values reach the database. */
function matchColumns(table: Table, names: string[]): Table {
  const columns = names.flatMap((name) => table.columns.find((each) => each.name === name) ?? []);
  if (columns.length !== names.length || columns.length !== table.columns.length)
    throw new Error(`its table ${table.name} has other columns than its migrations make`);
  return { name: table.name, columns };
}

async function insert(db: Database, { name, columns }: Table, rows: string[]): Promise<void> {
  const values = columns.map(({ type }, place) => sql.raw(`(value ->> ${place})::${type}`));
  await sql`
    insert into ${quoted(name)} (${sql.join(columns.map((column) => quoted(column.name)))})
    overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb)`.execute(db);
}

async function copyRows(db: Database, path: string, signal?: AbortSignal): Promise<Loaded> {
  const tables = await listOwnTables(db);
  const loaded: Loaded = { rows: 0, skipped: [] };
  let table: Table | undefined;
  let batch: string[] = [];
  let bytes = 0;
  async function flush(): Promise<void> {
    signal?.throwIfAborted();
    if (table && batch.length > 0) await insert(db, table, batch);
    loaded.rows += batch.length;
    batch = [];
    bytes = 0;
  }
  for await (const entry of readEntries(path)) {
    if (Array.isArray(entry)) {
      if (!table) continue;
      const row = JSON.stringify(entry);
      batch.push(row);
      bytes += row.length;
      if (bytes >= BATCH_BYTES) await flush();
      continue;
    }
    await flush();
    if (!('table' in entry)) continue;
    const own = tables.find(({ name }) => name === entry.table);
    table = own && matchColumns(own, entry.columns);
    // Some migrations put in a first row.
    if (table) await sql`truncate ${quoted(table.name)}`.execute(db);
    else loaded.skipped.push(entry.table);
  }
  return loaded;
}

/** Fills a schema that the backup's own migrations have just made. Call it in a transaction. */
export function loadRows(db: Database, path: string, signal?: AbortSignal): Promise<Loaded> {
  return withoutForeignKeys(db, () => copyRows(db, path, signal));
}
