import { EVERY_DAY, type Preferences, type Subscriber } from '@offprint/subscribers';
import { daysBetween } from '@offprint/time';
import { z } from 'zod';
import { several } from '../http/fields.ts';

const text = z.string().max(40_000).default('');

export const preferencesForm = z.object({
  action: z.enum(['save', 'preview']).default('save'),
  topics: several,
  sources: several,
  categories: several,
  frequency: z.enum(['daily', 'chosen', 'weekly']).default('daily'),
  weekdays: several,
  weeklyDay: text,
  hour: text,
  timeZone: text,
  pausedUntil: text,
  length: text,
  // "Under each title". Where there are summaries, `summary` and `excerpt` take the place of `no`.
  fullAbstracts: z.enum(['no', 'yes', 'summary', 'excerpt']).default('no'),
  conferenceMail: z.enum(['no', 'yes']).default('yes'),
  language: text,
  template: text,
  authors: text,
  keywords: text,
  mutedWords: text,
  interests: text,
});

/** Any Monday to Sunday, for the names of the days. */
const WEEK = daysBetween('2024-01-01', '2024-01-07');
const LENGTHS = [5, 10, 20, 30, 50];

function items(typed: string, separator: RegExp): string[] {
  return typed
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Chinese names are written without a space. */
const WHOLE_NAME = / |\p{sc=Han}{2}/u;

/** "Jane Doe, John Roe" is two people, and "Doe, Jane" is one. */
function names(typed: string): string[] {
  return items(typed, /[\n;；、]/).flatMap((line) => {
    const parts = items(line, /[,，]/);
    return parts.every((part) => WHOLE_NAME.test(part)) ? parts : [line.replaceAll('，', ', ')];
  });
}

/** What the form says, not yet checked, so that it can be shown again beside a complaint. */
export function preferencesFrom(
  form: z.output<typeof preferencesForm>,
  stored: Subscriber,
): Preferences {
  const weekdays = {
    daily: EVERY_DAY,
    chosen: form.weekdays.map(Number),
    weekly: [Number(form.weeklyDay)],
  };
  return {
    topics: form.topics,
    sources: form.sources,
    categories: form.categories,
    weekdays: weekdays[form.frequency],
    hour: Number.parseFloat(form.hour),
    timeZone: form.timeZone,
    pausedUntil: form.pausedUntil || null,
    length: form.length === 'all' ? null : Number(form.length),
    fullAbstracts: form.fullAbstracts === 'yes',
    summaries:
      form.fullAbstracts === 'summary' || (form.fullAbstracts !== 'excerpt' && stored.summaries),
    conferenceMail: form.conferenceMail === 'yes',
    language: form.language || stored.language,
    template: form.template || null,
    authors: names(form.authors),
    keywords: items(form.keywords, /[\n,;，、；]/),
    mutedWords: items(form.mutedWords, /[\n,;，、；]/),
    interests: items(form.interests, /\n/),
  };
}

/** The choices that the form offers, beside the values. */
export interface PreferenceFields extends Preferences {
  frequency: string;
  weeklyDay: number | undefined;
  days: { date: string; number: number; isTicked: boolean }[];
  lengths: number[];
}

export function formFor(values: Preferences): PreferenceFields {
  const frequency = { 7: 'daily', 1: 'weekly' }[values.weekdays.length] ?? 'chosen';
  const ticked = frequency === 'chosen' ? values.weekdays : [1, 2, 3, 4, 5];
  return {
    ...values,
    frequency,
    weeklyDay: values.weekdays[0],
    days: WEEK.map((date, index) => ({
      date,
      number: index + 1,
      isTicked: ticked.includes(index + 1),
    })),
    lengths: [...new Set([...LENGTHS, values.length || 30])].sort((a, b) => a - b),
  };
}
