import {
  findMeetings,
  invitationsTo,
  membershipsOf,
  recommendationsBy,
  type Subscriber,
} from '@offprint/subscribers';
import type { Needs } from '../needs.ts';

/** A reader's own part in groups, past ones too. It is empty for someone who has had none. */
export async function groupsExportOf(
  { db }: Needs<'db'>,
  { id, email }: Subscriber,
): Promise<Record<string, unknown[]>> {
  const parts = {
    groups: (await membershipsOf(db, id)).map(({ group, member: { name, role, joinedAt } }) => ({
      group: group.name,
      name,
      role,
      joinedAt,
    })),
    invitations: await invitationsTo(db, email),
    recommendations: await recommendationsBy(db, id),
    presentations: (await findMeetings(db, { presenterId: id })).map(
      ({ title, startsAt, isCancelled }) => ({ title, startsAt, isCancelled }),
    ),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, rows]) => rows.length > 0));
}
