import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { findTimeZone, ZONE_ABBREVIATION } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { parseAddress } from '../address.ts';
import { restoreFormula } from './csv-rows.ts';

export type NamedTopic = { slug: string; name: string };

const HOUR = /^(\d\d?(?:[.,]\d+)?(?:e\+?\d\d?)?)(?::00){0,2}\s?(?:([ap])\.?m\.?)?$/i;

/** What databases and spreadsheets write for an empty cell. */
export function isBlank(cell: string): boolean {
  return /^(|-|–|—|null|none|nan|#?n\/?a|\\N)$/i.test(cell);
}

/** Also `Name <address>`, a `mailto:` link, and an address in quotes. */
export function readAddress(cell: string): string {
  const text = cell
    .slice(0, 1000)
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .trim();
  if (!text) throw new UserError(say('The address is missing'));
  const [, name = '', inner = text] = text.match(/^([^<>]*)<([^<>]*)>$/) ?? [];
  if (name.includes('@') && !name.toLowerCase().includes(inner.toLowerCase()))
    throw new UserError(say('"{text}" holds more than one address', { text: oneLine(text, 80) }));
  const bare = inner.replace(/^(['"])(.*)\1$/, '$2').replace(/^mailto:/i, '');
  return parseAddress(restoreFormula(bare));
}

/** What someone pastes from a mail program or a column: lines, or addresses with commas between. */
export function readAddresses(text: string): string[] {
  // A comma ends an entry only after its address, so "Doe, Jane <jane@example.org>" stays whole.
  const entries = text
    .replace(/[，；、]/g, ',')
    .split(/[\n\r]|(?=[\s,;])(?<=@[^\s,;@]{1,254})[\s,;]+/);
  const emails = entries.filter((entry) => /[^\s,;]/.test(entry)).map(readAddress);
  if (emails.length === 0) throw new UserError(say('Give at least one address'));
  return emails;
}

/** Takes `7`, `07:00`, `7.0` and `7 pm`, as a spreadsheet may have made any of them. */
export function readHour(cell: string): number {
  const [, digits = '', half] = cell.slice(0, 40).normalize('NFKC').match(HOUR) ?? [];
  const hour = Number.parseFloat(digits.replace(',', '.'));
  if (!half && Number.isInteger(hour) && hour <= 23) return hour;
  if (half && Number.isInteger(hour) && hour >= 1 && hour <= 12)
    return (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  throw new UserError(`"${oneLine(cell, 40)}" is not a whole hour from 0 to 23`);
}

/** Remembers its answers, since looking a zone up costs more than the rest of a row. */
export function timeZoneReader(): (cell: string) => string {
  const zones = new Map<string, string | undefined>();
  return (cell) => {
    if (!zones.has(cell)) zones.set(cell, findTimeZone(restoreFormula(cell)));
    const zone = zones.get(cell);
    if (zone && !ZONE_ABBREVIATION.test(cell)) return zone;
    throw new UserError(
      `"${oneLine(cell, 40)}" is not the name of a time zone, such as Europe/London`,
    );
  };
}

function topicKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}

/** Topics by slug or by name, separated by commas, semicolons, bars, lines or spaces. */
export function topicsReader(topics: NamedTopic[]): (cell: string) => string[] {
  const slugs = new Map([
    ...topics.map(({ slug, name }) => [topicKey(name), slug] as const),
    ...topics.map(({ slug }) => [topicKey(slug), slug] as const),
  ]);
  const exact = new Set(topics.map(({ slug }) => slug));
  const find = (text: string): string | undefined =>
    exact.has(text) ? text : slugs.get(topicKey(text.slice(0, 200)));
  function readPart(part: string): string[] {
    const words = part.split(/\s+/).filter(Boolean);
    const found = words.map(find);
    if (found.every((slug) => slug !== undefined)) return found;
    const whole = find(part);
    if (whole) return [whole];
    throw new UserError(`Unknown topic "${oneLine(part, 60)}"`);
  }
  return (cell) => [
    ...new Set(
      cell
        .replace(/[[\]{}"']/g, '')
        .split(/[,;|\n]/)
        .flatMap(readPart),
    ),
  ];
}
