import type { Database } from '@offprint/database';
import { type Message, say, sayDay, sayList, saySentences } from '@offprint/language';
import { listingsOf, type Paper } from '@offprint/papers';
import { scorePapers } from '@offprint/relevance';
import type { Subscriber } from '@offprint/subscribers';
import { tagsOf, translated } from '@offprint/topics';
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
  detail: Message;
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

const SPOKEN_AGAINST = say(
  'It is too like papers that you wanted less of, or like what you asked to leave out.',
);
const OBSTACLES = {
  unsubscribed: say('It matches, but you are unsubscribed, so no digest comes.'),
  suppressed: say('It matches, but mail to your address is stopped after a bounce or complaint.'),
  paused: say(
    'It matches, but your digest is paused. It will be considered for the one that follows the pause.',
  ),
};

function sentOn(day: Message, doubt: Inquiry['digests'][number]['doubt']): Message {
  if (!doubt) return say('It was sent to you on {day}.', { day });
  return doubt === 'unknown'
    ? say('It was in your digest of {day}, which was probably sent.', { day })
    : say('It was in your digest of {day}, which was not mailed, as there is no mail relay yet.', {
        day,
      });
}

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
  const day = sayDay(digest.localDate);
  if (mailed?.isQueued)
    return {
      verdict: 'queued',
      detail: say('It is in a digest that is waiting to be sent.'),
      digest,
      isInDigest: true,
    };
  if (mailed)
    return {
      verdict: 'sent',
      detail: sentOn(day, mailed.doubt),
      digest,
      isInDigest: true,
    };
  const { listingIds, extras } = digest;
  const isInDigest = placeIn([...passedOverOnWeb(digest).values()].flat()) >= 0;
  const web = isInDigest ? [say("It is in that digest's web version.")] : [];
  return placeIn(listingIds) >= listingIds.length - (extras.spokenAgainst ?? 0)
    ? {
        verdict: 'below-threshold',
        detail: saySentences(
          SPOKEN_AGAINST,
          say('So it was left out of the mail of {day}.', { day }),
          ...web,
        ),
        digest,
        isInDigest,
      }
    : {
        verdict: 'over-the-cap',
        detail: saySentences(
          say("It matched on {day}, but ranked beyond your digest's length.", { day }),
          ...web,
        ),
        digest,
        isInDigest,
      };
}

async function noMatch(
  db: Database,
  paper: Paper,
  taste: ReaderTaste | undefined,
): Promise<Explanation> {
  const names =
    (await tagsOf(db, [paper.id])).get(paper.id)?.map((tag) => translated(tag, 'name')) ?? [];
  const filed =
    names.length > 0
      ? say('It is filed under {topics}.', { topics: sayList(names, 'plain') })
      : say('It is filed under no topic.');
  const unmatched = hasLikings(taste)
    ? say(
        'It matches nothing that you follow, and is not close enough to your interests and likes to be a pick.',
      )
    : say('It matches nothing that you follow.');
  return { verdict: 'no-match', detail: saySentences(unmatched, filed) };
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
      detail: say('None of the sources read here has listed a paper with that title, id or link.'),
    };
  const offered = await fromLedger(db, paper, inquiry);
  if (offered) return offered;
  if (!paper.isNews)
    return {
      verdict: 'not-news',
      detail: say(
        'It came as a revision, with a conference or in a backfill, and those are not mailed.',
      ),
    };
  if (!paper.eligibleAt)
    return { verdict: 'coming', detail: say('It has only just arrived, and is being sorted.') };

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
      detail: say(
        'You have voted on it, saved it or given it as a seed paper, so it is no news to you.',
      ),
    };
  if (anyMatch?.bar?.kind === 'muted')
    return {
      verdict: 'muted',
      detail: say('It has your muted word “{word}”.', { word: anyMatch.bar.word }),
    };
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
      detail: say('It was no longer news by the time it matched your settings.'),
    };
  if (obstacle) return { verdict: obstacle, detail: OBSTACLES[obstacle] };
  return {
    verdict: 'coming',
    detail: say('It matches, and will be considered for your next digest.'),
  };
}
