import type { Database } from '@offprint/database';
import { listingsOf, type Paper } from '@offprint/papers';
import type { Subscriber } from '@offprint/subscribers';
import { spellDay } from '@offprint/time';
import { tagsOf } from '@offprint/topics';
import { LEAST_FIT, mutedBy } from './choose.ts';
import { matchesFor, prepareTastes } from './draft.ts';
import type { Digest } from './ledger.ts';
import type { Pool } from './pool.ts';
import { authorKey, comparableText, phraseTest } from './readers-words.ts';

export const VERDICTS = [
  'not-ingested',
  'sent',
  'queued',
  'over-the-cap',
  'muted',
  'no-match',
  'below-threshold',
  'not-news',
  'too-old',
  'coming',
] as const;

export interface Explanation {
  verdict: (typeof VERDICTS)[number];
  /** The same in a sentence, for the reader. */
  detail: string;
  /** The digest that held the paper, for `sent`, `queued` and `over-the-cap`. */
  digest?: Digest;
}

export interface Inquiry {
  pool: Pool;
  reader: Subscriber;
  /** The reader's digests, but for those that surely did not go. */
  digests: (Digest & { isQueued: boolean })[];
}

async function fromLedger(
  db: Database,
  paper: Paper,
  { digests }: Inquiry,
): Promise<Explanation | undefined> {
  const ids = new Set((await listingsOf(db, paper.id)).map((listing) => listing.id));
  const holds = (listingIds: number[]): boolean => listingIds.some((id) => ids.has(id));
  const mailed = digests.find(({ listingIds, shown }) => holds(listingIds.slice(0, shown)));
  if (mailed?.isQueued)
    return {
      verdict: 'queued',
      detail: 'It is in a digest that is waiting to be sent.',
      digest: mailed,
    };
  if (mailed)
    return {
      verdict: 'sent',
      detail: `It was sent to you on ${spellDay(mailed.localDate)}.`,
      digest: mailed,
    };
  const digest = digests.find(({ listingIds }) => holds(listingIds));
  const day = digest && spellDay(digest.localDate);
  const detail = `It matched on ${day}, but ranked beyond your digest's length. It is in that digest's web version.`;
  return digest && { verdict: 'over-the-cap', detail, digest };
}

async function noMatch(db: Database, paper: Paper): Promise<Explanation> {
  const names = (await tagsOf(db, [paper.id])).get(paper.id)?.map((tag) => tag.name) ?? [];
  const filed =
    names.length > 0 ? `It is filed under ${names.join(', ')}.` : 'It is filed under no topic.';
  return {
    verdict: 'no-match',
    detail: `It matches none of your topics, authors, keywords or interests. ${filed}`,
  };
}

const TOO_OLD: Explanation = {
  verdict: 'too-old',
  detail: 'It was no longer news by the time it matched your settings.',
};

function muted(word: string): Explanation {
  return { verdict: 'muted', detail: `It has your muted word “${word}”.` };
}

/** For a paper that has left the pool. Taste is scored only within a pool, so it has no say. */
function fromOwnWords(paper: Paper, reader: Subscriber): Explanation | undefined {
  const text = comparableText(paper);
  const isUsed = (phrase: string): boolean => phraseTest(phrase)(text);
  const word = reader.mutedWords.find(isUsed);
  if (word) return muted(word);
  const authors = new Set(paper.authors.map(authorKey));
  const isFollowed = reader.authors.some((name) => authors.has(authorKey(name)));
  return isFollowed || reader.keywords.some(isUsed) ? TOO_OLD : undefined;
}

/** "Why didn't I get this?", answered by the same code that chooses a digest. */
export async function explainPaper(
  db: Database,
  paper: Paper | undefined,
  inquiry: Inquiry,
): Promise<Explanation> {
  if (!paper)
    return {
      verdict: 'not-ingested',
      detail: 'None of the sources read here has listed a paper with that arXiv id, DOI or link.',
    };
  const offered = await fromLedger(db, paper, inquiry);
  if (offered) return offered;
  if (!paper.isNews) {
    const detail =
      'It came as a revision, with a conference or in a backfill, and those are not mailed.';
    return { verdict: 'not-news', detail };
  }
  const { pool, reader } = inquiry;
  const pooled = pool.byListing.get(paper.id);
  if (!pooled && (!paper.eligibleAt || paper.eligibleAt >= pool.loadedAt))
    return { verdict: 'coming', detail: 'It has only just arrived, and is being sorted.' };
  const tags = (await tagsOf(db, [paper.id])).get(paper.id) ?? [];
  const isInTopics = tags.some(({ topic }) => reader.topics.includes(topic));
  if (!pooled) return fromOwnWords(paper, reader) ?? (isInTopics ? TOO_OLD : noMatch(db, paper));

  const word = mutedBy(pool, reader, pooled);
  if (word) return muted(word);
  const matches = matchesFor(pool, reader, await prepareTastes(db, pool, [reader.id]));
  const match = matches.find((each) => each.paper === pooled);
  if (!match) return isInTopics ? TOO_OLD : noMatch(db, paper);
  if (reader.length !== null && match.fit < LEAST_FIT)
    return {
      verdict: 'below-threshold',
      detail: 'It is too close to papers that you wanted less of.',
    };
  return { verdict: 'coming', detail: 'It matches, and is waiting for your next digest.' };
}
