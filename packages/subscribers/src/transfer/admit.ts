import type { SignupSettings } from '@offprint/config';
import { type Database, takeLock } from '@offprint/database';
import { sql } from 'kysely';
import { isLiveSignup, type Signup } from '../consent.ts';
import { EVERY_DAY, nextDigestTime } from '../schedule.ts';
import type { Listed } from './read-list.ts';
import { hasLeft } from './standing.ts';

/** What an import does about one person. */
export type ImportOutcome =
  | 'added'
  | 'invited'
  /** Left according to the file: kept as unsubscribed, so that no later file adds them. */
  | 'remembered'
  /** Left according to the file, after an earlier import added them. */
  | 'removed'
  /** Left according to the file, but has since chosen to subscribe here. */
  | 'stayed'
  | 'already-subscribed'
  | 'already-invited'
  | 'unconfirmed'
  | 'unsubscribed'
  | 'suppressed'
  | 'erased';

export interface Terms {
  /** Who vouches for the readers' consent. Without it, they are only invited. */
  addedBy: string | undefined;
  defaults: SignupSettings['defaults'];
  /** Invite even someone who left or was invited before, as they have asked for it. */
  again?: boolean;
  /** The ids of invitations that reached nobody, and so do not stand in the way of another. */
  unsentInvitations?: number[];
  /** Addresses, in small letters, that hold a group's invitation, which subscribes them too. */
  invitedIntoGroups?: Set<string>;
}

export type Judged = Listed & { outcome: ImportOutcome; subscriberId: number | null };

interface Known {
  subscriberId: number | null;
  status: 'active' | 'unsubscribed' | null;
  /** Whether they ever did anything to subscribe here themselves. */
  hasChosen: boolean;
  isSuppressed: boolean;
  isErased: boolean;
  isInvited: boolean;
}

const IMPORTED = 'added by the operator, who vouched for their consent';
export const LEFT_BY_FILE = 'had left, according to an imported list';

/** In the order given. Each subquery yields one row, so it is an index probe at any table size. */
async function lookUp(
  db: Database,
  people: Listed[],
  { unsentInvitations = [] }: Terms,
  now: Date,
): Promise<Known[]> {
  const emails = people.map(({ email }) => email.toLowerCase());
  const { rows } = await sql<Known>`
    select reader.id as subscriber_id, reader.status,
      (select true from consent_events where subscriber_id = reader.id and means <> ${IMPORTED}
        limit 1) is not null as has_chosen,
      (select true from suppressions where email = address) is not null as is_suppressed,
      (select true from erased_addresses where key = address_key(address)) is not null as is_erased,
      (select true from signups where lower(email) = address and invited and ${isLiveSignup(now)}
        and id <> all(${unsentInvitations}::integer[]) limit 1) is not null as is_invited
    from unnest(${emails}::text[]) with ordinality as listed (address, position)
    left join lateral (select id, status from subscribers where lower(email) = address limit 1) reader
      on true
    order by position`.execute(db);
  return rows;
}

function outcomeOf({ email, standing }: Listed, known: Known, terms: Terms): ImportOutcome {
  const { addedBy, again, invitedIntoGroups } = terms;
  if (known.status === 'active' && hasLeft(standing)) return known.hasChosen ? 'stayed' : 'removed';
  if (known.isSuppressed) return 'suppressed';
  if (known.status === 'active') return 'already-subscribed';
  if (again) return 'invited';
  if (known.status === 'unsubscribed') return 'unsubscribed';
  if (known.isErased) return 'erased';
  if (hasLeft(standing)) return 'remembered';
  if (standing === 'unconfirmed') return 'unconfirmed';
  if (addedBy) return 'added';
  const isInvited = known.isInvited || invitedIntoGroups?.has(email.toLowerCase());
  return isInvited ? 'already-invited' : 'invited';
}

/** Says what `admit` would do, and changes nothing. */
export async function judge(
  db: Database,
  people: Listed[],
  terms: Terms,
  now: Date,
): Promise<Judged[]> {
  const known = await lookUp(db, people, terms, now);
  return people.flatMap((person, at) => {
    const found = known[at];
    return found
      ? { ...person, outcome: outcomeOf(person, found, terms), subscriberId: found.subscriberId }
      : [];
  });
}

function wishesOf(person: Listed, { defaults }: Terms): Required<Omit<Listed, 'standing'>> {
  const { email, topics = defaults.topics, hour = defaults.hour } = person;
  return { email, topics, hour, timeZone: person.timeZone ?? defaults.timeZone };
}

async function insertSubscribers(
  db: Database,
  people: Listed[],
  terms: Terms,
  now: Date,
): Promise<void> {
  const freshSchedule = {
    weekdays: EVERY_DAY,
    pausedUntil: null,
    lastScheduledAt: null,
    lastScheduledOn: null,
  };
  const rows = people.map((person) => {
    const wishes = wishesOf(person, terms);
    const next = nextDigestTime({ ...freshSchedule, ...wishes }, now);
    return { ...wishes, next, active: !hasLeft(person.standing) };
  });
  await sql`
    with inserted as (
      insert into subscribers (email, status, topics, hour, time_zone, added_by, next_digest_at, created_at)
      select email, case when active then 'active' else 'unsubscribed' end, topics, hour, "timeZone",
        case when active then ${terms.addedBy ?? null} end, next, ${now}
      from json_to_recordset(${JSON.stringify(rows)}) as listed
        (email text, active boolean, topics text[], hour smallint, "timeZone" text, next timestamptz)
      on conflict do nothing
      returning id, status = 'active' as active
    )
    insert into consent_events (subscriber_id, action, means, at)
    select id, case when active then 'subscribed' else 'unsubscribed' end,
      case when active then ${IMPORTED} else ${LEFT_BY_FILE} end, ${now}
    from inserted`.execute(db);
}

async function insertSuppressions(db: Database, people: Listed[], now: Date): Promise<void> {
  const rows = people
    .filter(({ standing }) => standing === 'bounced' || standing === 'complained')
    .map(({ email, standing }) => ({
      email: email.toLowerCase(),
      reason: standing === 'bounced' ? ('bounce' as const) : ('complaint' as const),
      evidence: `Marked as ${standing} in an imported list`,
      createdAt: now,
    }));
  if (rows.length === 0) return;
  const inserting = db.insertInto('suppressions').values(rows);
  await inserting.onConflict((conflict) => conflict.doNothing()).execute();
}

async function insertInvitations(
  db: Database,
  people: Listed[],
  terms: Terms,
  now: Date,
): Promise<Admitted['invitations']> {
  const wishes = JSON.stringify(people.map((person) => wishesOf(person, terms)));
  const { rows } = await sql<Pick<Signup, 'id' | 'email'>>`
    insert into signups (email, topics, hour, time_zone, invited, created_at)
    select *, true, ${now} from json_to_recordset(${wishes})
      as listed (email text, topics text[], hour smallint, "timeZone" text)
    returning id, email`.execute(db);
  return rows;
}

async function withdrawInvitations(db: Database, people: Listed[], now: Date): Promise<void> {
  const emails = people.map(({ email }) => email.toLowerCase());
  await db
    .updateTable('signups')
    .set({ usedAt: now })
    .where(sql<boolean>`lower(email) = any(${emails}) and invited and used_at is null`)
    .execute();
}

export interface Admitted {
  judged: Judged[];
  invitations: Pick<Signup, 'id' | 'email'>[];
}

/**
 * Takes in one batch of distinct addresses. In the same transaction, the caller must queue a mail for
 * each invitation and end the subscription of those who are `removed`.
 */
export async function admit(
  transaction: Database,
  people: Listed[],
  terms: Terms,
  now: Date,
): Promise<Admitted> {
  // No constraint can say "one live invitation", so imports that overlap take turns.
  await takeLock(transaction, 'import');
  const judged = await judge(transaction, people, terms, now);
  const fated = (...outcomes: ImportOutcome[]): Judged[] =>
    judged.filter(({ outcome }) => outcomes.includes(outcome));
  await insertSubscribers(transaction, fated('added', 'remembered'), terms, now);
  await withdrawInvitations(transaction, fated('added', 'remembered'), now);
  await insertSuppressions(transaction, fated('remembered', 'removed'), now);
  return {
    judged,
    invitations: await insertInvitations(transaction, fated('invited'), terms, now),
  };
}
