export { toScript } from './raised-and-lowered.ts';

/** "1 paper", "2,400 papers". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

/** Replacing the millions of spaces in a whole upload would fill the heap. */
const MOST_BLANKS = 1_000_000;

/** Other people's text as one line that cannot drive a terminal or be refused by PostgreSQL. */
export function oneLine(text: string, maxLength = 1000): string {
  const line = text
    .slice(0, maxLength + MOST_BLANKS)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const kept = line.length > maxLength ? `${line.slice(0, maxLength - 1)}…` : line;
  return kept.replace(/\p{Cs}/gu, '\uFFFD');
}

/** Text as it may stand in HTML or XML, in an element or in an attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** "2026-07-31 06:00 UTC". */
export function shortTime(time: Date): string {
  return `${time.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
