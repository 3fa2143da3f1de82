import { type Message, say, sayDay } from '@offprint/language';
import { sourceLabel } from '@offprint/sources';
import { readSection } from '@offprint/subscribers';
import { LRUCache } from 'lru-cache';
import type { NewDigest } from '../selection/ledger.ts';
import { PERSONAL_SECTION } from '../selection/matches.ts';
import type { DigestView } from './contract.ts';

type Extras = NewDigest['extras'];

export const MORE_FOR_YOU = say('More for you');

const dates = new LRUCache<string, DigestView['date']>({ max: 50 });

export function dateView(iso: string, language: string): DigestView['date'] {
  const key = `${iso} ${language}`;
  const date = dates.get(key) ?? {
    iso,
    long: sayDay(iso).in(language),
    short: sayDay(iso, 'd LLL').in(language),
  };
  dates.set(key, date);
  return date;
}

export function sectionName(
  section: string,
  topicNames: Map<string, Message | string>,
): Message | string {
  if (section === PERSONAL_SECTION) return say('For you');
  const { kind, name } = readSection(section);
  if (kind === 'topic') return topicNames.get(name) ?? name;
  return kind === 'source' ? sourceLabel(name) : `arXiv ${name}`;
}

function periodOf({ catchUpFrom, isWeekly }: Extras): Message {
  if (catchUpFrom) return say('since {day}', { day: sayDay(catchUpFrom, 'd LLLL') });
  return isWeekly ? say('this week') : say('today');
}

export function picksName(n: number, extras: Extras): Message {
  const period = periodOf(extras);
  if (n === 0) return say('Nothing stands out {period}', { period });
  return say('{n} for you {period}', { n, period });
}

/** Drafts are told of here too, as not every template shows reasons. */
export function notesOf(
  extras: Extras,
  { isQuiet, closeToDrafts }: { isQuiet: boolean; closeToDrafts: number },
): (Message | string)[] {
  const period = periodOf(extras);
  const notes: Message[] = [];
  if (closeToDrafts > 0)
    notes.push(
      say(
        '{n, plural, one {The first paper is close to a draft that you are watching.} other {The first # papers are close to a draft that you are watching.}}',
        { n: closeToDrafts },
      ),
    );
  if (extras.catchUpFrom)
    notes.push(
      say('Welcome back. These are the best of the papers that have come {period}.', { period }),
    );
  if (isQuiet)
    notes.push(
      say('Nothing stands out for you {period}. These are the new papers in what you follow.', {
        period,
      }),
    );
  return [...notes, ...(extras.notes ?? [])];
}

/** What follows a liked paper's title. */
export function newsOf(hasCode: boolean, venue: string | null): Message {
  if (!venue) return say('now has code');
  return hasCode
    ? say('now has code and appeared at {venue}', { venue })
    : say('appeared at {venue}', { venue });
}
