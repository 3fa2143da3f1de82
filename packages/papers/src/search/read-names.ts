import type { Database } from '@offprint/database';
import { FILLER_WORDS } from '@offprint/words';
import { exactKeys, otherWayRound } from '../matching/name-keys.ts';
import { bareText, type Clause, type SearchQuery, type Term } from './query.ts';
import { anyOf, matchedQueries } from './tsquery.ts';

// "Q learning" and "Q Li" have one shape. So words are read as a name only if some author is called that.

/** A run of terms, and the name that it may be. */
interface Reading {
  length: number;
  name: string;
}

const INITIALS = /^\(?\p{L}(?:(?:\.-?|-)\p{L}){0,2}\.?[,;)]*$/u;
/** As PubMed writes them. Among other words these are more often an acronym. */
const CAPITALS = /^\p{Lu}{2,3}[.,;]*$/u;
const PARTICLE = /^(?:v[ao]n|de[nrl]?|della|d[aiu]|dos|l[ae]|te[nr]|al|el|bin|ibn)$/i;
const NAME_WORD = /^\(?\p{L}[\p{L}\p{M}'’‐-]+[.,;)]*$/u;
const MOST_NAME_TERMS = 6;

/** Each term as a letter: Initials, Capitals, Particle or Word, with a comma after it where it has one. */
function shapeOf({ typed, isQuoted }: Term, isAlone: boolean): string {
  const end = /[,;]$/.test(typed) ? ',' : '';
  if (isQuoted || (FILLER_WORDS.has(typed.toLowerCase()) && !isAlone)) return '-';
  if (INITIALS.test(typed)) return `I${end}`;
  if (CAPITALS.test(typed)) return `C${end}`;
  if (PARTICLE.test(typed)) return 'P';
  return NAME_WORD.test(typed) ? `W${end}` : '-';
}

/** What the terms could be, given how they look. `isAlone` is when the query holds nothing else. */
function namesIn(terms: Term[], isAlone: boolean): string[] {
  const shape = terms.map((term) => shapeOf(term, isAlone)).join('');
  const typed = terms.map(bareText);
  const name = typed.join(' ');
  if (isAlone && /^([WCP][WCP]|I+WW)$/.test(shape)) return [name, otherWayRound(name) ?? name];
  if (/^(I+|WI*)P*[WP],?$/.test(shape)) return [name];
  const isFamilyFirst = /^P*[WP],?I+,?$|^P*WC,$/.test(shape);
  if (!isFamilyFirst && !(isAlone && /^P*W?W,([WC]I*|I+)$/.test(shape))) return [];
  const comma = terms.findIndex((term) => term.typed.endsWith(','));
  const at = comma >= 0 && comma < terms.length - 1 ? comma + 1 : shape.search(/[IC]/);
  const given = typed.slice(at).map((word) => (CAPITALS.test(word) ? [...word].join(' ') : word));
  return [`${typed.slice(0, at).join(' ')}, ${given.join(' ')}`];
}

/** The names that may start at one place, the longest first. */
function readingsAt(terms: Term[], start: number): Reading[] {
  const first = terms[start];
  if (first?.isQuoted) {
    const { length } = first.words;
    return length > 1 && length <= MOST_NAME_TERMS ? [{ length: 1, name: first.typed }] : [];
  }
  const readings: Reading[] = [];
  for (let length = Math.min(MOST_NAME_TERMS, terms.length - start); length > 1; length--)
    for (const name of namesIn(terms.slice(start, start + length), length === terms.length))
      readings.push({ length, name });
  return readings;
}

function nameTerm(parts: Term[], name: string): Term {
  return {
    ...parts.at(-1),
    typed: parts.map(({ typed }) => typed).join(' '),
    words: parts.flatMap(({ words }) => words),
    name,
  };
}

/** Makes one term of each run of words that is an author's name: "Y. LeCun", "Cho, K." or "Wei Li". */
export async function readNames(db: Database, query: SearchQuery): Promise<SearchQuery> {
  // Between two runs stands an OR, which binds less than a name does.
  const runs: Term[][] = [[]];
  for (const [first, ...others] of query.wanted) {
    if (first) runs.at(-1)?.push(first);
    runs.push(...others.map((term) => [term]));
  }
  const readings = runs.map((terms) =>
    terms.map((_, start) =>
      readingsAt(terms, start).flatMap((reading) => {
        const keys = exactKeys(reading.name);
        return keys.length > 0 ? [{ ...reading, test: anyOf(keys) }] : [];
      }),
    ),
  );
  const known = await matchedQueries(
    db,
    'heading',
    readings.flat(2).map(({ test }) => test),
  );
  const wanted: Clause[] = [];
  for (const [run, terms] of runs.entries())
    for (let start = 0; start < terms.length; ) {
      const reading = readings[run]?.[start]?.find(({ test }) => known.has(test));
      const parts = terms.slice(start, start + (reading?.length ?? 1));
      const clause = reading ? [nameTerm(parts, reading.name)] : parts;
      if (run > 0 && start === 0) wanted.at(-1)?.push(...clause);
      else wanted.push(clause);
      start += parts.length;
    }
  return { ...query, wanted };
}
