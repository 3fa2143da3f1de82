import type { LlmSettings, StorableName } from '@offprint/config';
import type { Tables } from '@offprint/database';
import type {
  DeliveryState,
  DomainPause,
  OutboxItem,
  RelayState,
  ReviewedDelivery,
} from '@offprint/delivery';
import type {
  AnnouncementPreview,
  ChannelReport,
  ConferenceStanding,
  DraftPreview,
  ListOutcome,
  OpenInvitation,
  PastDigest,
  StoredText,
  Today,
  TopicGroup,
} from '@offprint/flows';
import type {
  Alert,
  Checklist,
  OperatorAction,
  Status,
  SummaryStatus,
  Worker,
} from '@offprint/operations';
import type { Merge, Paper } from '@offprint/papers';
import type { QueueLoad } from '@offprint/queue';
import type { Coverage, Listing, SetAsideRecord, Source, SourceHealth } from '@offprint/sources';
import type {
  ConsentEvent,
  DirectoryEntry,
  Following,
  Group,
  ListedGroup,
  ListedMember,
  Subscriber,
  SubscriberCounts,
  Suppression,
} from '@offprint/subscribers';
import type { MachineSummary, WrittenSummary } from '@offprint/summaries';
import type { PaperTag, Topic, TopicOrigin } from '@offprint/topics';
import type { Email } from 'postal-mime';
import type { UnsavedForm } from '../http/unsaved-form.ts';
import type { Chart } from '../present/chart.ts';
import type { GroupForm } from '../present/group-form.ts';
import type { NotesDesk } from '../present/notes-desk.ts';
import type { Pager } from '../present/paging.ts';
import type { Calendar, StateLook } from './calendar.ts';
import type { Headline } from './headline.ts';
import type { Stage } from './stages.ts';

/** What was typed into a form, shown again beside the reason for refusing it. */
export type Refused = { typed?: Record<string, string | undefined>; problem?: string };
export type Paged<Item> = { items: Item[]; pager: Omit<Pager, 'pages'> };

export interface SettingField {
  name: StorableName;
  label: string;
  value: string;
  isFixed: boolean;
  /** For one that is chosen from a list. */
  options?: { value: string; label: string }[];
}

export interface ChecklistView extends Checklist {
  done: number;
  total: number;
  relayAddress: string | undefined;
  sender: string;
  publicUrl: string;
  isHttps: boolean;
  isOffline: boolean;
  lookBackDays: number;
}

/** The data of each view in site/views/admin, by its name. */
export interface AdminViews {
  'channel-secret': { done: string; secret: string; back: string };
  conference: AnnouncementPreview & { conference: ConferenceStanding };
  conferences: { conferences: ConferenceStanding[] };
  deliveries: Paged<ReviewedDelivery> &
    RelayState & {
      state?: DeliveryState;
      states: readonly DeliveryState[];
      counts: Partial<Record<DeliveryState, number>>;
      retryDays: number;
      pausedDomains: DomainPause[];
    };
  group: Refused & {
    group: Group;
    members: ListedMember[];
    invitations: OpenInvitation[];
    channels: ChannelReport[];
    kinds: { kind: string; name: string }[];
    form: GroupForm;
    name: string;
  };
  groups: Refused & { groups: ListedGroup[]; form: Pick<GroupForm, 'topics' | 'groups'> };
  summaries: SummaryStatus &
    Pick<LlmSettings, 'url' | 'model' | 'maxPerDay'> & {
      cause: { what: string; fix: string } | undefined;
      isWaiting: boolean;
      capResetsAt: Date;
      languages: string[];
      rows: { label: string; today: number; week: number }[];
      hasRefusals: boolean;
      latest: WrittenSummary[];
    };
  'invite-list': Refused & {
    groups: ListedGroup[];
    linkWarning: string | undefined;
    dryRun?: Omit<ListOutcome, 'people'> & {
      outcomes: { outcome: string; total: number; emails: string[] }[];
      invited: number;
      badTotal: number;
    };
  };
  notes: { desk: NotesDesk };
  merge: { paper: Paper; other?: Paper; matches?: Paper[] };
  outbox: Paged<OutboxItem>;
  'outbox-mail': { id: number; mail: Email };
  overview: {
    checklist: ChecklistView | undefined;
    today: Today;
    day: string;
    headline: Headline;
    send: { ended: number; total: number };
    alerts: (Alert & { href?: string })[];
    stages: Stage[];
    embeddings: Status['embeddings'];
    queues: (QueueLoad & { waited: string | null })[];
    workers: Worker[];
    runs: { what: string; at: Date; isDue: boolean }[];
  };
  paper: Refused & {
    paper: Paper;
    tags: PaperTag[];
    others: Topic[];
    summaries: MachineSummary[];
    listings: Listing[];
  };
  papers: Refused & { merges: Merge[]; matches?: Paper[] };
  'partials/trial': DraftPreview;
  plots: { papers: Chart; charts: Chart[]; days: number };
  record: Paged<OperatorAction>;
  'set-aside': Paged<SetAsideRecord> & { source?: string };
  settings: Refused & {
    fields: Record<string, SettingField>;
    form: { groups: TopicGroup[]; topics: string[] };
  };
  setup: Refused & { checklist: ChecklistView };
  'sign-in': { next: string; problem?: string; unsaved?: UnsavedForm };
  source: Refused & { source: Source };
  'source-day': {
    source: Source;
    day: string;
    coverage?: Coverage;
    nextReading?: Date;
    state: StateLook;
    objection?: string;
  };
  sources: Refused & {
    sources: (SourceHealth & {
      calendar: Calendar;
      setAside: number;
      isDue: boolean;
      isOwn: boolean;
    })[];
    page: number;
    states: Record<string, StateLook>;
    kinds: string[];
    isOffline: boolean;
    hasEarlier: boolean;
  };
  subscriber: Paged<ReviewedDelivery> & {
    reader: Subscriber;
    topics: string[];
    suppression?: Suppression;
    consent: ConsentEvent[];
    digests: PastDigest[];
    reports: Tables['bounceReports'][];
  };
  subscribers: Refused &
    Paged<DirectoryEntry> & {
      query: { q?: string; status?: string };
      statuses: readonly string[];
      counts: SubscriberCounts;
    };
  suppressions: Paged<Suppression> & { query: { q?: string } };
  topic: Refused &
    StoredText &
    DraftPreview & { slug: string; topic?: Topic; folder: string; following: Following };
  topics: Refused & {
    topics: (Pick<Topic, 'slug' | 'name' | 'problem'> & {
      origin?: TopicOrigin;
      perWeek: number;
    })[];
  };
}
