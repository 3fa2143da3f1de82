// All that the checker knows. Nothing in this folder imports Offprint, so the two cannot share a
// mistake: the rules here are written from the documentation. Times are milliseconds since 1970.

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** The arXiv ids that a digest's link showed, just after the mail came. */
export interface WebVersion {
  shown: string[];
  /** Those behind "N more". */
  passedOver: string[];
}

/** A mail that the SMTP server accepted, with its text part. */
export interface Mail {
  at: number;
  to: string;
  subject: string;
  text: string;
  htmlBytes: number;
  web?: WebVersion;
}

/** A request that a group's chat channel took. */
export interface Post {
  at: number;
  group: string;
  body: string;
}

export interface Vote {
  at: number;
  reader: string;
  id: string;
  vote: 'like' | 'dislike';
}

/** One entry of a reply that a source served whole. */
export interface Sighting {
  at: number;
  id: string;
  /** The day whose list it was on. */
  day: string;
  kind: 'new' | 'cross' | 'replace' | 'huggingface';
  version: number;
  upvotes: number;
}

export interface Hour {
  timeZone: string;
  hour: number;
}

export interface Group extends Hour {
  slug: string;
  topics: string[];
}

export interface Wishes extends Hour {
  topics: string[];
  interests: string[];
  /** 1 is Monday. */
  weekdays: number[];
  length: number | null;
  template: string;
  pausedUntil: string | null;
}

export type Deed =
  | { does: 'ask' | 'join'; wishes: Wishes }
  | { does: 'change'; wishes: Partial<Wishes> }
  | { does: 'browse'; topic: string }
  | { does: 'vote' | 'unsubscribe' | 'erase' }
  | { does: 'enter'; group: string; isOrganiser: boolean }
  | { does: 'leave'; group: string }
  | { does: 'recommend'; group: string; remark: number; shownTo: string | undefined }
  | { does: 'plan'; group: string; date: string; time: string; place: string };

/**
 * `ask` fills in the form and never confirms. `vote` is in a digest, and `browse` votes on the site.
 * `id` is the paper that was recommended, or that a meeting was planned on.
 */
export type Action = Deed & { at: number; reader: string; id?: string };

export interface Span {
  from: number;
  until: number;
}

export interface Evidence {
  /** From Offprint's first start to the end of the replay. */
  span: Span;
  /** When Offprint was switched off. */
  downtimes: Span[];
  /** How late a mail or post may be. Being under an hour, it tells one side of a change of clocks from the other. */
  lateness: number;
  /** Every paper that a source had on offer, asked for or not. */
  published: { id: string; at: number }[];
  groups: Group[];
  /** These five are in order of time. */
  sightings: Sighting[];
  actions: Action[];
  votes: Vote[];
  mails: Mail[];
  posts: Post[];
  /** What `offprint tag` printed. Each id names a version, as in 2607.01234v2. */
  tags: { id: string; topics: string[] }[];
}

export interface Violation {
  promise: 'gap' | 'repeat' | 'consent' | 'schedule' | 'stray';
  at: number;
  /** Or a group, for its channel. */
  reader: string | undefined;
  detail: string;
}
