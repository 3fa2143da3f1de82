import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { isPublicHost } from '@offprint/config';
import type { Database } from '@offprint/database';
import { hadPapersBy } from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import { countPapers } from '@offprint/papers';
import { countSubscribers, INVITATION_LIFETIME, isLiveSignup } from '@offprint/subscribers';
import { after } from '@offprint/time';
import { sql } from 'kysely';

type Needs = Pick<Instance, 'db' | 'clock' | 'settings' | 'tokens'>;

/** What a new install needs before digests reach anyone. */
export interface Checklist {
  papers: { isDone: boolean; stored: number };
  relay: { isDone: boolean; testedAt: Date | null };
  address: { isDone: boolean };
  /** `unsent` are invitations that reached nobody. */
  readers: { isDone: boolean; active: number; invited: number; unsent: number };
}

/** Stands for all that decides whether mail goes. That includes a password, so it is slow to guess at. */
async function relayKey({ settings: { mail }, tokens }: Needs): Promise<string> {
  const { host, port, tls, user, password, oauth } = mail.relay ?? {};
  const relay = JSON.stringify([host, port, tls, user, password, oauth, mail.from.address]);
  const key = await promisify<string, string, number, Buffer>(scrypt)(
    relay,
    tokens.seal('relay'),
    16,
  );
  return key.toString('hex');
}

export async function markRelayTested(needs: Needs): Promise<void> {
  const test = { testedRelay: await relayKey(needs), relayTestedAt: needs.clock.now() };
  await needs.db.updateTable('instance').set(test).execute();
}

async function relayTestedAt(needs: Needs): Promise<Date | null> {
  const query = needs.db.selectFrom('instance').select(['testedRelay', 'relayTestedAt']);
  const { testedRelay, relayTestedAt } = await query.executeTakeFirstOrThrow();
  return testedRelay && testedRelay === (await relayKey(needs)) ? relayTestedAt : null;
}

async function countInvitations({
  db,
  clock,
  settings,
}: Needs): Promise<{ invited: number; unsent: number }> {
  const now = clock.now();
  const hasLeft = sql`not in_outbox and (state in ('submitted', 'unknown')
    or (state in ('queued', 'sending') and ${settings.mail.relay !== undefined}))`;
  const { rows } = await sql<{ invited: number; unsent: number }>`
    select count(*) filter (where is_sent) as invited, count(*) filter (where not is_sent) as unsent
    from (
      select bool_or(is_sent) as is_sent from (
        select email, exists (select from deliveries where signup_id = signups.id and ${hasLeft})
        from signups where invited and used_at is null and ${isLiveSignup(now)}
        union all
        select email, exists (select from deliveries where invitation_id = own.id and ${hasLeft})
        from group_invitations own where created_at > ${after(now, -INVITATION_LIFETIME)}
      ) as invitation (email, is_sent) group by lower(email)
    ) as invitees`.execute(db);
  return rows[0] ?? { invited: 0, unsent: 0 };
}

export async function readChecklist(needs: Needs): Promise<Checklist> {
  const { db, clock, settings } = needs;
  const testedAt = await relayTestedAt(needs);
  const { active } = await countSubscribers(db);
  const invitations = await countInvitations(needs);
  return {
    papers: { isDone: await hadPapersBy(db, clock.now()), stored: await countPapers(db) },
    relay: { isDone: testedAt !== null, testedAt },
    address: { isDone: isPublicHost(new URL(settings.publicUrl).hostname) },
    readers: { isDone: active + invitations.invited > 0, active, ...invitations },
  };
}

export async function isChecklistHidden(db: Database): Promise<boolean> {
  const query = db.selectFrom('instance').select('checklistHidden');
  return (await query.executeTakeFirstOrThrow()).checklistHidden;
}

export async function markChecklistHidden(db: Database): Promise<void> {
  await db.updateTable('instance').set({ checklistHidden: true }).execute();
}
