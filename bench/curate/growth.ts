import type { Database } from '@offprint/database';
import { createCurator } from '@offprint/flows';
import { cleaned } from '@offprint/papers';
import type { Entry } from '@offprint/sources';
import { sql } from 'kysely';
import { candidateKeys } from '../../packages/papers/src/matching/candidate-keys.ts';
import type { PostgresServer } from '../../packages/testing/src/servers.ts';
import { fillStore } from '../filler.ts';
import { markdownTable } from '../table.ts';
import { costOf, DAY_SIZE, openStore, store } from './setup.ts';

const TODAY = '2026-08-21';
const WARM_UP = 300;
const HEAD = [
  'Stored papers',
  'Tables',
  'CPU ms a paper',
  'Elapsed ms a paper',
  'CPU against the first',
];

/**
 * For each key of the arriving papers, how many stored papers would hold it, per stored paper. The
 * rest of the corpus gives the rate, and the Good-Turing estimate gives it for keys that it lacks.
 */
function holderRates(arriving: Entry[], rest: Entry[]): Map<number, number> {
  const keysOf = (entry: Entry): number[] => candidateKeys(cleaned(entry));
  const seen = new Map(arriving.flatMap(keysOf).map((key) => [key, 0]));
  for (const key of rest.flatMap(keysOf))
    if (seen.has(key)) seen.set(key, 1 + (seen.get(key) ?? 0));
  const keysSeen = (times: number): number => [...seen.values()].filter((n) => n === times).length;
  const unseen = keysSeen(1) / keysSeen(0);
  return new Map([...seen].map(([key, times]) => [key, (times || unseen) / rest.length]));
}

/** A larger store offers more candidates, which filler with keys of its own would not show. */
async function shareKeys(db: Database, rates: Map<number, number>, size: number): Promise<void> {
  await sql`
    insert into listing_keys (listing_id, key)
    select 1 + abs(hashtext(key || ' ' || n) % ${size}::integer), key
    from unnest(${[...rates.keys()]}::integer[], ${[...rates.values()]}::float8[]) as shared (key, rate),
      generate_series(1, floor(rate * ${size}::integer + abs(key % 1000) / 1000.0)::integer) as n
    on conflict do nothing`.execute(db);
}

async function stopAutovacuum(db: Database): Promise<void> {
  for (const { name } of await db.introspection.getTables())
    await sql`alter table ${sql.id(name)} set (autovacuum_enabled = false)`.execute(db);
}

export async function benchGrowth(
  corpus: Entry[],
  server: PostgresServer,
  sizes: number[],
): Promise<void> {
  const days = {
    'never analysed': corpus.slice(-DAY_SIZE),
    analysed: corpus.slice(-2 * DAY_SIZE, -DAY_SIZE),
  };
  const rates = holderRates(corpus.slice(-2 * DAY_SIZE), corpus.slice(0, -2 * DAY_SIZE));
  const rows: string[][] = [];
  const firstCosts = new Map<string, number>();
  for (const size of sizes) {
    const instance = await openStore({ DATABASE_URL: await server.newDatabase() }, TODAY);
    const curator = createCurator(instance);
    const curate = (entries: Entry[]): Promise<unknown> =>
      store(instance, entries, TODAY).then(() => curator.curate());
    await stopAutovacuum(instance.db);
    await fillStore(instance.db, size, TODAY);
    await shareKeys(instance.db, rates, size);
    await sql`checkpoint`.execute(instance.db);
    await curate(corpus.slice(0, WARM_UP));
    for (const [tables, entries] of Object.entries(days)) {
      if (tables === 'analysed') await sql`analyze`.execute(instance.db);
      const { cpu, wall } = await costOf(() => curate(entries));
      firstCosts.set(tables, firstCosts.get(tables) ?? cpu);
      const growth = `${(cpu / (firstCosts.get(tables) ?? cpu)).toFixed(2)}×`;
      const perPaper = [cpu, wall].map((seconds) => ((1000 * seconds) / DAY_SIZE).toFixed(1));
      rows.push([size.toLocaleString('en'), tables, ...perPaper, growth]);
    }
    await instance.close();
  }
  console.log(
    `\nStoring, merging and tagging ${DAY_SIZE} real papers on PostgreSQL, among synthetic filler. Threads are left out: they read four weeks, whatever the store's size.\n`,
  );
  console.log(markdownTable(HEAD, rows));
}
