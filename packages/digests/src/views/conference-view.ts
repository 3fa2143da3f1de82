import { say } from '@offprint/language';
import type { NewDigest } from '../selection/ledger.ts';
import type { DigestView, ItemView } from './contract.ts';

type Announced = NonNullable<NewDigest['extras']['conference']>;

function markedSeen(item: ItemView, language: string): ItemView {
  const seen = item.reason
    ? say('Seen before. {reason}', { reason: item.reason })
    : say('Seen before');
  const reason = seen.in(language);
  return { ...item, reason, why: reason };
}

/**
 * A conference's mail is a digest of one section, so that it needs no template of its own.
 * `seen` are the ids of papers that the reader was sent before.
 */
export function asConferenceMail(
  view: DigestView,
  { slug, name, paperCount }: Announced,
  seen: Set<number | undefined>,
): DigestView {
  const items = view.items.map((item) =>
    seen.has(item.paper.id) ? markedSeen(item, view.language) : item,
  );
  const headline = say('{n, number} for you from {name}', { n: items.length, name });
  const note = say(
    'Here are your best papers from {name}. Your usual digest still comes, and you can turn conference mails off in your preferences.',
    { name },
  );
  const sections = [
    {
      slug,
      name,
      isPicks: true,
      headlinesOnly: false,
      items,
      groups: items.map((item) => ({ thread: null, items: [item] })),
      moreCount: paperCount - items.length,
      moreUrl: `${view.newsletter.url}/conferences/${slug}`,
    },
  ];
  return {
    ...view,
    items,
    picks: items,
    sections,
    review: { leads: [], threads: [], sections },
    headline: headline.in(view.language),
    notes: [note.in(view.language)],
  };
}
