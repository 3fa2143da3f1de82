import { groupBy } from '@offprint/collections';
import { spellDay } from '@offprint/time';
import { LRUCache } from 'lru-cache';
import type { NewDigest } from '../selection/ledger.ts';
import { PERSONAL_SECTION } from '../selection/matches.ts';
import type {
  DigestView,
  GroupView,
  ItemView,
  NewsletterView,
  ReviewView,
  SectionView,
} from './contract.ts';
import type { PreparedPaper } from './paper-views.ts';

export interface DigestSetting {
  newsletter: NewsletterView;
  /** By listing id. It must hold those of `listingsShown`. */
  papers: Map<number, PreparedPaper>;
  /** By slug. */
  topicNames: Map<string, string>;
  fullAbstracts: boolean;
  links: DigestView['links'];
}

interface Entry {
  section: string;
  item: ItemView;
  thread: PreparedPaper['thread'];
}

const MOST_LEADS = 3;

const dates = new LRUCache<string, DigestView['date']>({
  max: 20,
  memoMethod: (iso) => ({ iso, long: spellDay(iso), short: spellDay(iso, 'd LLL') }),
});

export function listingsShown({ listingIds, shown, extras }: NewDigest): number[] {
  return [...listingIds.slice(0, shown), ...(extras.followUps ?? []).map((each) => each.listingId)];
}

function sectionName(slug: string, { topicNames }: DigestSetting): string {
  return slug === PERSONAL_SECTION ? 'For you' : (topicNames.get(slug) ?? slug);
}

function entriesOf(digest: NewDigest, setting: DigestSetting): Entry[] {
  const { papers, links, fullAbstracts } = setting;
  const seen = new Set<number>();
  return digest.listingIds.slice(0, digest.shown).flatMap((listingId, place) => {
    const prepared = papers.get(listingId);
    // Two of its papers may have been merged since the digest was chosen.
    if (!prepared || seen.has(prepared.brief.id)) return [];
    const paper = fullAbstracts ? prepared.full : prepared.brief;
    seen.add(paper.id);
    const section = digest.sections[place] ?? PERSONAL_SECTION;
    const why =
      digest.extras.reasons?.[listingId] ?? prepared.reasons.get(section) ?? 'Fits your settings';
    const likeUrl = `${links.web}?like=${paper.id}#p${paper.id}`;
    const dislikeUrl = `${links.web}?dislike=${paper.id}#p${paper.id}`;
    const item = { paper, topic: sectionName(section, setting), why, likeUrl, dislikeUrl };
    return { section, thread: prepared.thread, item };
  });
}

function groupsOf(entries: Entry[], siteUrl: string): GroupView[] {
  return [...groupBy(entries, (entry) => entry.thread?.id ?? entry).values()].map((group) => {
    const thread = group.length > 1 ? group[0]?.thread : undefined;
    const url = `${siteUrl}/threads/${thread?.id}`;
    return {
      thread: thread ? { name: thread.name, rising: thread.rising, url } : null,
      items: group.map((entry) => entry.item),
    };
  });
}

function reviewOf(entries: Entry[], sections: SectionView[], siteUrl: string): ReviewView {
  const leads = entries.slice(0, Math.min(MOST_LEADS, Math.ceil(entries.length / 3)));
  const groups = groupsOf(entries.slice(leads.length), siteUrl);
  const alone = new Set(groups.flatMap(({ thread, items }) => (thread ? [] : items)));
  const rest = sections.map((section) => {
    const items = section.items.filter((item) => alone.has(item));
    return { ...section, items, groups: items.map((item) => ({ thread: null, items: [item] })) };
  });
  return {
    leads: leads.map((entry) => entry.item),
    threads: groups.flatMap(({ thread, items }) => (thread ? { thread, items } : [])),
    sections: [
      ...rest.filter(({ items }) => items.length > 0),
      ...rest.filter(({ items, moreCount }) => items.length === 0 && moreCount > 0),
    ],
  };
}

function followUpsOf(digest: NewDigest, { papers }: DigestSetting): DigestView['followUps'] {
  return (digest.extras.followUps ?? []).flatMap(({ listingId, code, venue }) => {
    const paper = papers.get(listingId)?.brief;
    const news = [code && 'now has code', venue && `appeared at ${paper?.venue}`].filter(Boolean);
    return paper ? { paper, news: news.join(' and ') } : [];
  });
}

/** Undefined for a digest with no papers. */
export function digestView(digest: NewDigest, setting: DigestSetting): DigestView | undefined {
  const { newsletter, links } = setting;
  const entries = entriesOf(digest, setting);
  if (!entries[0]) return undefined;
  const bySection = groupBy(entries, (entry) => entry.section);
  const passedOver = groupBy(digest.sections.slice(digest.shown), (section) => section);
  const sections = [...new Set(digest.sections)].map((slug): SectionView => {
    const own = bySection.get(slug) ?? [];
    return {
      slug,
      name: sectionName(slug, setting),
      items: own.map((entry) => entry.item),
      groups: groupsOf(own, newsletter.url),
      moreCount: passedOver.get(slug)?.length ?? 0,
      moreUrl: `${links.web}#${slug === PERSONAL_SECTION ? 'more' : `more-${slug}`}`,
    };
  });
  let review: ReviewView | undefined;
  return {
    newsletter,
    date: dates.memo(digest.localDate),
    best: entries[0].item.paper,
    items: entries.map((entry) => entry.item),
    moreCount: digest.listingIds.length - digest.shown,
    sections,
    // Most templates never ask for it.
    get review(): ReviewView {
      review ??= reviewOf(entries, sections, newsletter.url);
      return review;
    },
    notes: digest.extras.notes ?? [],
    followUps: followUpsOf(digest, setting),
    links,
  };
}
