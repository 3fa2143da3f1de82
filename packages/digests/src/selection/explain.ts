import type { Database } from '@offprint/database';
import { listingsOf, type Paper } from '@offprint/papers';
import { scorePapers } from '@offprint/relevance';
import type { Subscriber } from '@offprint/subscribers';
import { spellDay } from '@offprint/time';
import { tagsOf } from '@offprint/topics';
import { isLateAndFaint } from './choose.ts';
import { passedOverOnWeb } from './contents.ts';
import type { Digest } from './ledger.ts';
import { findMatches, hasLikings, type Match } from './matches.ts';
import { pinnedIn } from './pinned.ts';
import { LOOK_BACK, type Pool, poolOf } from './pool.ts';
import { knownTest, loadTastes, type ReaderTaste } from './tastes.ts';

export const VERDICTS = [
  'not-ingested',
  'sent',
  'queued',
  'over-the-cap',
  'muted',
  'voted',
  'no-match',
  'below-threshold',
  'not-news',
  'too-old',
  'unsubscribed',
  'suppressed',
  'paused',
  'coming',
] as const;

export interface Explanation {
  verdict: (typeof VERDICTS)[number];
  /** The same in a sentence, for the reader. */
  detail: string;
  /** The digest that held the paper, in the mail or passed over. */
  digest?: Digest;
  /** Its web version shows the paper. */
  isInDigest?: boolean;
}

export interface Inquiry {
  pool: Pool;
  reader: Subscriber;
  /** What stands between the reader and any digest at all. */
  obstacle: 'unsubscribed' | 'suppressed' | 'paused' | undefined;
  /** The reader's digests, newest first, but for those that surely did not go. */
  digests: (Digest & { isQueued: boolean; doubt?: 'unknown' | 'outbox' })[];
  /** From `catchUpStarts`. */
  catchUpFrom: Date | undefined;
}

const SPOKEN_AGAINST =
  'It is too like papers that you wanted less of, or like what you asked to leave out.';
const DOUBTS = {
  unknown: 'which was probably sent',
  outbox: 'which was not mailed, as there is no mail relay yet',
};
const OBSTACLES = {
  unsubscribed: 'It matches, but you are unsubscribed, so no digest comes.',
  suppressed: 'It matches, but mail to your address is stopped after a bounce or complaint.',
  paused:
    'It matches, but your digest is paused. It will be considered for the one that follows the pause.',
};

async function fromLedger(
  db: Database,
  paper: Paper,
  { digests }: Inquiry,
): Promise<Explanation | undefined> {
  const ids = new Set((await listingsOf(db, paper.id)).map((listing) => listing.id));
  const placeIn = (listingIds: number[]): number => listingIds.findIndex((id) => ids.has(id));
  const holding = digests.filter(({ listingIds }) => placeIn(listingIds) >= 0);
  const mailed = digests.find(
    ({ listingIds, shown, extras }) =>
      placeIn([...listingIds.slice(0, shown), ...pinnedIn(extras.editorsNotes)]) >= 0,
  );
  const digest = mailed ?? holding[0];
  if (!digest) return undefined;
  const day = spellDay(digest.localDate);
  if (mailed?.isQueued)
    return {
      verdict: 'queued',
      detail: 'It is in a digest that is waiting to be sent.',
      digest,
      isInDigest: true,
    };
  if (mailed)
    return {
      verdict: 'sent',
      detail: mailed.doubt
        ? `It was in your digest of ${day}, ${DOUBTS[mailed.doubt]}.`
        : `It was sent to you on ${day}.`,
      digest,
      isInDigest: true,
    };
  const { listingIds, extras } = digest;
  const isInDigest = placeIn([...passedOverOnWeb(digest).values()].flat()) >= 0;
  const web = isInDigest ? " It is in that digest's web version." : '';
  return placeIn(listingIds) >= listingIds.length - (extras.spokenAgainst ?? 0)
    ? {
        verdict: 'below-threshold',
        detail: `${SPOKEN_AGAINST} So it was left out of the mail of ${day}.${web}`,
        digest,
        isInDigest,
      }
    : {
        verdict: 'over-the-cap',
        detail: `It matched on ${day}, but ranked beyond your digest's length.${web}`,
        digest,
        isInDigest,
      };
}

async function noMatch(
  db: Database,
  paper: Paper,
  taste: ReaderTaste | undefined,
): Promise<Explanation> {
  const names = (await tagsOf(db, [paper.id])).get(paper.id)?.map((tag) => tag.name) ?? [];
  const filed =
    names.length > 0 ? `It is filed under ${names.join(', ')}.` : 'It is filed under no topic.';
  const likings = hasLikings(taste)
    ? ', and is not close enough to your interests and likes to be a pick'
    : '';
  return { verdict: 'no-match', detail: `It matches nothing that you follow${likings}. ${filed}` };
}

/** "Why didn't I get this?", answered by running the selection on the paper. */
export async function explainPaper(
  db: Database,
  paper: Paper | undefined,
  inquiry: Inquiry,
): Promise<Explanation> {
  if (!paper)
    return {
      verdict: 'not-ingested',
      detail: 'None of the sources read here has listed a paper with that title, id or link.',
    };
  const offered = await fromLedger(db, paper, inquiry);
  if (offered) return offered;
  if (!paper.isNews)
    return {
      verdict: 'not-news',
      detail:
        'It came as a revision, with a conference or in a backfill, and those are not mailed.',
    };
  if (!paper.eligibleAt)
    return { verdict: 'coming', detail: 'It has only just arrived, and is being sorted.' };

  const { reader, obstacle, catchUpFrom } = inquiry;
  const taste = (await loadTastes(db, inquiry.pool, [reader]))(reader.id);
  const isPooled = inquiry.pool.byListing.has(paper.id);
  const alone = await poolOf(db, [paper.id], inquiry.pool.loadedAt);
  const find = async (pool: Pool): Promise<Match | undefined> =>
    (await findMatches(pool, reader, taste)).find((match) => match.paper.id === paper.id);
  // Alone, it also has the topics that a retag gave it, which bring no mail.
  const match = isPooled
    ? await find(inquiry.pool)
    : await find(await poolOf(db, [paper.id], inquiry.pool.loadedAt, false));
  const anyMatch = match ?? (await find(alone));
  if (alone.papers.some(knownTest(alone, taste?.known)))
    return {
      verdict: 'voted',
      detail:
        'You have voted on it, saved it or given it as a seed paper, so it is no news to you.',
    };
  if (anyMatch?.bar?.kind === 'muted')
    return { verdict: 'muted', detail: `It has your muted word “${anyMatch.bar.word}”.` };
  const isAgainst = anyMatch
    ? anyMatch.claim === 'spoken-against' && reader.length !== null
    : taste && scorePapers(taste.model, await alone.index()).spokenAgainst[0] === 1;
  if (isAgainst) return { verdict: 'below-threshold', detail: SPOKEN_AGAINST };
  if (!anyMatch) return noMatch(db, paper, taste);
  const reach = Math.min(
    +inquiry.pool.loadedAt - LOOK_BACK,
    +(catchUpFrom ?? inquiry.pool.loadedAt),
  );
  if (!match || +paper.eligibleAt <= reach || isLateAndFaint(match, inquiry.digests[0]?.createdAt))
    return {
      verdict: 'too-old',
      detail: 'It was no longer news by the time it matched your settings.',
    };
  if (obstacle) return { verdict: obstacle, detail: OBSTACLES[obstacle] };
  return { verdict: 'coming', detail: 'It matches, and will be considered for your next digest.' };
}
