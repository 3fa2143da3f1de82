import { conferenceMailStates } from '@offprint/delivery';
import {
  type Announcement,
  type DigestView,
  draftConferenceMails,
  listAnnouncements,
  openAnnouncement,
  TOPICS_ONLY,
} from '@offprint/digests';
import { UserError } from '@offprint/errors';
import { ENGLISH } from '@offprint/language';
import { type Conference, isBeingCurated, listConferences } from '@offprint/papers';
import { type Done, type Operator, recorded } from '../actors.ts';
import { conferenceKnownAs, conferenceTopics } from '../browsing/conferences.ts';
import { loadDigestViews } from '../digest-views.ts';
import { buildConferenceMails, conferenceAudience, conferencePool } from '../mailing/announce.ts';
import type { Needs } from '../needs.ts';

export interface ConferenceStanding extends Conference {
  announcement: Announcement | undefined;
  mails: Awaited<ReturnType<typeof conferenceMailStates>>;
}

export interface AnnouncementPreview {
  /** Of the readers who want the mail and have not had it, the first were `tried`, and some `fitted`. */
  readers: Record<'owed' | 'tried' | 'fitted', number>;
  /** The mail of an invented reader of the conference's largest topics. */
  sample: { topics: string[]; view: DigestView | undefined };
}

/** A page cannot wait for a long list. The command's dry run tries everyone. */
const MOST_TRIED = 300;
const SAMPLE_TOPICS = 3;

async function standingOf(
  { db }: Needs<'db'>,
  conference: Conference,
): Promise<ConferenceStanding> {
  const announcement = (await listAnnouncements(db)).find(
    (each) => each.conference === conference.slug,
  );
  return { ...conference, announcement, mails: await conferenceMailStates(db, conference.slug) };
}

export async function conferenceStanding(
  needs: Needs<'db'>,
  name: string,
): Promise<ConferenceStanding> {
  return standingOf(needs, await conferenceKnownAs(needs, name));
}

export async function conferenceStandings(needs: Needs<'db'>): Promise<ConferenceStanding[]> {
  return Promise.all((await listConferences(needs.db)).map((each) => standingOf(needs, each)));
}

/** No real reader's mail is shown, as it would give away their interests. */
export async function previewAnnouncement(
  needs: Needs<'db' | 'clock' | 'settings' | 'links' | 'recent'>,
  conference: Conference,
): Promise<AnnouncementPreview> {
  const audience = await conferenceAudience(needs, conference);
  const tried = audience.slice(0, MOST_TRIED);
  const fitted = await buildConferenceMails(needs, conference, tried, { dryRun: true });
  const topics = (await conferenceTopics(needs, conference)).slice(0, SAMPLE_TOPICS);
  const reader = {
    ...TOPICS_ONLY,
    id: 0,
    timeZone: 'UTC',
    length: null,
    topics: topics.map(({ slug }) => slug),
  };
  const pool = await conferencePool(needs, conference);
  const batch = { conference, pool, tastes: (): undefined => undefined, readers: [reader] };
  const [draft] = (
    await draftConferenceMails(needs.db, batch, { now: needs.clock.now(), unsent: [] })
  ).values();
  const view =
    draft &&
    (await loadDigestViews(needs, needs.recent.prepare, [draft]))(draft, {
      fullAbstracts: false,
      summaries: true,
      language: ENGLISH,
    });
  return {
    readers: { owed: audience.length, tried: tried.length, fitted },
    sample: { topics: topics.map(({ name }) => name), view },
  };
}

/** The mailer does the rest. A second time reaches only the readers who have not had the mail. */
export async function announceConference(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  name: string,
): Promise<Done> {
  const conference = await conferenceKnownAs(needs, name);
  if (await isBeingCurated(needs.db, conference.slug))
    throw new UserError(
      `Papers are still being sorted into topics. Announce ${conference.name} once the curator has finished`,
      { code: 'conflict' },
    );
  await openAnnouncement(needs.db, conference.slug, needs.clock.now());
  const note = 'Each reader who wants it, and has not had it, gets their best papers';
  return recorded(needs, by, `Announced ${conference.name}`, note);
}
