import type { Database } from '@offprint/database';
import { addDays, daysBetween, timeOn } from '@offprint/time';
import { sql } from 'kysely';

interface Series {
  table: string;
  time: string;
  condition?: string;
  /** With an index on `time`, a count for each day need not read the rows. */
  isIndexed?: boolean;
}

const SERIES = {
  joined: { table: 'consent_events', time: 'at', condition: "action = 'subscribed'" },
  left: { table: 'consent_events', time: 'at', condition: "action = 'unsubscribed'" },
  mails: {
    table: 'deliveries',
    time: 'sent_at',
    condition: 'not in_outbox and channel_id is null',
    isIndexed: true,
  },
  outbox: { table: 'deliveries', time: 'sent_at', condition: 'in_outbox', isIndexed: true },
  unsent: {
    table: 'deliveries',
    time: 'created_at',
    condition: "state in ('failed', 'expired') and channel_id is null",
  },
  bounces: { table: 'bounce_reports', time: 'received_at', condition: "kind <> 'complaint'" },
  complaints: { table: 'bounce_reports', time: 'received_at', condition: "kind = 'complaint'" },
  likes: { table: 'taste_items', time: 'created_at', condition: "kind = 'like'" },
  dislikes: { table: 'taste_items', time: 'created_at', condition: "kind = 'dislike'" },
} satisfies Record<string, Series>;

export type Trend = keyof typeof SERIES;

/** How many there were on each day, as the clocks of `zone` count days. Both ends are included. */
export async function countPerDay(
  db: Database,
  trend: Trend,
  { from, to }: { from: string; to: string },
  zone: string,
): Promise<Map<string, number>> {
  const { table, time, condition = 'true', isIndexed }: Series = SERIES[trend];
  const days = daysBetween(from, addDays(to, 1));
  const starts = days.map((day) => timeOn(day, 0, zone).toISOString());
  const [column, bounds] = [sql.ref(time), sql`(${starts}::timestamptz[])`];
  const matching = sql`from ${sql.table(table)} where ${sql.raw(condition)}`;
  const query = isIndexed
    ? sql<{ place: number; count: number }>`
      select place, (select count(*) ${matching}
        and ${column} >= ${bounds}[place] and ${column} < ${bounds}[place + 1])
      from generate_series(1, ${days.length - 1}) as place`
    : sql<{ place: number; count: number }>`
      select width_bucket(${column}, ${bounds}) as place, count(*) ${matching}
        and ${column} >= ${starts[0]} and ${column} < ${starts.at(-1)}
      group by 1`;
  const { rows } = await query.execute(db);
  return new Map(rows.map(({ place, count }) => [addDays(from, place - 1), count]));
}
