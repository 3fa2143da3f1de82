import type { Database, Tables } from '@offprint/database';
import { remember, say } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import { type Insertable, type Selectable, sql } from 'kysely';
import { z } from 'zod';
import { preferencesSchema } from '../preferences.ts';

export type Group = Selectable<Tables['groups']>;

const LENGTH_RANGE = remember(say('The daily picks can be from 1 to 10 papers'));

/** What organisers can choose. Topics are checked by those who know what exists. */
export const groupSettingsSchema = preferencesSchema
  .pick({ topics: true, interests: true, hour: true, timeZone: true, language: true })
  .extend({
    length: z
      .int(LENGTH_RANGE)
      .min(1, LENGTH_RANGE)
      .max(10, LENGTH_RANGE)
      .describe('The most papers in the daily picks'),
  });

/** The operator also names a group. Its name goes into mail to strangers. */
export const groupSchema = groupSettingsSchema.extend({
  slug: z
    .string()
    .regex(
      /^[a-z\d]([a-z\d-]{0,38}[a-z\d])?$/,
      'A slug has up to 40 small letters, digits and hyphens, as in vision-lab',
    ),
  name: z
    .string()
    .overwrite((name) => oneLine(name))
    .min(1, 'A group needs a name')
    .max(60, 'A group’s name may have 60 characters'),
});

export type GroupSettings = z.output<typeof groupSettingsSchema>;

/** Undefined if the slug is taken. */
export function insertGroup(
  db: Database,
  group: Insertable<Tables['groups']>,
): Promise<Group | undefined> {
  return db
    .insertInto('groups')
    .values(group)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function updateGroup(
  db: Database,
  { id, slug }: Group,
  changes: Partial<GroupSettings & Pick<Group, 'name'>>,
): Promise<Group> {
  // With the slug, there is something to set even when nothing changes.
  const query = db.updateTable('groups').set({ ...changes, slug });
  return query.where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

export async function deleteGroup(db: Database, id: number): Promise<void> {
  await db.deleteFrom('groups').where('id', '=', id).execute();
}

export function groupBySlug(db: Database, slug: string): Promise<Group | undefined> {
  return db.selectFrom('groups').selectAll().where('slug', '=', slug).executeTakeFirst();
}

export function groupById(db: Database, id: number): Promise<Group | undefined> {
  return db.selectFrom('groups').selectAll().where('id', '=', id).executeTakeFirst();
}

export type ListedGroup = Group & { members: number; organisers: number };

export function listGroups(db: Database): Promise<ListedGroup[]> {
  const members = sql`select count(*) from group_members where group_id = groups.id`;
  return db
    .selectFrom('groups')
    .selectAll()
    .select([
      sql<number>`(${members})`.as('members'),
      sql<number>`(${members} and role = 'organiser')`.as('organisers'),
    ])
    .orderBy('slug')
    .execute();
}

/** Puts changes to one group's members, invitations and recommendations in order. */
export async function lockGroup(transaction: Database, id: number): Promise<void> {
  await transaction
    .selectFrom('groups')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .execute();
}
