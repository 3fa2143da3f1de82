import { among, type Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { liftSuppression, suppressionOf } from '@offprint/subscribers';
import { after } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { type RawBuilder, sql } from 'kysely';
import { replaceAddresses } from './bounces/addresses.ts';
import { type Delivery, TERMS, URGENT } from './deliveries.ts';

// A server that has lost its directory calls every reader unknown, in the same words as for one who
// has left. Only the number of them tells the two apart.

export interface DomainPause {
  domain: string;
  reason: string;
  pausedAt: Date;
  /** Mails that are queued behind the pause. */
  held: number;
  /** Mails that grew too old during it. The papers of a digest stay eligible. */
  expired: number;
}

const FEWEST_BOUNCES = 5;
/** Of the domain's addresses in the send, as a large provider has a few dead ones in every send. */
const SMALLEST_SHARE = 0.2;
const LENGTH_OF_SEND = TERMS.digest.lifetime;

const recipientDomain = sql<string>`lower(split_part(deliveries.recipient, '@', 2))`;
/** Anyone can have a confirmation sent to a made-up address, so urgent mail counts for nothing. */
const isBulk = sql<boolean>`deliveries.priority <> ${URGENT}`;

/** A condition on `deliveries`. Like an operator's pause, a domain's lets urgent mail through. */
export const isHeldByDomain: RawBuilder<boolean> = sql`(${isBulk} and ${recipientDomain} = any(array(
  select domain from domain_pauses where resumed_at is null)))`;

/** The domain whose pause would hold this mail, if any pause can. */
export function pausableDomain({ recipient, priority }: Delivery): string | undefined {
  return priority === URGENT ? undefined : recipient.split('@')[1]?.toLowerCase();
}

function hardBounces(domain: string, since: Date): RawBuilder<unknown> {
  return sql`bounce_reports join deliveries on deliveries.id = delivery_id
    where bounce_reports.kind = 'hard' and received_at >= ${since} and ${recipientDomain} = ${domain}`;
}

/** Addresses at the domain to which bulk mail has gone, or been refused. */
async function countTried(db: Database, domain: string, since: Date): Promise<number> {
  const { rows } = await sql<{ tried: number }>`
    select count(distinct lower(recipient)) as tried from deliveries
    where (sent_at >= ${since} or (state = 'failed' and created_at >= ${since}))
      and ${isBulk} and ${recipientDomain} = ${domain}`.execute(db);
  return rows[0]?.tried ?? 0;
}

/** Call it once a hard bounce is recorded. Returns whether the domain is paused. */
export async function pauseIfBouncing(
  db: Database,
  domain: string,
  evidence: string,
  now: Date,
): Promise<boolean> {
  const query = db.selectFrom('domainPauses').select('resumedAt').where('domain', '=', domain);
  const earlier = await query.executeTakeFirst();
  if (earlier?.resumedAt === null) return true;
  // What an operator has already seen does not pause the domain again.
  const unseenFrom = earlier ? +earlier.resumedAt + 1 : 0;
  const since = new Date(Math.max(+after(now, -LENGTH_OF_SEND), unseenFrom));
  const { rows } = await sql<{ bounced: number; firstBounceAt: Date; firstMailAt: Date }>`
    select count(distinct lower(recipient)) as bounced, min(received_at) as first_bounce_at,
      min(created_at) as first_mail_at
    from ${hardBounces(domain, since)} and ${isBulk}`.execute(db);
  const [found] = rows;
  if (!found || found.bounced < FEWEST_BOUNCES) return false;
  const tried = await countTried(db, domain, new Date(Math.min(+since, +found.firstMailAt)));
  if (found.bounced < SMALLEST_SHARE * tried) return false;
  // The words stay after a reader is erased, so they keep no address.
  const words = replaceAddresses(evidence, '[address]');
  const reason = oneLine(`${found.bounced} addresses bounced in one send, the last with: ${words}`);
  const pause = { reason, firstBounceAt: found.firstBounceAt, pausedAt: now, resumedAt: null };
  await db
    .insertInto('domainPauses')
    .values({ domain, ...pause })
    .onConflict((conflict) => conflict.column('domain').doUpdateSet(pause))
    .execute();
  return true;
}

export function pausedDomains(db: Database): Promise<DomainPause[]> {
  const mails = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`(select count(*) from deliveries where ${condition} and ${isBulk} and ${recipientDomain} = domain)`;
  return db
    .selectFrom('domainPauses')
    .select(['domain', 'reason', 'pausedAt'])
    .select(mails(sql`state = 'queued'`).as('held'))
    .select(mails(sql`state = 'expired' and expires_at > paused_at`).as('expired'))
    .where('resumedAt', 'is', null)
    .orderBy('domain')
    .execute();
}

/** A digest that came back never arrived. As a failure, it leaves its papers for the next one. */
async function liftBounces(db: Database, domain: string, since: Date): Promise<number> {
  const { rows } = await sql<{ id: number; recipient: string }>`
    select id, recipient from ${hardBounces(domain, since)}`.execute(db);
  let lifted = 0;
  for (const { recipient } of rows)
    if ((await suppressionOf(db, recipient))?.reason === 'bounce')
      lifted += Number(await liftSuppression(db, recipient));
  const ids = rows.map(({ id }) => id);
  await db
    .updateTable('deliveries')
    .set({ state: 'failed', reply: sql`concat(reply, '. It bounced afterwards')` })
    .where(among('id', ids))
    .where('state', 'in', ['submitted', 'unknown'])
    .execute();
  return lifted;
}

/**
 * Lets a domain's mail go again. `lift`, which also works after the pause has ended, undoes the
 * suppressions for bounces there since the trouble began. Returns how many those were.
 */
export function resumeDomain(
  database: Database,
  name: string,
  { lift }: { lift: boolean },
  now: Date,
): Promise<number> {
  const domain = name.trim().toLowerCase();
  return database.transaction().execute(async (db) => {
    const pause = await db
      .updateTable('domainPauses')
      .set({ resumedAt: now })
      .where('domain', '=', domain)
      .$if(!lift, (query) => query.where('resumedAt', 'is', null))
      .returning('firstBounceAt')
      .executeTakeFirst();
    if (!pause) throw new UserError(`Mail to ${oneLine(name, 100)} is not paused`);
    return lift ? liftBounces(db, domain, pause.firstBounceAt) : 0;
  });
}
