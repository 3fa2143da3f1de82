import { groupBy } from '@offprint/collections';
import { inLanguage, type Message, say } from '@offprint/language';
import type { Copy, Reading } from '@offprint/subscribers';
import type { NewDigest } from '../selection/ledger.ts';
import { PERSONAL_SECTION } from '../selection/matches.ts';
import { pinnedIn } from '../selection/pinned.ts';
import { RECOMMENDED_SECTION } from '../selection/recommended.ts';
import { asConferenceMail } from './conference-view.ts';
import type {
  DigestView,
  GroupView,
  ItemView,
  NewsletterView,
  ReviewView,
  SectionView,
} from './contract.ts';
import { dateView, MORE_FOR_YOU, newsOf, notesOf, picksName, sectionName } from './digest-words.ts';
import { editorsNoteViews, type ShownNote } from './editors-notes.ts';
import { briefFor, type PreparedPaper, paperIn } from './paper-views.ts';
import { spellReason } from './reasons.ts';
import { type RecommendedWords, recommendedWords } from './recommendations.ts';

export interface DigestSetting {
  newsletter: NewsletterView;
  /** By listing id. It must hold those of `listingsShown`. */
  papers: Map<number, PreparedPaper>;
  /** By slug. */
  topicNames: Map<string, Message | string>;
  reading: Reading;
  /** Of the recommendations that the digest holds. */
  copies?: Copy[];
  editorsNotes?: ShownNote[];
  links: DigestView['links'];
}

interface Entry {
  section: string;
  item: ItemView;
  thread: PreparedPaper['thread'];
  isCloseToDraft?: boolean;
}

const MOST_LEADS = 3;
const PICKS_SECTION = '_picks';

export function listingsShown({ listingIds, shown, extras }: NewDigest): number[] {
  return [
    ...listingIds.slice(0, shown),
    ...(extras.followUps ?? []).map((each) => each.listingId),
    ...pinnedIn(extras.editorsNotes),
  ];
}

/** Whether the section is a topic's, and so has a slug that pages and the API know. */
export function isTopicSection(section: string): boolean {
  return !/^_|:/.test(section);
}

function entriesOf(
  digest: NewDigest,
  setting: DigestSetting,
  words: RecommendedWords | undefined,
): Entry[] {
  const { papers, links, reading } = setting;
  const { language } = reading;
  const seen = new Set<number>();
  return digest.listingIds.slice(0, digest.shown).flatMap((listingId, place) => {
    const prepared = papers.get(listingId);
    // Two of its papers may have been merged since the digest was chosen.
    if (!prepared || seen.has(prepared.brief.id)) return [];
    const paper = reading.fullAbstracts
      ? paperIn(language, prepared.full)
      : briefFor(prepared, reading);
    seen.add(paper.id);
    const section = digest.sections[place] ?? PERSONAL_SECTION;
    const said = words?.reasons.get(listingId);
    const topic =
      words && said
        ? words.heading
        : inLanguage(language, sectionName(section, setting.topicNames));
    const stored = digest.extras.reasons?.[listingId];
    const reason = said ?? (stored ? inLanguage(language, spellReason(stored)) : null);
    const why =
      reason ??
      (section === PERSONAL_SECTION
        ? say('Fits your taste')
        : say('In {topic}, which you follow', { topic })
      ).in(language);
    const likeUrl = `${links.web}?like=${paper.id}#p${paper.id}`;
    const dislikeUrl = `${links.web}?dislike=${paper.id}#p${paper.id}`;
    const item = { paper, topic, reason, why, likeUrl, dislikeUrl };
    const isPick = place < (digest.extras.picks ?? 0);
    const isCloseToDraft = typeof stored === 'object' && stored.kind === 'draft';
    // Picks stay in their order, so none is grouped by its thread.
    return isPick
      ? { section: PICKS_SECTION, thread: undefined, item, isCloseToDraft }
      : { section, thread: said ? undefined : prepared.thread, item };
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

function reviewOf(
  entries: Entry[],
  sections: SectionView[],
  { newsletter, reading }: DigestSetting,
): ReviewView {
  const best = Math.min(
    MOST_LEADS,
    sections[0]?.isPicks ? sections[0].items.length : Math.ceil(entries.length / 3),
  );
  // Only a lead is sure to be shown with its reason, which for a recommended paper is the point.
  const leads = entries.filter(
    ({ section }, place) => place < best || section === RECOMMENDED_SECTION,
  );
  const groups = groupsOf(
    entries.filter((entry) => !leads.includes(entry)),
    newsletter.url,
  );
  const alone = new Set(groups.flatMap(({ thread, items }) => (thread ? [] : items)));
  const rest = sections.map((section) => {
    const items = section.items.filter((item) => alone.has(item));
    const name = section.isPicks ? MORE_FOR_YOU.in(reading.language) : section.name;
    return {
      ...section,
      name,
      items,
      groups: items.map((item) => ({ thread: null, items: [item] })),
    };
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

function followUpsOf(
  digest: NewDigest,
  { papers, reading: { language } }: DigestSetting,
): DigestView['followUps'] {
  return (digest.extras.followUps ?? []).flatMap(({ listingId, code, venue }) => {
    const paper = papers.get(listingId)?.brief;
    if (!paper) return [];
    return {
      paper: paperIn(language, paper),
      news: newsOf(code, venue ? paper.venue : null).in(language),
    };
  });
}

/** Undefined for a digest with no papers. */
export function digestView(digest: NewDigest, setting: DigestSetting): DigestView | undefined {
  const { newsletter, links, topicNames } = setting;
  const { language } = setting.reading;
  const words = digest.extras.recommended && recommendedWords(digest, language, setting.copies);
  const entries = entriesOf(digest, setting, words);
  if (!entries[0]) return undefined;
  const bySection = groupBy(entries, (entry) => entry.section);
  const passedOver = groupBy(digest.sections.slice(digest.shown), (section) => section);
  const picks = bySection.get(PICKS_SECTION)?.map((entry) => entry.item) ?? [];
  // A day with a colleague's paper is not one on which nothing stands out.
  const mood = words && digest.extras.mood === 'quiet' ? 'usual' : (digest.extras.mood ?? null);
  const headline = picksName(picks.length, digest.extras).in(language);
  // These sections show their papers in full.
  const headings = new Map([
    [PICKS_SECTION, headline],
    [RECOMMENDED_SECTION, words?.heading],
  ]);
  const sections = [...new Set([...bySection.keys(), ...passedOver.keys()])].map(
    (slug): SectionView => {
      const own = bySection.get(slug) ?? [];
      const isPicks = slug === PICKS_SECTION;
      const isMore = slug === PERSONAL_SECTION && picks.length > 0;
      const heading = headings.get(slug);
      return {
        slug,
        name:
          heading ?? inLanguage(language, isMore ? MORE_FOR_YOU : sectionName(slug, topicNames)),
        isPicks,
        headlinesOnly: !heading && mood !== null && !setting.reading.fullAbstracts,
        items: own.map((entry) => entry.item),
        groups: groupsOf(own, newsletter.url),
        moreCount: passedOver.get(slug)?.length ?? 0,
        moreUrl: `${links.web}#${slug === PERSONAL_SECTION ? 'more' : `more-${slug.replace(/[^\w.-]/g, '-')}`}`,
      };
    },
  );
  let review: ReviewView | undefined;
  const view: DigestView = {
    newsletter,
    language,
    date: dateView(digest.localDate, language),
    best: entries[0].item.paper,
    items: entries.map((entry) => entry.item),
    picks,
    mood,
    headline: picks.length > 0 || (mood && !words) ? headline : null,
    moreCount: digest.listingIds.length - digest.shown,
    sections,
    // Most templates never ask for it.
    get review(): ReviewView {
      review ??= reviewOf(entries, sections, setting);
      return review;
    },
    notes: notesOf(digest.extras, {
      isQuiet: mood === 'quiet',
      closeToDrafts: entries.filter((entry) => entry.isCloseToDraft).length,
    }).map((note) => inLanguage(language, note)),
    editorsNotes: editorsNoteViews(setting.editorsNotes ?? [], setting.papers, language, entries),
    followUps: followUpsOf(digest, setting),
    links,
  };
  const { conference, seen = [] } = digest.extras;
  if (!conference) return view;
  return asConferenceMail(
    view,
    conference,
    new Set(seen.map((id) => setting.papers.get(id)?.brief.id)),
  );
}
