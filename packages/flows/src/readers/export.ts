import { groupBy } from '@offprint/collections';
import { listDeliveries } from '@offprint/delivery';
import { announcedListings, digestsOf } from '@offprint/digests';
import { type Paper, papersOfListings } from '@offprint/papers';
import { consentHistory, draftsOf, type Subscriber, suppressionOf } from '@offprint/subscribers';
import { notesExportOf } from '../editors-notes/notes.ts';
import { groupsExportOf } from '../groups/export.ts';
import type { Needs } from '../needs.ts';
import { ALL_DELIVERIES } from './history.ts';
import { libraryExportOf } from './library-files.ts';
import { currentPreferences } from './preferences.ts';
import { seedsAndVotesOf } from './taste.ts';

/** Everything that is kept about a reader, for them to take away. The library is read as it is iterated. */
export async function exportOf(
  needs: Needs<'db'>,
  reader: Subscriber,
): Promise<Record<string, unknown>> {
  const { db } = needs;
  const { id, email, status, createdAt, addedBy } = reader;
  const digests = await digestsOf(db, id);
  const announced = await announcedListings(db, [id]);
  const papers = await papersOfListings(db, [
    ...digests.flatMap(({ listingIds, shown }) => listingIds.slice(0, shown)),
    ...announced.map(({ listingId }) => listingId),
  ]);
  const paperOf = (listingId: number): Partial<Pick<Paper, 'title' | 'url'>> => ({
    title: papers.get(listingId)?.title,
    url: papers.get(listingId)?.url,
  });
  return {
    email,
    status,
    createdAt,
    addedBy,
    preferences: await currentPreferences(needs, reader),
    consent: (await consentHistory(db, id)).map(({ action, means, at }) => ({ action, means, at })),
    suppression: (await suppressionOf(db, email)) ?? null,
    taste: (await seedsAndVotesOf(needs, reader)).map(
      ({ kind, title, abstract, arxivId, createdAt }) => ({
        kind,
        title,
        abstract,
        arxivId,
        createdAt,
      }),
    ),
    ...(await libraryExportOf(needs, reader)),
    drafts: (await draftsOf(db, [id])).map(({ text, createdAt }) => ({ text, createdAt })),
    ...(await groupsExportOf(needs, reader)),
    ...(await notesExportOf(needs, reader)),
    digests: digests.map(({ localDate, listingIds, shown }) => ({
      date: localDate,
      papers: listingIds.slice(0, shown).map(paperOf),
    })),
    conferences: [...groupBy(announced, (each) => each.conference)].map(([conference, own]) => ({
      conference,
      papers: own.map(({ listingId }) => paperOf(listingId)),
    })),
    deliveries: (await listDeliveries(db, { subscriberId: id }, ALL_DELIVERIES)).map(
      ({ kind, recipient, state, createdAt, reply }) => ({
        kind,
        recipient,
        state,
        createdAt,
        reply,
      }),
    ),
  };
}
