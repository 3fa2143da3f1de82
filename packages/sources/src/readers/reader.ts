import type { SourceSettings } from '@offprint/config';
import type { CoverageTable } from '@offprint/database';
import type { ParsedDocument } from '../entry.ts';
import type { Http, Validators } from '../fetching/http.ts';

/** What a reader is given, to read one day of one source. */
export interface Reading {
  http: Http;
  settings: SourceSettings;
  signal: AbortSignal | undefined;
  target: string;
  day: string;
  /** In the reader's time zone. */
  today: string;
  /** Entries listed before this day are not news. */
  newsFrom: string;
  /** What the last reading of this day found. */
  previous: CoverageTable | undefined;
  /** Whether any day of this source has ever had entries. */
  hasEntries: boolean;
  validators: Validators | null;
  /** Stores a page at once, so that a later failure loses nothing. Returns how many were new. */
  keep(document: ParsedDocument, options?: KeepOptions): Promise<number>;
  /** Call it after `keep`, or a crash between the two would hide the document for good. */
  remember(validators: Validators): Promise<void>;
  /** Another day whose listing had this fingerprint. */
  dayWith(fingerprint: string): Promise<string | undefined>;
}

export interface KeepOptions {
  /** Store without mailing. */
  backfill?: boolean;
  /** The entries belong to other days, and do not count towards this one. */
  otherDay?: boolean;
}

/** A reading that ended without an error. A day that is whole and has no entries is empty. */
export interface Finding {
  whole: boolean;
  detail?: string;
  fingerprint?: string;
  /** For a day that can still grow: milliseconds until it should be read again. */
  rereadIn?: number;
  /** The source said that nothing has changed, so earlier entries stand. */
  unchanged?: boolean;
  /** The document reaches back to the last reading, so days missed since then lack nothing. */
  closesGap?: boolean;
}

/** One kind of source. docs/sources.md says how to add one. */
export interface Reader {
  /** The time zone in which its days are counted. */
  zone: string;
  /** Whether a past day can be asked for. Otherwise only today is read. */
  hasHistory: boolean;
  /** The target in its proper form, and a name for the source. Throws a `UserError`. */
  identify(target: string | undefined): { target: string; name: string };
  /** Throws rather than report a day as whole when it may not be. */
  read(reading: Reading): Promise<Finding>;
}
