import type { SourceSettings } from '@offprint/config';
import type { CoverageTable } from '@offprint/database';
import type { ParsedDocument } from '../entry.ts';
import type { Http, Validators } from '../fetching/http.ts';

/** What an adapter is given, to read one day of one source. */
export interface DayRequest {
  http: Http;
  settings: SourceSettings;
  signal: AbortSignal | undefined;
  target: string;
  day: string;
  /** In the adapter's time zone. */
  today: string;
  /** Entries listed before this day are not news. */
  newsFrom: string;
  /** What earlier readings of this source found, by day. */
  known: ReadonlyMap<string, CoverageTable>;
  validators: Validators | null;
  /** Stores a page at once, so that a later failure loses nothing. Returns how many were new. */
  keep(document: ParsedDocument, options?: KeepOptions): Promise<number>;
  /** Call it after `keep`, or a crash between the two would hide the document for good. */
  remember(validators: Validators): Promise<void>;
}

export interface KeepOptions {
  /** Store without mailing. */
  backfill?: boolean;
  /** The entries belong to other days, and do not count towards this one. */
  otherDay?: boolean;
}

/** A reading that ended without an error. A day that is whole and has no entries is empty. */
export interface DayFinding {
  whole: boolean;
  detail?: string;
  /** Stands for the day's entries, so that a later day which repeats them can be noticed. */
  fingerprint?: string;
  /** How many entries the day has, when that is not simply all that were kept. */
  entries?: number;
  /** Milliseconds until a whole day that can still grow is read again. For a gap, the least wait. */
  rereadIn?: number;
  /** The document reaches back to the last reading, so days missed since then lack nothing. */
  closesGap?: boolean;
}

/** One kind of source. docs/sources.md says how to add one. */
export interface Adapter {
  /** The time zone in which its days are counted. */
  zone: string;
  /** Whether a past day can be asked for. Otherwise only today is read. */
  hasHistory: boolean;
  /** The target in its proper form, and a name for the source. Throws a `UserError`. */
  identify(target: string | undefined): { target: string; name: string };
  /** The gates that a reading of the day must pass. Most hosts have one, under their own name. */
  gateNames(request: Pick<DayRequest, 'settings' | 'target' | 'day' | 'today'>): string[];
  /** Throws rather than report a day as whole when it may not be. */
  read(request: DayRequest): Promise<DayFinding>;
}
