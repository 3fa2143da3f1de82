import {
  type Delivery,
  listChannels,
  type Post,
  type PostedPaper,
  postOf,
} from '@offprint/delivery';
import { createPaperPreparer, paperIn } from '@offprint/digests';
import { type Group, groupById, localDate, recommendationsOf } from '@offprint/subscribers';
import type { Needs } from '../needs.ts';

type ComposeNeeds = Needs<'db' | 'clock' | 'settings' | 'links'>;

/** A post with no papers yet. */
export function postFor(
  { settings, links }: ComposeNeeds,
  { slug, name, timeZone, language }: Group,
  { id, kind, createdAt }: Pick<Post, 'id' | 'kind' | 'createdAt'>,
): Post {
  return {
    id,
    kind,
    createdAt,
    date: localDate(timeZone, createdAt),
    language,
    site: { name: settings.newsletter.name, accent: settings.newsletter.accent },
    group: { slug, name, url: links.group(slug) },
    papers: [],
  };
}

/** Names and comments are read only now, so none goes out for someone who has left or been erased. */
export async function composePost(needs: ComposeNeeds, delivery: Delivery): Promise<Post> {
  const { db, clock, settings } = needs;
  const [channel] = await listChannels(db, { id: delivery.channelId ?? 0 });
  const group = channel && (await groupById(db, channel.groupId));
  if (!group) throw new Error('Its channel has been removed');
  const { listingIds, seenListingIds, localDate: date } = await postOf(db, delivery.id);
  const prepared = await createPaperPreparer(db, clock, settings)(listingIds);
  const paperIds = [...prepared.values()].map(({ brief }) => brief.id);
  const kind = delivery.kind === 'shortlist' ? 'shortlist' : 'picks';
  const said = kind === 'shortlist' ? await recommendationsOf(db, group.id, paperIds) : [];
  // By paper, as two of the listings may have been merged since.
  const papers = new Map<number, PostedPaper>();
  for (const listingId of listingIds) {
    const paper = prepared.get(listingId)?.brief;
    if (!paper || papers.has(paper.id)) continue;
    const recommendations = said.flatMap(({ paperId, name, comment }) =>
      paperId === paper.id && name !== null ? { name, comment } : [],
    );
    papers.set(paper.id, {
      ...paperIn(group.language, paper),
      recommendations,
      seen: seenListingIds.includes(listingId),
    });
  }
  const { createdAt } = delivery;
  // With the time, as another install or a restored one may give the same number to another post.
  const id = `post_${delivery.id}_${createdAt.getTime()}`;
  return { ...postFor(needs, group, { id, kind, createdAt }), date, papers: [...papers.values()] };
}
