import type * as View from './contract.ts';

// The contract once more, as values, for checking templates. A type is `text`, `number`, `boolean` or
// a name from this table. `[]` after it makes a list, and `?` means that it may be null.

type Fields<T> = Record<keyof T, string>;

export const VIEW_TYPES: Record<string, Record<string, string>> = {
  Digest: {
    newsletter: 'Newsletter',
    date: 'Date',
    best: 'Paper',
    items: 'Item[]',
    picks: 'Item[]',
    mood: 'text?',
    headline: 'text?',
    moreCount: 'number',
    sections: 'Section[]',
    review: 'Review',
    notes: 'text[]',
    followUps: 'FollowUp[]',
    links: 'Links',
  } satisfies Fields<View.DigestView>,
  Notice: {
    newsletter: 'Newsletter',
    link: 'text',
    topics: 'text[]',
    notes: 'text[]',
    links: 'NoticeLinks',
  } satisfies Fields<View.NoticeView>,
  Newsletter: {
    name: 'text',
    url: 'text',
    postalAddress: 'text?',
    accent: 'text',
    accentOnLight: 'text',
    accentOnDark: 'text',
  } satisfies Fields<View.NewsletterView>,
  Paper: {
    id: 'number',
    title: 'text',
    direction: 'text',
    url: 'text',
    pageUrl: 'text',
    byline: 'text',
    authors: 'text[]',
    organisation: 'text?',
    venue: 'text?',
    summary: 'text?',
    excerpt: 'text?',
    abstract: 'text?',
    pdfUrl: 'text?',
    codeUrl: 'text?',
    projectUrl: 'text?',
    upvotes: 'number',
  } satisfies Fields<View.PaperView>,
  Item: {
    paper: 'Paper',
    topic: 'text',
    reason: 'text?',
    why: 'text',
    likeUrl: 'text',
    dislikeUrl: 'text',
  } satisfies Fields<View.ItemView>,
  Section: {
    slug: 'text',
    name: 'text',
    isPicks: 'boolean',
    headlinesOnly: 'boolean',
    items: 'Item[]',
    groups: 'Group[]',
    moreCount: 'number',
    moreUrl: 'text',
  } satisfies Fields<View.SectionView>,
  Group: { thread: 'Thread?', items: 'Item[]' } satisfies Fields<View.GroupView>,
  Thread: { name: 'text', url: 'text', rising: 'boolean' } satisfies Fields<View.ThreadView>,
  Review: {
    leads: 'Item[]',
    threads: 'Group[]',
    sections: 'Section[]',
  } satisfies Fields<View.ReviewView>,
  FollowUp: { paper: 'Paper', news: 'text' } satisfies Fields<View.DigestView['followUps'][0]>,
  Date: { iso: 'text', long: 'text', short: 'text' } satisfies Fields<View.DigestView['date']>,
  Links: {
    web: 'text',
    preferences: 'text',
    unsubscribe: 'text',
  } satisfies Fields<View.DigestView['links']>,
  NoticeLinks: {
    preferences: 'text',
    unsubscribe: 'text?',
  } satisfies Fields<View.NoticeView['links']>,
};
