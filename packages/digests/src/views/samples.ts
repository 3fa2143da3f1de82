import { ENGLISH } from '@offprint/language';
import type { NewDigest } from '../selection/ledger.ts';
import type {
  DigestView,
  MeetingView,
  NewsletterView,
  NoticeName,
  NoticeView,
} from './contract.ts';
import { digestView } from './digest-view.ts';
import { editorsNoteViews } from './editors-notes.ts';
import { type PreparedPaper, preparePaper } from './paper-views.ts';
import {
  AWKWARD_PAPERS,
  inventedPapers,
  SAMPLE_TOPICS,
  type SamplePaper,
  weightyPapers,
} from './sample-papers.ts';

// Invented mails for checks and previews. They go through the same code as real ones.

export type SampleName = 'sample' | 'picks' | 'quiet' | 'awkward' | 'single' | 'full';

/** As long as a real token, so that sizes are true. It opens nothing. */
const TOKEN = `preview-${'0'.repeat(30)}`;
const NOTE = 'An invented source has not answered since Friday, so its papers will come later.';
const BARE = {
  abstract: null,
  authors: [],
  organisation: null,
  venue: null,
  upvotes: null,
  url: null,
  pdfUrl: null,
  codeUrl: null,
  projectUrl: null,
};

const MEETING: MeetingView = {
  title: 'An Invented Paper for a Reading Group',
  date: { iso: '2027-01-05', long: 'Tuesday 5 January 2027', short: '5 Jan' },
  time: '14:00 (Europe/Paris)',
  presenter: 'An Invented Colleague',
  isPresenter: false,
  place: 'Room 2.14',
  isMoved: false,
  isCancelled: false,
};

export function sampleLinks({ url }: NewsletterView): DigestView['links'] {
  return {
    web: `${url}/digests/${TOKEN}`,
    preferences: `${url}/preferences`,
    unsubscribe: `${url}/unsubscribe/${TOKEN}`,
  };
}

function prepareAll(papers: SamplePaper[], siteUrl: string): Map<number, PreparedPaper> {
  return new Map(
    papers.map((paper, place) => {
      const name = paper.thread;
      const id = 1 + papers.findIndex((other) => other.thread === name);
      const thread = name ? { id, name, rising: id % 2 === 1 } : undefined;
      const whole = { ...BARE, ...paper, id: 100_001 + place };
      return [place, preparePaper(whole, siteUrl, thread, paper.summaries)];
    }),
  );
}

/** `passedOver` holds the section of each paper that did not fit. */
function digestOf(
  newsletter: NewsletterView,
  papers: SamplePaper[],
  { passedOver = [], ...extras }: NewDigest['extras'] & { passedOver?: string[] } = {},
): DigestView {
  const sections = [...papers.map((paper) => paper.section), ...passedOver];
  const reasons = papers.flatMap(({ reason }, place) => (reason ? [[place, reason]] : []));
  const view = digestView(
    {
      subscriberId: 0,
      localDate: '2027-01-04',
      scheduled: false,
      createdAt: new Date(0),
      sections,
      listingIds: [...sections.keys()],
      upvotes: [],
      shown: papers.length,
      extras: { ...extras, reasons: Object.fromEntries(reasons) },
    },
    {
      newsletter,
      links: sampleLinks(newsletter),
      topicNames: SAMPLE_TOPICS,
      papers: prepareAll(papers, newsletter.url),
      reading: { fullAbstracts: false, summaries: true, language: ENGLISH },
    },
  );
  if (!view) throw new Error('A sample digest has papers');
  return view;
}

/** The least that a template can print an editor's note in. */
export function digestWithNote(newsletter: NewsletterView, text: string): DigestView {
  return {
    ...digestOf(newsletter, [{ title: 'An Invented Paper', section: 'rlvr' }]),
    editorsNotes: editorsNoteViews([{ text, group: null, held: { id: 0 } }], new Map(), ENGLISH),
  };
}

/** One of each kind, the first with a pinned paper. */
function sampleNotes({ url }: NewsletterView): DigestView['editorsNotes'] {
  const text = `An invented note, with <b>markup</b>.\n\nIt links to ${url}/papers.`;
  const notes = [
    { text, group: null, held: { id: 1, listingId: 0 } },
    { text: 'Another invented note.', group: 'An Invented Lab', held: { id: 2 } },
  ];
  const pinned = { title: 'An Invented Paper, Pinned', section: 'rlvr' };
  return editorsNoteViews(notes, prepareAll([pinned], url), ENGLISH);
}

export function sampleDigests(newsletter: NewsletterView): Record<SampleName, DigestView> {
  return {
    sample: digestOf(newsletter, inventedPapers(), { passedOver: ['rlvr', 'rlvr', 'rlvr'] }),
    picks: digestOf(
      newsletter,
      inventedPapers().sort((a, b) => Number(!a.reason) - Number(!b.reason)),
      { picks: 3, mood: 'great', passedOver: ['rlvr'] },
    ),
    quiet: digestOf(
      newsletter,
      inventedPapers()
        .filter(({ reason }) => !reason)
        .slice(-4),
      { mood: 'quiet' },
    ),
    awkward: {
      ...digestOf(newsletter, AWKWARD_PAPERS, {
        passedOver: ['rlvr', 'passed-over', 'passed-over'],
        notes: [NOTE, 'A note with <b>markup</b> & {{ braces }}.'],
        followUps: [
          { listingId: 0, code: true, venue: false },
          { listingId: 2, code: true, venue: true },
        ],
      }),
      editorsNotes: sampleNotes(newsletter),
    },
    single: digestOf(newsletter, [{ title: 'The Only Paper Today', section: 'rlvr' }]),
    full: digestOf(newsletter, weightyPapers(), { passedOver: ['rlvr', 'credit-assignment'] }),
  };
}

export function sampleNotices(
  newsletter: NewsletterView,
  name: NoticeName,
): Record<'sample' | 'awkward' | 'single', NoticeView> {
  const { preferences, unsubscribe } = sampleLinks(newsletter);
  const isQuiet = name === 'quiet';
  const removals = name === 'topic-removed' ? ['The topic “Lichens” is no longer offered.'] : [];
  const isBulk = isQuiet || removals.length > 0 || name === 'reminder';
  const meeting = (changes: Partial<MeetingView>): Pick<NoticeView, 'meeting'> => ({
    meeting: name === 'reminder' ? { ...MEETING, ...changes } : null,
  });
  const topics = [...SAMPLE_TOPICS.values()];
  const view = {
    newsletter,
    language: ENGLISH,
    link: isBulk ? preferences : `${newsletter.url}/confirm/${TOKEN}`,
    groupName: name === 'reminder' || name === 'group-invitation' ? 'An Invented Lab' : null,
    links: { preferences, unsubscribe: isBulk ? unsubscribe : null },
  };
  return {
    sample: { ...view, ...meeting({}), topics: topics.slice(0, 3), notes: removals },
    awkward: {
      ...view,
      ...meeting({ isMoved: true, isPresenter: true }),
      topics,
      notes: isQuiet ? [NOTE] : removals,
    },
    single: {
      ...view,
      ...meeting({ isCancelled: true, presenter: null, place: null }),
      topics: [],
      notes: removals,
    },
  };
}
