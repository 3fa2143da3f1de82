import { dayIn, spellDay } from '@offprint/time';
import { ENGLISH } from './catalogues.ts';
import { localeOf, Message, say } from './message.ts';

/** Luxon's tokens, as the parts of a date that they ask for. */
const PARTS: Record<string, Intl.DateTimeFormatOptions> = {
  ccc: { weekday: 'short' },
  cccc: { weekday: 'long' },
  d: { day: 'numeric' },
  LLL: { month: 'short' },
  LLLL: { month: 'long' },
  yyyy: { year: 'numeric' },
};

const formatters = new Map<string, Intl.DateTimeFormat>();

/** `format` is the English one. Another language shows the same parts, in its own order. */
export function sayDay(day: string, format = 'cccc d LLLL yyyy'): Message {
  return new Message((language) => {
    if (language === ENGLISH) return spellDay(day, format);
    const key = `${language} ${format}`;
    const parts = format.split(/\W+/).map((token) => PARTS[token]);
    const formatter =
      formatters.get(key) ??
      new Intl.DateTimeFormat(language, Object.assign({ timeZone: 'UTC' }, ...parts));
    formatters.set(key, formatter);
    return formatter.format(new Date(day));
  });
}

/** "Fri 31 Jul, 06:00". */
export function sayTime(time: Date, timeZone = 'UTC'): Message {
  const clock = new Message((language) =>
    time.toLocaleTimeString(localeOf(language), { timeZone, timeStyle: 'short' }),
  );
  return say('{day}, {time}', { day: sayDay(dayIn(timeZone, time), 'ccc d LLL'), time: clock });
}
