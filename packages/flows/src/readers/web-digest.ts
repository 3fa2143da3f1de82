import { groupBy } from '@offprint/collections';
import { type Digest, type DigestView, digestsById, type PaperView } from '@offprint/digests';
import { found } from '@offprint/errors';
import { papersOfListings } from '@offprint/papers';
import { castVote, subscriberById, type Vote, votesOf } from '@offprint/subscribers';
import { loadDigestViews } from '../digest-views.ts';
import type { Needs } from '../needs.ts';

export interface WebDigest {
  view: DigestView;
  /** By section. */
  passedOver: Record<string, PaperView[]>;
  /** By paper id. */
  votes: Record<number, Vote>;
}

/** A first digest can pass over two weeks of papers. Its sections share this many. */
const MOST_PASSED_OVER = 600;

async function digestByToken(
  { db, tokens }: Needs<'db' | 'tokens'>,
  token: string,
): Promise<Digest> {
  const [id = 0] = tokens.verify('digest', token) ?? [];
  return found((await digestsById(db, [id])).get(id), 'digest, or it is too old to be kept');
}

/** The papers behind each "N more", by section and best first. */
async function passedOverIn(
  needs: Needs<'recent'>,
  { listingIds, sections, shown }: Digest,
): Promise<Record<string, PaperView[]>> {
  const entries = listingIds
    .map((id, place) => ({ id, section: sections[place] ?? '' }))
    .slice(shown);
  const bySection = groupBy(entries, (entry) => entry.section);
  const share = Math.ceil(MOST_PASSED_OVER / bySection.size);
  const groups = [...bySection].map(
    ([section, own]) => [section, own.slice(0, share).map(({ id }) => id)] as const,
  );
  const papers = await needs.recent.prepare(groups.flatMap(([, ids]) => ids));
  return Object.fromEntries(
    groups.map(([section, ids]) => [section, ids.flatMap((id) => papers.get(id)?.brief ?? [])]),
  );
}

/** All that a digest's link shows. Of the reader's votes, that is only those on its own papers. */
export async function openDigest(
  needs: Needs<'db' | 'tokens' | 'links' | 'settings' | 'recent'>,
  token: string,
): Promise<WebDigest> {
  const digest = await digestByToken(needs, token);
  const reader = found(await subscriberById(needs.db, digest.subscriberId), 'digest');
  const show = await loadDigestViews(needs, needs.recent.prepare, [digest]);
  const view = found(show(digest, reader.fullAbstracts), 'digest');
  const passedOver = await passedOverIn(needs, digest);
  const papers = [...view.items.map(({ paper }) => paper), ...Object.values(passedOver).flat()];
  const ids = new Set(papers.map(({ id }) => id));
  const votes = [...(await votesOf(needs.db, reader.id))].filter(([id]) => ids.has(id));
  return { view, passedOver, votes: Object.fromEntries(votes) };
}

/** A digest's link may have been forwarded, so it can vote only on that digest's own papers. */
export async function voteInDigest(
  needs: Needs<'db' | 'clock' | 'tokens'>,
  token: string,
  paperId: number,
  vote: Vote | null,
): Promise<void> {
  const { db, clock } = needs;
  const digest = await digestByToken(needs, token);
  const papers = [...(await papersOfListings(db, digest.listingIds)).values()];
  const paper = found(
    papers.find(({ id }) => id === paperId),
    'paper in this digest',
  );
  await castVote(db, { subscriberId: digest.subscriberId, paper, vote }, clock.now());
}
