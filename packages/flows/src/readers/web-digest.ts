import {
  briefFor,
  type Digest,
  type DigestView,
  digestsById,
  type PaperView,
  passedOverOnWeb,
} from '@offprint/digests';
import { found } from '@offprint/errors';
import { say } from '@offprint/language';
import { papersOfListings } from '@offprint/papers';
import {
  castVote,
  type Subscriber,
  subscriberById,
  type Vote,
  votesOf,
} from '@offprint/subscribers';
import { loadDigestViews } from '../digest-views.ts';
import type { Needs } from '../needs.ts';

export interface WebDigest {
  reader: Subscriber;
  view: DigestView;
  /** Its name, if this is a conference's mail. */
  conference: string | undefined;
  /** By section. */
  passedOver: Record<string, PaperView[]>;
  /** By paper id. */
  votes: Record<number, Vote>;
}

async function digestByToken(
  { db, tokens }: Needs<'db' | 'tokens'>,
  token: string,
): Promise<Digest> {
  const [id = 0] = tokens.verify('digest', token) ?? [];
  return found((await digestsById(db, [id])).get(id), say('digest, or it is too old to be kept'));
}

/** The papers behind each "N more", by section and best first. */
async function passedOverIn(
  needs: Needs<'recent'>,
  digest: Digest,
  reader: Subscriber,
): Promise<Record<string, PaperView[]>> {
  const groups = [...passedOverOnWeb(digest)];
  const papers = await needs.recent.prepare(groups.flatMap(([, ids]) => ids));
  return Object.fromEntries(
    groups.map(([section, ids]) => [
      section,
      ids.flatMap((id) => papers.get(id) ?? []).map((paper) => briefFor(paper, reader)),
    ]),
  );
}

/** All that a digest's link shows. Of the reader's votes, that is only those on its own papers. */
export async function openDigest(
  needs: Needs<'db' | 'tokens' | 'links' | 'settings' | 'recent'>,
  token: string,
  language?: string,
): Promise<WebDigest> {
  const digest = await digestByToken(needs, token);
  const reader = found(await subscriberById(needs.db, digest.subscriberId), say('digest'));
  const reading = { ...reader, language: language ?? reader.language };
  const show = await loadDigestViews(needs, needs.recent.prepare, [digest]);
  const view = found(show(digest, reading), say('digest'));
  const passedOver = await passedOverIn(needs, digest, reading);
  const papers = [...view.items.map(({ paper }) => paper), ...Object.values(passedOver).flat()];
  const ids = new Set(papers.map(({ id }) => id));
  const votes = [...(await votesOf(needs.db, reader.id))].filter(([id]) => ids.has(id));
  return {
    reader,
    view,
    conference: digest.extras.conference?.name,
    passedOver,
    votes: Object.fromEntries(votes),
  };
}

/** A digest's link may have been forwarded, so it can vote only on that digest's own papers. Returns whose it is. */
export async function voteInDigest(
  needs: Needs<'db' | 'clock' | 'tokens'>,
  token: string,
  paperId: number,
  vote: Vote | null,
): Promise<Subscriber> {
  const { db, clock } = needs;
  const digest = await digestByToken(needs, token);
  const papers = [...(await papersOfListings(db, digest.listingIds)).values()];
  const paper = found(
    papers.find(({ id }) => id === paperId),
    say('paper in this digest'),
  );
  await castVote(db, { subscriberId: digest.subscriberId, paper, vote }, clock.now());
  return found(await subscriberById(db, digest.subscriberId), say('digest'));
}
