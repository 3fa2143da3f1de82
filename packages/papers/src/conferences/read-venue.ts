import { leadingName, nameInTitle, spelledAsIn, usualSpelling } from './short-names.ts';

export interface Venue {
  /** Workshops and symposia are conferences too. */
  kind: 'conference' | 'journal';
  /** A conference's short name, such as "ICLR", if it can be told. Null for a journal. */
  conference: string | null;
  year: number | null;
  /** Such as "Oral", "Findings" or "Short Papers". */
  track: string | null;
}

const UNPUBLISHED =
  /\b(submitted|submission|rejected|withdrawn|retracted|under review|in preparation|preprint|thesis|dissertation|technical report|corr|(a|bio|med|chem|psya|tech)rxiv|ssrn)\b/i;
const JOURNAL =
  /\b(journal|transactions|TMLR|JMLR|DMLR|JAIR|TACL|TPAMI|IJCV|PNAS|JHEP|JCAP|MNRAS|ApJ|PRL|BMJ|JAMA)\b|^Proc(eedings|\.)? (of )?(the )?(Nat(iona)?l|R(oyal)?\.? Soc|IEEE(?=$|,| \d)|VLDB|ACM on|\w+ Mathematical Society)/i;
const MEETING =
  /\b(conf(erence)?|proc(eedings)?|workshops?|symposium|congress|meeting|colloquium|findings of|Neural Information Processing Systems)\b/i;
export const PREAMBLE = /^(?:(?:accepted|published|presented|to appear) (?:at|in|to|by|as)|in:?) /i;
const PRESENTATION = /\b(oral|spotlight|poster)/i;
/** Words of a decision or a reference that name no track. */
const NO_TRACK = /\b(conference|track|accept(ed)?|main|regular|paper)\b|[()]/gi;
const ANTHOLOGY = /^https:\/\/aclanthology\.org\/(?:(\d{4})\.([a-z\d]+)-([a-z\d]+)|[A-Z](\d\d)-)/;
const VENUE_ID = /^(?:[\w.]+\.(?:org|com|net)\/)?([A-Za-z]+)(?:\.\w+)?\/(\d{4})\/(.+)$/;

function yearIn(text: string): number | null {
  const [, whole, short] =
    /(?<![\d.:-])((?:19|20)\d\d)(?!\d|-\d)|[A-Z] ?['’](\d\d)\b/.exec(text) ?? [];
  const joined = /[A-Za-z]-((?:19|20)\d\d)\b/.exec(text)?.[1];
  return Number(whole ?? joined ?? (short && `20${short}`)) || null;
}

function tidy(track: string): string | null {
  const words = track.replace(/\s+/g, ' ').trim();
  const capital = (letter: string): string => letter.toUpperCase();
  return words.replace(/(?<=^| )(?!(?:and|of|on|the|for|in) )[a-z]/g, capital) || null;
}

/** What follows the name and year, as in "NeurIPS 2024 Track Datasets and Benchmarks Poster". */
function trackAfterName(text: string): string | null {
  if (/\bworkshops?\b/i.test(text)) return 'Workshops';
  if (/\bfindings\b/i.test(text)) return 'Findings';
  const rest = text.replace(/^.*?(?:\d{4}|['’]\d\d)\b|^\S+/, '');
  // Pages, places and dates belong to a reference.
  if (/[,.;]/.test(rest)) return tidy(PRESENTATION.exec(rest)?.[0] ?? '');
  return tidy(rest.replace(/spotlight ?poster/i, 'spotlight').replace(NO_TRACK, ' '));
}

/** A volume's own title, in brackets or after a colon or dash. */
function trackOfVolume(title: string): string | null {
  const numbered = /\bVolume \d+ ?[:,] ?\(?([^()]+)\)?$|\bVolume \d+ \(([^()]+)\)$/i.exec(title);
  const named =
    /(?::| -) ([^:()]*\b(?:Track|Papers|Demonstrations?|Tutorials?|Workshop)\b[^:()]*)$/;
  return tidy(numbered?.[1] ?? numbered?.[2] ?? named.exec(title)?.[1] ?? '');
}

function conference(name: string | undefined, year: number | null, track: string | null): Venue {
  return {
    kind: 'conference',
    conference: name ? (usualSpelling(name) ?? name) : null,
    year,
    track,
  };
}

/** The Anthology's address names the year and the meeting, which a volume's title often leaves out. */
function readAnthology(title: string, address: RegExpExecArray): Venue {
  const [, given, collection, volume = '', old] = address;
  const year = Number(given ?? `${Number(old) < 50 ? 20 : 19}${old}`);
  if (/^Transactions of|, Volume \d+(,|$)/.test(title) && !MEETING.test(title))
    return { kind: 'journal', conference: null, year, track: null };
  if (collection === 'findings') return conference(spelledAsIn(title, volume), year, 'Findings');
  const name = collection ? spelledAsIn(title, collection) : nameInTitle(title);
  const isMain = /^(main|\d*)$/.test(volume);
  return conference(name, year, trackOfVolume(title) ?? (isMain ? null : tidy(volume)));
}

/**
 * Reads a venue as OpenReview, the ACL Anthology, a feed or an author writes it. Null if it says
 * that the paper is not published. `url`, the paper's address at that venue, may tell more.
 */
export function readVenue(venue: string, url: string | null = null): Venue | null {
  const address = ANTHOLOGY.exec(url ?? '');
  if (address) return readAnthology(venue, address);
  const spaced = venue.replace(/[\s_]+/g, ' ').trim();
  const text = spaced.replace(VENUE_ID, '$1 $2 $3').replaceAll('/', ' ').replace(PREAMBLE, '');
  if (!/\p{L}/u.test(text) || UNPUBLISHED.test(text)) return null;
  const year = yearIn(text);
  const journal: Venue = { kind: 'journal', conference: null, year, track: null };
  if (JOURNAL.test(text)) return journal;
  const host = leadingName(text.split(/ ?@ ?/)[1] ?? '');
  if (host) return conference(host, year, 'Workshops');
  const leading = leadingName(text);
  if (leading) return conference(leading, year, trackAfterName(text));
  if (!MEETING.test(text))
    return PRESENTATION.test(text.split(' ').at(-1) ?? '')
      ? conference(undefined, year, null)
      : journal;
  if (/^Findings of/i.test(text))
    return conference(
      nameInTitle(text) ?? leadingName(text.split(' ').at(-2) ?? ''),
      year,
      'Findings',
    );
  const name = nameInTitle(text);
  const isHosted = /\bworkshop\b.* (at|with) /i.test(text) && usualSpelling(name ?? '');
  return conference(name, year, isHosted ? 'Workshops' : trackOfVolume(text));
}
