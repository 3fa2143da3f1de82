import { type Expression, type RawBuilder, sql } from 'kysely';

/** `column in (…)` as one array parameter: valid when empty, and free of the limit on parameters. */
export function among(column: string, values: readonly (number | string)[]): RawBuilder<boolean> {
  return sql`${sql.ref(column)} = any(${values})`;
}

/** For `doUpdateSet`: takes each of the columns from the row that was proposed. */
export function fromExcluded<const Column extends string>(
  columns: readonly Column[],
): Record<Column, Expression<never>> {
  const entries = columns.map((column) => [column, sql.ref(`excluded.${column}`)]);
  return Object.fromEntries(entries);
}
