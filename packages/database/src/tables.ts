import type { ColumnType, Generated } from 'kysely';
import type { GroupTables } from './group-tables.ts';
import type { LibraryTables } from './library-tables.ts';
import type { SummariesTable, SummaryRequestsTable } from './summary-tables.ts';

// Columns are snake_case in SQL and camelCase here. A `date` column is the text YYYY-MM-DD.

export interface SourcesTable {
  name: string;
  kind: string;
  /** What to read: an arXiv category, a venue or a feed's address. */
  target: string;
  enabled: Generated<boolean>;
  coversFrom: string;
  /** Days before this one are stored without being mailed. */
  newsFrom: string;
  nextPollAt: Date;
  /** Polls in a row that failed. */
  failures: Generated<number>;
  validators: { url: string; etag?: string; lastModified?: string } | null;
}

export interface CoverageTable {
  source: string;
  day: string;
  state: 'complete' | 'partial' | 'empty' | 'failed';
  entries: number;
  detail: string | null;
  /** A hash of the day's ids, to notice a feed that repeats another day. */
  fingerprint: string | null;
  /** Readings in a row that left the day partial or failed. */
  attempts: number;
  checkedAt: Date;
  /** Null once the day is settled. */
  recheckAt: Date | null;
  /** When to read a whole day again for an operator. That reading can only add to it. */
  refetchAt: Date | null;
}

/** What both a listing and a paper say about a piece of work. */
export interface WorkColumns {
  title: string;
  abstract: string | null;
  authors: string[];
  /** Without a version. */
  arxivId: string | null;
  /** Bare, in the source's letter case. Never the DOI that arXiv derives from its own id. */
  doi: string | null;
  url: string | null;
  pdfUrl: string | null;
  codeUrl: string | null;
  projectUrl: string | null;
  /** arXiv categories, the primary one first. */
  categories: string[];
  /** Where it was accepted or published. Null for submissions and rejected papers. */
  venue: string | null;
  subjectArea: string | null;
  organisation: string | null;
  upvotes: number | null;
  commentCount: number | null;
}

/** Text here is the source's own. The cleaned text is in `papers`. */
export interface ListingsTable extends WorkColumns {
  id: Generated<number>;
  source: string;
  externalId: string;
  /** Only news makes a paper eligible for digests. */
  standing: 'news' | 'revision' | 'backfill';
  version: number | null;
  publishedOn: string | null;
  /** `YYYY-MM` or `YYYY`, from a source that gives no day. */
  publishedIn: string | null;
  listedOn: string | null;
  firstSeenAt: Date;
  abstractSoughtAt: Date | null;
  /** New or changed since the curator last saw it. */
  pending: Generated<boolean>;
  paperId: number | null;
  matchReason: string | null;
}

export interface PapersTable extends WorkColumns {
  /** The id of one of its listings, so the id of a paper that was merged away still leads here. */
  id: number;
  /** The listing that the title comes from. */
  leadListingId: number;
  /** Null when all we have seen is a revision, or a venue's undated record. */
  listedOn: string | null;
  /** When its venue published it, as `YYYY-MM` or `YYYY`, where the venue gives no day. */
  publishedIn: string | null;
  isNews: boolean;
  eligibleAt: Date | null;
  needsTags: boolean;
  /** Of the title, abstract and authors. */
  textHash: string;
}

/** By language tag. */
export type TopicTranslations = Record<
  string,
  Partial<Record<'name' | 'group' | 'description', string>>
>;
/** By listing, so that a paper stays in its conferences through merges and splits. */
export interface ConferenceListingsTable {
  listingId: number;
  /** The slug, such as `iclr-2025`. */
  conference: string;
  /** With its year. */
  name: string;
  year: number;
  track: string;
}

export interface TopicsTable {
  slug: string;
  name: string;
  groupName: string;
  description: string;
  phrases: string[];
  exclusions: string[];
  examples: string[];
  translations: Generated<TopicTranslations>;
  /** What is wrong with the topic's file, while this earlier definition stays in force. */
  problem: string | null;
  /** Its file is gone. Readers keep the subscription in case it comes back. */
  retired: Generated<boolean>;
}

export interface PaperTopicsTable {
  paperId: number;
  topic: string;
  score: number;
  phrases: string[];
  /** Added by a later change to the topic, so never mailed. */
  isRetag: boolean;
}

export interface SubscribersTable {
  id: Generated<number>;
  email: string;
  status: 'active' | 'unsubscribed';
  topics: string[];
  /** Followed whole, as topics are: sources by name, and arXiv categories. */
  sources: Generated<string[]>;
  categories: Generated<string[]>;
  /** Raised by any change to what their taste is learned from. 0 while there has been nothing. */
  tasteVersion: Generated<number>;
  hour: number;
  timeZone: string;
  /** 1 is Monday. */
  weekdays: Generated<number[]>;
  /** The first day on which digests come again. */
  pausedUntil: string | null;
  /** When the last pause was set, until a digest has caught up with it. */
  pausedAt: Date | null;
  /** The most papers in a digest. Null for every match, with no cap and no threshold. */
  length: Generated<number | null>;
  fullAbstracts: Generated<boolean>;
  /** A model's summary may stand in for the key sentence. */
  summaries: Generated<boolean>;
  conferenceMail: Generated<boolean>;
  /** Of their pages and mails, as a tag such as `zh-CN`. */
  language: Generated<string>;
  /** Null for the instance's default. */
  template: string | null;
  authors: Generated<string[]>;
  keywords: Generated<string[]>;
  mutedWords: Generated<string[]>;
  /** Who imported the reader, when they did not sign up themselves. */
  addedBy: string | null;
  /** They no longer need telling who added them. */
  wasWelcomed: Generated<boolean>;
  /** Raised to end every session, sign-in link and private feed. */
  sessionEpoch: Generated<number>;
  awaitsFirstDigest: Generated<boolean>;
  /** Scheduled weekdays in a row with nothing to send. */
  silentDays: Generated<number>;
  nextDigestAt: Date;
  lastScheduledAt: Date | null;
  lastScheduledOn: string | null;
  createdAt: Date;
}

/** A vote, a seed or saved paper, or an interest. It has its own copy of the text that ranking learns from. */
export interface TasteItemsTable {
  id: Generated<number>;
  subscriberId: number;
  kind: 'like' | 'dislike' | 'seed' | 'interest' | 'saved';
  /** Of a seed paper. */
  uploadId: number | null;
  /** Of a saved paper. */
  libraryItemId: number | null;
  listingId: number | null;
  arxivId: string | null;
  /** Null for a seed paper that is so far only an arXiv id. */
  title: string | null;
  abstract: string | null;
  categories: Generated<string[]>;
  textHash: string | null;
  /** A liked paper that had no code, or no venue, when the reader last heard of it. */
  awaitsCode: Generated<boolean>;
  awaitsVenue: Generated<boolean>;
  soughtAt: Date | null;
  createdAt: Date;
}

export interface SignupsTable {
  id: Generated<number>;
  email: string;
  topics: string[];
  hour: number;
  timeZone: string;
  language: Generated<string>;
  /** What was asked for besides topics. Seed papers are arXiv ids. */
  wishes: Generated<
    Partial<Record<'interests' | 'seedPapers' | 'sources' | 'categories', string[]>>
  >;
  invited: boolean;
  /** Set when a subscriber is moving to this address. */
  subscriberId: number | null;
  createdAt: Date;
  usedAt: Date | null;
}

/** Why a paper is for one reader, in their own terms: `text` is a title, an interest, a name or a word. */
export type DigestReason =
  | { kind: 'like' | 'seed' | 'saved' | 'interest' | 'author' | 'keyword'; text: string }
  | { kind: 'upvoted' | 'draft' };

/** These rows are also the ledger of sent papers. */
export interface DigestsTable {
  id: Generated<number>;
  subscriberId: number;
  localDate: string;
  scheduled: boolean;
  /** Each paper by its lead listing, best first. Listings outlast merges and splits. */
  listingIds: number[];
  /** The section of each paper. */
  sections: string[];
  /** Of each paper at the time, to tell later whether it has taken off. */
  upvotes: number[];
  /** This many of the first papers are in the mail. The rest were passed over, and are on the web. */
  shown: number;
  extras: {
    /** By listing id, where there is more to say than the section. Release 0.1 stored sentences. */
    reasons?: Record<string, DigestReason | string>;
    /** This many of the first papers are picks. */
    picks?: number;
    /** Set when the reader has a taste: how the picks compare with their usual ones. */
    mood?: 'great' | 'usual' | 'quiet';
    isWeekly?: boolean;
    /** Set for a conference's mail, which stands outside the run of a reader's digests. */
    conference?: { slug: string; name: string; paperCount: number };
    /** In that mail, the listings of papers that the reader was sent before. */
    seen?: number[];
    /** For the digest that ends a pause, the day that it reaches back to. */
    catchUpFrom?: string;
    /** This many of the last papers are those that the reader's votes speak against. */
    spokenAgainst?: number;
    notes?: string[];
    /** Each with the paper that was pinned at the time, and whether an earlier mail had that. */
    editorsNotes?: { id: number; listingId?: number; isSeen?: boolean }[];
    /** Colleagues' papers, which follow the picks. `ids` are those of their recommendations. */
    recommended?: { listingId: number; ids: number[]; isSeen: boolean }[];
    followUps?: { listingId: number; code: boolean; venue: boolean }[];
  };
  createdAt: Date;
}

export interface AnnouncementsTable {
  /** Its slug. */
  conference: string;
  /** The last time that an operator asked for it. */
  announcedAt: Date;
  /** Every reader has been considered since then. */
  isFinished: boolean;
}

/** What a conference's mail showed a reader. It outlasts the digest, as a paper may be news years later. */
export interface AnnouncedPapersTable {
  subscriberId: number;
  conference: string;
  digestId: number | null;
  listingIds: number[];
}

export interface DeliveriesTable {
  id: Generated<number>;
  kind:
    | 'digest'
    | 'conference'
    | 'quiet'
    | 'topic-removed'
    | 'confirmation'
    | 'invitation'
    | 'group-invitation'
    | 'reminder'
    | 'address-change'
    | 'address-moved'
    | 'sign-in'
    | 'picks'
    | 'shortlist';
  /** A mail's address, or the name of a post's channel. */
  recipient: string;
  /** Null for a mail. */
  channelId: number | null;
  subscriberId: number | null;
  signupId: number | null;
  /** Of an invitation to a group. */
  invitationId: number | null;
  /** What a reminder is of. */
  meetingId: number | null;
  meetingRevision: number | null;
  digestId: number | null;
  state: Generated<
    'queued' | 'sending' | 'submitted' | 'failed' | 'expired' | 'cancelled' | 'unknown'
  >;
  /** Lower goes first. */
  priority: number;
  /** Raised by each claim, so a mailer that lost its claim can change nothing. */
  attempts: Generated<number>;
  /** The attempts that went wrong for this mail in particular. They set its back-off. */
  setbacks: Generated<number>;
  nextAttemptAt: Date;
  claimedUntil: Date | null;
  expiresAt: Date;
  /** The relay's last words, or our reason for the state. */
  reply: string | null;
  relayMessageId: string | null;
  createdAt: Date;
  /** When the final dot was released. */
  sentAt: Date | null;
  /** It was last handed to the local outbox and not to a relay, so it reached nobody. */
  inOutbox: Generated<boolean>;
}

export interface ChannelsTable {
  id: Generated<number>;
  groupId: number;
  kind: string;
  /** By this a removed channel is known again, and gets its ledger back. */
  urlHash: Buffer;
  /** A secret. Null once the channel has been removed. */
  url: string | null;
  secret: string | null;
  connectedAt: Date;
  lastScheduledAt: Date | null;
  lastScheduledOn: string | null;
  /** The service takes no request before this. */
  readyAt: Date;
  /** Why it is paused. With no `retryAt`, that lasts until an operator resumes it. */
  refusal: string | null;
  retryAt: Date | null;
  refusals: Generated<number>;
}

/** One service in one process. */
export interface WorkersTable {
  /** Random, as containers share host names and process ids. */
  process: string;
  service: string;
  host: string;
  pid: number;
  startedAt: Date;
  lastSeenAt: Date;
  /** It said goodbye, so its silence is no death. */
  stopped: boolean;
}

export interface Tables extends GroupTables, LibraryTables {
  instance: {
    secret: string;
    adminPassword: string;
    checklistHidden: Generated<boolean>;
    /** Stands for the relay that last passed a test mail. */
    testedRelay: string | null;
    relayTestedAt: Date | null;
  };
  /** Changed in the browser, each by its name in the environment. */
  storedSettings: { name: string; value: string };
  sources: SourcesTable;
  coverage: CoverageTable;
  setAsideEntries: {
    source: string;
    fingerprint: string;
    externalId: string | null;
    reason: string;
    excerpt: string;
    seenAt: Date;
  };
  requestGates: { name: string; openAt: Date; refusedUntil: Date | null };
  listings: ListingsTable;
  papers: PapersTable;
  conferenceListings: ConferenceListingsTable;
  listingKeys: { listingId: number; key: number };
  /** Pairs that an operator split, stored both ways round. */
  separations: { listingId: number; otherListingId: number };
  paperWords: { paperId: number; heading: string; whole: string; pairs: number[] };
  vocabulary: { word: string; papers: number };
  papersToIndex: { paperId: number };
  summaries: SummariesTable;
  summaryRequests: SummaryRequestsTable;
  topics: TopicsTable;
  /** Retired topics. `tellAt` is when their readers are to be told, and null once they have been. */
  topicRemovals: { topic: string; tellAt: Date | null };
  paperTopics: PaperTopicsTable;
  taggings: { paperId: number; version: string };
  /** `topics` holds pairs, as the keys of an object would be turned into camel case. */
  taggerVersions: {
    version: string;
    topics: ColumnType<[slug: string, version: string][], string>;
  };
  topicCorrections: { topic: string; listingId: number; applies: boolean };
  paperVectors: { paperId: number; model: string; textHash: string; vector: Buffer };
  /** `phrase` is what finds its papers. It is null where that is still the `name`. */
  threads: {
    id: Generated<number>;
    name: string;
    phrase: string | null;
    rising: boolean;
    growth: number;
  };
  threadPapers: { paperId: number; threadId: number };
  curatorState: { threadsBasis: string | null; model: string | null; modelProblem: string | null };
  subscribers: SubscribersTable;
  tasteItems: TasteItemsTable;
  /** A paper's heaviest terms, by which it is found as like a text. */
  paperKeyTerms: { paperId: number; terms: number[]; weights: number[] };
  /** All of its terms, packed. */
  paperDescriptions: { paperId: number; description: Buffer };
  papersToDescribe: { paperId: number };
  /** `background` is the number of papers that it was trained against. */
  tasteModels: {
    subscriberId: number;
    tasteVersion: number;
    model: Buffer;
    background: number;
    trainedAt: Date;
  };
  signups: SignupsTable;
  erasedAddresses: { key: Buffer };
  consentEvents: {
    subscriberId: number;
    action: 'subscribed' | 'unsubscribed' | 'changed address';
    means: string;
    at: Date;
  };
  suppressions: {
    email: string;
    reason: 'bounce' | 'complaint';
    evidence: string;
    createdAt: Date;
  };
  /** Sign-in links that were used, and sessions that were ended, until they would have expired. */
  spentTokens: { key: Buffer; expiresAt: Date };
  rateCounts: { key: string; count: number; resetsAt: Date };
  digests: DigestsTable;
  /** The operator's have neither group nor author. */
  editorsNotes: {
    id: Generated<number>;
    groupId: number | null;
    authorId: number | null;
    text: string;
    listingId: number | null;
    /** The last date, in a reader's own time zone, on which a digest takes it. */
    endsOn: string;
    isWithdrawn: Generated<boolean>;
    createdAt: Date;
  };
  announcements: AnnouncementsTable;
  announcedPapers: AnnouncedPapersTable;
  deliveries: DeliveriesTable;
  relayState: {
    refusal: string | null;
    retryAt: Date | null;
    pauseReason: string | null;
    refusals: number;
    lastSlotAt: Date | null;
  };
  domainPauses: {
    domain: string;
    reason: string;
    firstBounceAt: Date;
    pausedAt: Date;
    resumedAt: Date | null;
  };
  channels: ChannelsTable;
  /** Papers by their lead listings, best first. `seenListingIds` are those that the channel has had. */
  posts: { deliveryId: number; localDate: string; listingIds: number[]; seenListingIds: number[] };
  outbox: { deliveryId: number; subject: string; raw: Buffer };
  bounceReports: { deliveryId: number; kind: string; evidence: string; receivedAt: Date };
  alerts: { subject: string; key: string; message: string; raisedAt: Date };
  alertNotifications: {
    subject: string;
    key: string;
    channel: 'mail' | 'webhook';
    attempts: Generated<number>;
    nextAttemptAt: Date;
    sentAt: Date | null;
  };
  workers: WorkersTable;
  operatorActions: { id: Generated<number>; via: 'admin' | 'command'; action: string; at: Date };
  mailboxPositions: { mailbox: string; uidValidity: string; lastUid: number };
}
