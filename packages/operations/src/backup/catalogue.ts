import { type Database, isMadeByMigrations, MIGRATIONS_TABLE } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';

// Nothing here names a table, so one that a migration adds is backed up without anyone remembering to.

export interface Table {
  name: string;
  /** Those that hold values of their own, with their SQL types. */
  columns: { name: string; type: string }[];
}

export interface Sequence {
  /** As `table.column`. */
  owner: string;
  name: string;
  last: number;
  max: number;
}

const OUR_SCHEMA = sql`(select oid from pg_namespace where nspname = current_schema())`;

/** Quotes a name exactly. Kysely's own identifiers pass through the camel-case plugin. */
export function quoted(name: string): RawBuilder<unknown> {
  return sql.raw(`"${name.replaceAll('"', '""')}"`);
}

/** Makes values read and print the same on any server, for the rest of the transaction. */
export async function fixTextForms(db: Database): Promise<void> {
  await sql`
    set local datestyle = 'ISO, YMD'; set local intervalstyle = postgres; set local timezone = 'UTC';
    set local extra_float_digits = 3; set local bytea_output = hex; set local statement_timeout = 0
  `.execute(db);
}

export async function listTables(db: Database): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name, json_agg(
      json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
    ) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = ${OUR_SCHEMA} and relkind = 'r' and relname <> ${MIGRATIONS_TABLE}
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}

/** Without any that something else keeps in the same schema. */
export async function listOwnTables(db: Database): Promise<Table[]> {
  return (await listTables(db)).filter(({ name }) => isMadeByMigrations(name));
}

export async function listSequences(db: Database): Promise<Sequence[]> {
  const { rows } = await sql<Sequence>`
    select relname || '.' || attname as owner, seqrelid::regclass::text as name,
      coalesce(pg_sequence_last_value(seqrelid), 0) as last, seqmax as max
    from pg_sequence
    join pg_depend on objid = seqrelid and classid = 'pg_class'::regclass and deptype in ('a', 'i')
    join pg_class on pg_class.oid = refobjid
    join pg_attribute on attrelid = refobjid and attnum = refobjsubid
    where relnamespace = ${OUR_SCHEMA}`.execute(db);
  return rows.filter(({ owner }) => isMadeByMigrations(owner.split('.')[0] ?? ''));
}

/** Drops what migrations made, and leaves whatever else shares the schema. */
export async function dropOwnObjects(db: Database): Promise<void> {
  const { rows } = await sql<{ type: string; identity: string; names: string[] }>`
    select object.type, identity, object_names as names
    from pg_depend, pg_identify_object(classid, objid, 0) as object,
      pg_identify_object_as_address(classid, objid, 0)
    where refclassid = 'pg_namespace'::regclass and refobjid = ${OUR_SCHEMA}`.execute(db);
  for (const { type, identity, names } of rows)
    if (isMadeByMigrations(names.at(-1)?.replace(/.*\./, '') ?? ''))
      await sql.raw(`drop ${type} if exists ${identity} cascade`).execute(db);
}

/**
 * Papers and listings refer to each other, so no order of loading satisfies both, and only a superuser
 * may switch the checks off. Adding the keys back checks every row.
 */
export async function withoutForeignKeys<T>(db: Database, work: () => Promise<T>): Promise<T> {
  const { rows } = await sql<{ table: string; name: string; definition: string }>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and connamespace = ${OUR_SCHEMA}`.execute(db);
  const keys = rows.filter(({ table }) => isMadeByMigrations(table));
  for (const { table, name } of keys)
    await sql`alter table ${quoted(table)} drop constraint ${quoted(name)}`.execute(db);
  const result = await work();
  for (const { table, name, definition } of keys)
    await sql`alter table ${quoted(table)} add constraint ${quoted(name)} ${sql.raw(definition)}`.execute(
      db,
    );
  return result;
}
