import type { Database } from '@offprint/database';
import { type RowReader, takeSnapshot } from '@offprint/embedded';
import type { Instance } from '@offprint/instance';
import { sql } from 'kysely';
import { fixTextForms, quoted, type Table } from './catalogue.ts';

export interface Snapshot {
  /** For the catalogue. */
  db: Database;
  /** Each row as a JSON array of texts. Read one table to its end before the next. */
  rowsOf(table: Table): Promise<RowReader>;
}

function rowAsJson(db: Database, { columns }: Table): string {
  const values = sql.join(columns.map(({ name }) => sql`${quoted(name)}::text`));
  return sql`to_json(array[${values}])::text`.compile(db).sql;
}

async function openCursor(db: Database, table: Table): Promise<RowReader> {
  await sql`close all; declare backup no scroll cursor for
    select ${sql.raw(rowAsJson(db, table))} as row from ${quoted(table.name)}`.execute(db);
  return async (most) => {
    const { rows } = await sql<{ row: string }>`fetch ${sql.lit(most)} from backup`.execute(db);
    return rows.map(({ row }) => row);
  };
}

/** Lets `work` read the tables as they were at one moment, while services go on changing them. */
export async function withSnapshot(
  { db, connection, settings }: Pick<Instance, 'db' | 'connection' | 'settings'>,
  work: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  if (settings.databaseUrl) {
    const reading = db.transaction().setIsolationLevel('repeatable read');
    return reading.setAccessMode('read only').execute(async (db) => {
      await fixTextForms(db);
      await work({ db, rowsOf: (table) => openCursor(db, table) });
    });
  }
  const snapshot = await takeSnapshot(connection);
  try {
    await work({ db, rowsOf: async (table) => snapshot.read(table.name, rowAsJson(db, table)) });
    await snapshot.verify();
  } finally {
    await snapshot.release();
  }
}
