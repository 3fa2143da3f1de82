import type { Newsletter } from '@offprint/config';
import type { MachineSummary } from '@offprint/summaries';
import { accentShades } from './accent.ts';

// What templates can use. Operators' templates rely on these names, so one is never renamed or
// removed. A value that is absent is null, never missing. docs/templates.md lists them for users.

export interface NewsletterView extends Newsletter {
  /** The accent, darkened if it is too pale to read on paper. */
  accentOnLight: string;
  /** The accent, lightened to read on a dark background. */
  accentOnDark: string;
}

/** The same object for every reader, so whatever is rendered from it alone can be reused. */
export interface PaperView {
  id: number;
  title: string;
  /** Of the title's script, for a `dir` attribute: Outlook does not know `auto`. */
  direction: 'ltr' | 'rtl';
  /** The paper at its source, or its page here when it has no link. */
  url: string;
  pageUrl: string;
  /** The related papers on that page. */
  relatedUrl: string;
  /** The first few names and a count of the rest. Empty when none is known. */
  byline: string;
  authors: string[];
  /** The excerpt, or the abstract for a reader who chose that. */
  summary: string | null;
  /** One or two of the abstract's sentences, on what was done or found. */
  excerpt: string | null;
  abstract: string | null;
  /** A model's words, for a reader who wants them. A template that shows them must say so. */
  machineSummary: MachineSummary | null;
  pdfUrl: string | null;
  codeUrl: string | null;
  projectUrl: string | null;
  upvotes: number;
  organisation: string | null;
  venue: string | null;
}

export interface ItemView {
  paper: PaperView;
  /** The name of the topic, source or category that it is in, or "For you". */
  topic: string;
  /** Why this reader gets it, in their own terms. Null when its section says it all. */
  reason: string | null;
  /** The reason, or else a plain line that names the section. */
  why: string;
  /** "More like this" and "less like this". Each opens the web digest at this paper. */
  likeUrl: string;
  dislikeUrl: string;
}

export interface ThreadView {
  name: string;
  url: string;
  rising: boolean;
}

/** Two or more papers of one thread, or with no thread a single paper. */
export interface GroupView {
  thread: ThreadView | null;
  items: ItemView[];
}

export interface SectionView {
  slug: string;
  name: string;
  /** It holds the picks, and is named as in "3 for you today". */
  isPicks: boolean;
  /** The reader has picks, or would have on a better day, so titles are enough here. */
  headlinesOnly: boolean;
  /** Best first. */
  items: ItemView[];
  /** The same items, with close ones brought together. */
  groups: GroupView[];
  /** Papers of this section that did not fit, and where to read them. */
  moreCount: number;
  moreUrl: string;
}

/** The papers arranged as a review, each in one place only. */
export interface ReviewView {
  /** The best few, best first. */
  leads: ItemView[];
  /** Each thread with two or more of the other papers, whatever their sections. */
  threads: { thread: ThreadView; items: ItemView[] }[];
  /** The rest. A section with no paper left and no `moreCount` is not here. */
  sections: SectionView[];
}

export interface NoteLineView {
  /** None for a blank line. A part that is a link has a `url`. */
  parts: { text: string; url: string | null }[];
}

export interface EditorsNoteView {
  text: string;
  /** The same text, with its links marked. */
  lines: NoteLineView[];
  /** The name of the group that it is for. Null when it is the operator's, for everyone. */
  group: string | null;
  /** The pinned paper, unless this mail shows it elsewhere. */
  paper: PaperView | null;
  /** An earlier digest brought the reader that paper. */
  isSeen: boolean;
}

export interface DigestView {
  newsletter: NewsletterView;
  /** The reader's, as a tag such as `zh-CN`. Partials see it too. */
  language: string;
  /** The reader's own date: "2027-01-04", "Monday 4 January 2027" and "4 Jan". */
  date: { iso: string; long: string; short: string };
  best: PaperView;
  /** Every paper in the mail, best first. */
  items: ItemView[];
  /** Those of the items that the reader's taste, or a followed author, singles out. */
  picks: ItemView[];
  /** `great`, `usual` or `quiet`. Null for a reader with no taste yet. */
  mood: string | null;
  /** "3 for you today", "Nothing stands out this week", or null when neither applies. */
  headline: string | null;
  moreCount: number;
  /** The picks come first, or else the section of the best paper. Any with only a `moreCount` come last. */
  sections: SectionView[];
  review: ReviewView;
  notes: string[];
  editorsNotes: EditorsNoteView[];
  followUps: { paper: PaperView; news: string }[];
  links: { web: string; preferences: string; unsubscribe: string };
}

export const NOTICE_NAMES = [
  'confirmation',
  'invitation',
  'group-invitation',
  'reminder',
  'address-change',
  'address-moved',
  'sign-in',
  'quiet',
  'topic-removed',
] as const;
export type NoticeName = (typeof NOTICE_NAMES)[number];

export interface MeetingView {
  /** The paper's. */
  title: string;
  /** Both are in the group's time zone, which `time` names: "14:00 (Europe/Paris)". */
  date: DigestView['date'];
  time: string;
  presenter: string | null;
  /** This mail's reader is the presenter. */
  isPresenter: boolean;
  place: string | null;
  isMoved: boolean;
  isCancelled: boolean;
}

/** The short mails. None holds text that a visitor typed. */
export interface NoticeView {
  newsletter: NewsletterView;
  /** The reader's, as a tag such as `zh-CN`. Partials see it too. */
  language: string;
  /** What the button opens. */
  link: string;
  topics: string[];
  /** For `quiet` and `topic-removed`: topics that are gone, and sources that are down. */
  notes: string[];
  /** For `group-invitation` and `reminder`. */
  groupName: string | null;
  meeting: MeetingView | null;
  links: { preferences: string; unsubscribe: string | null };
}

export type MailView = DigestView | NoticeView;

export function newsletterView(newsletter: Newsletter): NewsletterView {
  return { ...newsletter, ...accentShades(newsletter.accent) };
}
