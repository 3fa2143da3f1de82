import type { MailSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { suppress, type Tokens } from '@offprint/subscribers';
import type { Clock } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { sql } from 'kysely';
import { classifyBounce } from './bounces/classify-bounce.ts';
import { readMailbox } from './bounces/read-mailbox.ts';
import type { BounceReport } from './bounces/report.ts';
import type { Delivery } from './deliveries.ts';
import { pausableDomain, pauseIfBouncing } from './domain-pauses.ts';
import { deliveryIdOf } from './message/delivery-token.ts';
import { createAccessTokens } from './transport/oauth.ts';

export interface ReportDesk {
  db: Database;
  clock: Clock;
  tokens: Tokens;
}

export type ReportResult = 'ignored' | 'unmatched' | 'recorded' | 'suppressed';

/** Anyone can write a bounce, so it counts only if it quotes an id that we or the relay made. */
async function matchingDelivery(
  desk: ReportDesk,
  report: BounceReport,
): Promise<Delivery | undefined> {
  const ids = report.deliveryTokens.flatMap((token) => deliveryIdOf(desk.tokens, token) ?? []);
  return desk.db
    .selectFrom('deliveries')
    .selectAll()
    .where(sql<boolean>`(id = any(${ids}) or relay_message_id = ${report.relayMessageId})`)
    .where('state', 'in', ['sending', 'submitted', 'unknown'])
    .executeTakeFirst();
}

/** Returns the address's domain, if that is now paused. */
async function suppressForBounce(
  db: Database,
  delivery: Delivery,
  evidence: string,
  now: Date,
): Promise<string | undefined> {
  await suppress(db, { email: delivery.recipient, reason: 'bounce', evidence, createdAt: now });
  const domain = pausableDomain(delivery);
  return domain && (await pauseIfBouncing(db, domain, evidence, now)) ? domain : undefined;
}

/** A bounce at `RCPT TO`. Unlike a report it cannot be a repeat, so it always suppresses. */
export async function recordRefusedAddress(
  db: Database,
  delivery: Delivery,
  reply: string,
  now: Date,
): Promise<string | undefined> {
  // The delivery is gone if its reader was erased meanwhile.
  await sql`
    insert into bounce_reports (delivery_id, kind, evidence, received_at)
    select id, 'hard', ${oneLine(reply)}, ${now} from deliveries where id = ${delivery.id}
    on conflict (delivery_id, kind)
      do update set evidence = excluded.evidence, received_at = excluded.received_at`.execute(db);
  return suppressForBounce(db, delivery, reply, now);
}

/** Records a report against its delivery, once, and suppresses on evidence about the recipient. */
export async function applyReport(desk: ReportDesk, report: BounceReport): Promise<ReportResult> {
  if (report.kind === 'ignore') return 'ignored';
  const delivery = await matchingDelivery(desk, report);
  if (!delivery) return 'unmatched';
  const [now, email, evidence] = [desk.clock.now(), delivery.recipient, oneLine(report.evidence)];
  // A reader who forwards a digest to a dead address has done nothing to their own.
  const isTheirs = (report.recipient ?? email).toLowerCase() === email.toLowerCase();
  const kind = report.kind === 'hard' && !isTheirs ? 'soft' : report.kind;
  return desk.db.transaction().execute(async (db) => {
    const isNew = await db
      .insertInto('bounceReports')
      .values({ deliveryId: delivery.id, kind, evidence, receivedAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning('kind')
      .executeTakeFirst();
    // A repeat must not undo an operator's lifting of the suppression.
    if (!isNew || (kind !== 'complaint' && kind !== 'hard')) return 'recorded';
    if (kind === 'hard') await suppressForBounce(db, delivery, evidence, now);
    else await suppress(db, { email, reason: kind, evidence, createdAt: now });
    return 'suppressed';
  });
}

/** Applies the reports that have come into the bounce mailbox since it was last read. */
export async function readBounceMailbox(
  desk: ReportDesk & { fetch: typeof fetch },
  server: NonNullable<MailSettings['mailbox']>,
  signal?: AbortSignal,
): Promise<ReportResult[]> {
  const { db } = desk;
  const mailbox = `${server.user} ${server.host} ${server.folder}`;
  const query = db.selectFrom('mailboxPositions').selectAll().where('mailbox', '=', mailbox);
  const results: ReportResult[] = [];
  const accessToken = server.oauth && (await createAccessTokens(server.oauth, desk).get());
  await readMailbox(
    { ...server, accessToken },
    await query.executeTakeFirst(),
    async (bytes, position) => {
      const report = await classifyBounce(bytes).catch((error) => {
        if (error instanceof UserError) return undefined;
        throw error;
      });
      results.push(report ? await applyReport(desk, report) : 'ignored');
      await db
        .insertInto('mailboxPositions')
        .values({ mailbox, ...position })
        .onConflict((conflict) => conflict.column('mailbox').doUpdateSet(position))
        .execute();
    },
    signal,
  );
  return results;
}
