import type { SignupSettings } from '@offprint/config';
import type { Explanation, InterestReach, TemplateLibrary } from '@offprint/digests';
import type {
  Followable,
  NextDigest,
  PaperFilters,
  PaperQuery,
  PastDigest,
  PendingSignup,
  Preview,
  SeedOrVote,
  SignupRequest,
  TopicGroup,
  WebDigest,
} from '@offprint/flows';
import type { Message } from '@offprint/language';
import type { Conference, Paper, SearchPage } from '@offprint/papers';
import type { Listing } from '@offprint/sources';
import type { Confirmation, Draft, LibraryItem, Subscriber, Upload } from '@offprint/subscribers';
import type { ActiveThread, DaySpan, StoredThread, ThreadGlance, Topic } from '@offprint/topics';
import type { UnsavedForm } from '../http/unsaved-form.ts';
import type { PreferenceFields } from '../pages/preferences-form.ts';
import type { Card } from './cards.ts';
import type { Chart } from './chart.ts';
import type { Pager } from './paging.ts';
import type { SendTimeChoices } from './send-time.ts';

type Problem = { problem?: string };
type Previewed = { preview?: Preview };

export interface PaperList extends Pick<SearchPage, 'changes' | 'authors'> {
  cards: Card[];
  total: number;
  isCut: boolean;
  pager: Pager;
  /** `other` is the same list in the other order. */
  order: { isForMe: boolean; other: string };
}

export interface ThreadList {
  leads: (ThreadGlance & { chart: Chart })[];
  others: ActiveThread[];
}

/** A link that narrows the list. Its count is left out where other filters would make it untrue. */
interface FilterLink {
  name: Message | string;
  url: string;
  isCurrent: boolean;
  paperCount: number | undefined;
}

export interface ConferenceView extends PaperList {
  conference: Conference;
  query: PaperQuery;
  topic: Topic | undefined;
  tracks: FilterLink[];
  topics: FilterLink[];
  /** The same list without one of its filters. */
  without: Record<'track' | 'topic', string>;
}

export interface SignupForm
  extends SendTimeChoices,
    Required<Omit<SignupRequest, 'interests' | 'seedPapers' | 'language'>>,
    Pick<SignupSettings, 'policy' | 'domains'> {
  /** Interests and papers, as they were typed. */
  about: string;
  followable: Followable;
  guessZone: boolean;
  groups: TopicGroup[];
}

/** The data of each view in site/views, by its name. */
export interface ReaderViews {
  account: Problem & { reader: Subscriber; feedUrl: string; email?: string };
  'check-mail': { email: string; isSignIn?: boolean };
  conference: ConferenceView;
  conferences: { years: { year: number; conferences: Conference[] }[] };
  confirm: PendingSignup;
  confirmed: {
    outcome: Confirmation['outcome'];
    reader?: Subscriber;
    next?: NextDigest;
    cards: Card[];
  };
  digest: Pick<WebDigest, 'view' | 'conference' | 'passedOver'> & { papers: Paper[] };
  drafts: Problem & {
    longest: number;
    drafts: Draft[];
    next?: NextDigest;
    text?: string;
    cards?: Card[];
    isPartial?: boolean;
    /** The kept draft that `text` is. */
    watchedId?: number;
  };
  erased: Record<string, never>;
  error: { status: number; message: string };
  history: {
    digests: PastDigest[];
    reference?: string;
    answer?: Explanation & { paper?: Paper };
    answerUrl?: string;
  };
  home: Pick<PaperList, 'cards' | 'total'> & {
    date: string;
    threads: ActiveThread[];
  } & (
      | { form: SignupForm }
      | {
          reader: Subscriber;
          last?: PastDigest;
          next: NextDigest;
          picks: { cards: Card[]; total: number };
        }
    );
  paper: {
    card?: Card;
    related: Card[];
    bibtex: string;
    metaTags: [name: string, content: string][];
    /** The signed-in reader's items for the paper. */
    saved: LibraryItem[];
    listings: (Listing & { label: string })[];
  };
  papers: PaperList &
    Partial<Record<'from' | 'to' | 'earlier' | 'later', string>> & {
      query: PaperQuery;
      choices: PaperFilters & { topics: Topic[] };
      spans: Record<'day' | 'week', string>;
      hasConferences: boolean;
    };
  preferences: Problem &
    Previewed & {
      reader: Subscriber;
      last?: PastDigest;
      next: NextDigest;
      warning?: Message;
      reach: InterestReach[];
      form: PreferenceFields &
        SendTimeChoices & {
          followable: Followable;
          groups: TopicGroup[];
          templates: ReturnType<TemplateLibrary['choices']>;
        };
      isSaved?: boolean;
      hasUnsavedTopics?: boolean;
    };
  search: Problem &
    Partial<PaperList> & {
      query: PaperQuery;
      longest: number;
      choices: PaperFilters & { topics: Topic[] };
      /** Filters that came with the address, and have no field. */
      carried: [name: string, value: unknown][];
      /** The same search with no filter, when it has one. */
      unfiltered?: string;
    };
  author: PaperList & {
    name: string;
    canFollow: boolean;
    isFollowed?: boolean;
    next?: NextDigest;
    isIndexing: boolean;
  };
  'sign-in': Problem & { email?: string; unsaved?: UnsavedForm };
  'sign-in-link': { reader: Subscriber };
  subscribe: Problem & Previewed & { form: SignupForm };
  taste: Problem &
    Record<'seeds' | 'likes' | 'dislikes', SeedOrVote[]> & {
      savedCount: number;
      uploads: Upload[];
      text?: string;
      addedCount?: number;
      skipped?: Message[];
    };
  thread: PaperList & { chart: Chart; thread: StoredThread };
  threads: { threads: ThreadList; week: DaySpan; hasConferences: boolean };
  topic: PaperList & { chart: Chart; topic: Topic; perWeek: number; threads: ThreadList };
  topics: { groups: TopicGroup[]; hasConferences: boolean };
  tune: { cards: Card[] };
  unsubscribe: { hasLeft: boolean };
}
