import type { SignupSettings } from '@offprint/config';
import type { DigestView, Explanation, TemplateLibrary } from '@offprint/digests';
import type {
  NextDigest,
  PaperFilters,
  PaperQuery,
  PastDigest,
  PendingSignup,
  SeedOrVote,
  TopicGroup,
  WebDigest,
  Wishes,
} from '@offprint/flows';
import type { Paper } from '@offprint/papers';
import type { Listing } from '@offprint/sources';
import type { Confirmation, Subscriber, Vote } from '@offprint/subscribers';
import type { ActiveThread, DaySpan, StoredThread, Topic } from '@offprint/topics';
import type { UnsavedForm } from '../http/unsaved-form.ts';
import type { PreferenceFields } from '../pages/preferences-form.ts';
import type { Card } from './cards.ts';
import type { Chart } from './chart.ts';
import type { Pager } from './paging.ts';
import type { SendTimeChoices } from './send-time.ts';

/** What the view of the vote buttons needs. */
export interface Voting {
  action: string;
  /** By paper id. */
  votes: Record<number, Vote>;
  /** The page to return to. */
  back?: string;
  /** The paper whose vote link in a mail was followed. */
  like?: number;
  dislike?: number;
}

type Problem = { problem?: string };
type Votable = { voting?: Voting };
type Previewed = { isPreview?: boolean; preview?: DigestView };
type Listed = Votable & { total: number; cards: Card[]; pager: Pager };

export interface SignupForm
  extends SendTimeChoices,
    Required<Wishes>,
    Pick<SignupSettings, 'policy' | 'domains'> {
  guessZone: boolean;
  groups: TopicGroup[];
}

/** The data of each view in site/views, by its name. */
export interface ReaderViews {
  account: Problem & { reader: Subscriber; feedUrl: string; email?: string };
  'check-mail': { email: string; isSignIn?: boolean };
  confirm: PendingSignup;
  confirmed: { outcome: Confirmation['outcome']; reader?: Subscriber; next?: NextDigest };
  digest: Votable & Omit<WebDigest, 'votes'>;
  erased: Record<string, never>;
  error: { status: number; message: string };
  history: {
    digests: PastDigest[];
    reference?: string;
    answer?: Explanation & { paper?: Paper };
    answerUrl?: string;
  };
  home: Omit<Listed, 'pager'> & { date: string; threads: ActiveThread[] } & (
      | { form: SignupForm }
      | { reader: Subscriber; last?: PastDigest; next: NextDigest }
    );
  paper: Votable & {
    card?: Card;
    related: Card[];
    bibtex: string;
    listings: (Listing & { label: string })[];
  };
  papers: Listed &
    Partial<Record<'from' | 'to' | 'earlier' | 'later', string>> & {
      query: PaperQuery;
      choices: PaperFilters & { topics: Topic[] };
      spans: Record<'day' | 'week', string>;
    };
  preferences: Problem &
    Previewed & {
      reader: Subscriber;
      last?: PastDigest;
      next: NextDigest;
      warning?: string;
      form: PreferenceFields &
        SendTimeChoices & {
          groups: TopicGroup[];
          templates: ReturnType<TemplateLibrary['choices']>;
        };
      isSaved?: boolean;
      hasUnsavedTopics?: boolean;
    };
  search: Partial<Listed> & { query: PaperQuery; topics: Topic[]; isCut?: boolean };
  'sign-in': Problem & { email?: string; unsaved?: UnsavedForm };
  'sign-in-link': { reader: Subscriber };
  subscribe: Problem & Previewed & { form: SignupForm };
  taste: Problem &
    Record<'seeds' | 'votes', SeedOrVote[]> & {
      text?: string;
      addedCount?: number;
      skipped?: string[];
    };
  thread: Listed & { chart: Chart; thread: StoredThread };
  threads: Record<'rising' | 'steady', ActiveThread[]> & { week: DaySpan };
  topic: Listed & { chart: Chart; topic: Topic; perWeek: number; threads: ActiveThread[] };
  topics: { groups: TopicGroup[] };
  unsubscribe: { hasLeft: boolean };
}
