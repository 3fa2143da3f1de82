import { type Database, inTransaction } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { languages, type Message, remember, say, sayDay } from '@offprint/language';
import { findTimeZone, isDay, ZONE_ABBREVIATION } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { z } from 'zod';
import { sectionsOf } from './follows.ts';
import { isPaused, localDate, nextDigestTime } from './schedule.ts';
import type { Subscriber } from './subscribers.ts';
import { markTasteChanged, replaceInterests } from './taste-items.ts';

function lines(what: Message, most: number, longest: number): z.ZodType<string[], string[]> {
  return z
    .array(
      z
        .string()
        .max(
          longest,
          remember(say('Keep each of your {what} under {longest} characters', { what, longest })),
        ),
    )
    .max(most, remember(say('Keep to {most} {what} or fewer', { most, what })))
    .overwrite((items) => [...new Set(items.map((item) => oneLine(item)).filter(Boolean))]);
}

export const MAX_INTERESTS = 20;
export const MAX_FOLLOWED_AUTHORS = 200;
export const MAX_AUTHOR_LENGTH = 100;
const HOUR_RANGE = remember(say('The hour must be a whole number from 0 to 23'));
const LENGTH_RANGE = remember(say('A digest can hold from 1 to 100 papers'));

/** What a reader can choose. Topics, sources, categories and the template are checked by those who know what exists. */
export const preferencesSchema = z.object({
  topics: z.array(z.string().max(100)).max(500).describe('Topic slugs'),
  sources: lines(say('followed sources'), 100, 100).describe('Names, from /filters'),
  categories: lines(say('followed categories'), 100, 40).describe('Of arXiv, such as cs.RO'),
  weekdays: z
    .array(z.int().min(1).max(7))
    .min(1, remember(say('Choose at least one day of the week')))
    .overwrite((days) => [...new Set(days)].sort())
    .describe('The days to send on; 1 is Monday'),
  hour: z.int(HOUR_RANGE).min(0, HOUR_RANGE).max(23, HOUR_RANGE),
  timeZone: z
    .string()
    .max(64)
    .refine(
      (zone) => findTimeZone(zone) && !ZONE_ABBREVIATION.test(zone),
      remember(say('The time zone must be a name such as Europe/Paris')),
    )
    .overwrite((zone) => findTimeZone(zone) ?? zone),
  pausedUntil: z
    .string()
    .refine(isDay, remember(say('The end of a pause must be a date such as 2027-01-31')))
    .nullable()
    .describe('The first day on which digests come again'),
  length: z
    .int(LENGTH_RANGE)
    .min(1, LENGTH_RANGE)
    .max(100, LENGTH_RANGE)
    .nullable()
    .describe('The most papers in a digest; null for every match, with no cap or threshold'),
  fullAbstracts: z.boolean(),
  summaries: z
    .boolean()
    .describe('Machine-written summaries in place of key sentences, on a site that has them'),
  conferenceMail: z
    .boolean()
    .describe('One mail of their best papers from each conference that is announced'),
  language: z
    .string()
    .refine(
      (tag) => languages().includes(tag),
      remember(say('The language must be one of {tags}', { tags: languages().join(', ') })),
    )
    .describe('Of pages and mails, such as `en` or `zh-CN`'),
  template: z.string().max(64).nullable().describe("Null for the instance's default"),
  authors: lines(say('followed authors'), MAX_FOLLOWED_AUTHORS, MAX_AUTHOR_LENGTH),
  keywords: lines(say('keywords'), 100, 100),
  mutedWords: lines(say('muted words'), 100, 100),
  interests: lines(say('interests'), MAX_INTERESTS, 500),
});

export type Preferences = z.output<typeof preferencesSchema>;

export function preferencesOf(subscriber: Subscriber, interests: string[]): Preferences {
  const names = preferencesSchema.keyof().exclude(['interests']).options;
  const stored = Object.fromEntries(names.map((name) => [name, subscriber[name]]));
  return { ...(stored as Omit<Preferences, 'interests'>), interests };
}

export function savePreferences(
  database: Database,
  id: number,
  { interests, ...changes }: Partial<Preferences>,
  now: Date,
): Promise<Subscriber> {
  return inTransaction(database, async (db) => {
    const before = await db
      .selectFrom('subscribers')
      .selectAll()
      .where('id', '=', id)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();
    if (interests) await replaceInterests(db, id, interests, now);
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const schedule: Subscriber = { ...before, ...Object.fromEntries(given) };
    const { pausedUntil, timeZone } = schedule;
    if (pausedUntil && pausedUntil !== before.pausedUntil && pausedUntil < localDate(timeZone, now))
      throw new UserError(
        say('A pause cannot end on {day}, which has passed', { day: sayDay(pausedUntil) }),
      );
    // A digest that is due but still waiting for the day's papers must not be skipped by a save.
    const isWaiting = before.nextDigestAt <= now && schedule.pausedUntil === before.pausedUntil;
    const nextDigestAt = isWaiting ? before.nextDigestAt : nextDigestTime(schedule, now);
    const hasNewSections = String(sectionsOf(schedule)) !== String(sectionsOf(before));
    if (hasNewSections && before.tasteVersion > 0) await markTasteChanged(db, [id]);
    const pausedAt = isPaused(schedule, now) && !isPaused(before, now) ? now : before.pausedAt;
    return db
      .updateTable('subscribers')
      .set({ ...changes, pausedAt, nextDigestAt, wasWelcomed: true })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
