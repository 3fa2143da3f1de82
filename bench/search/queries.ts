import type { Paper } from '@offprint/papers';
import { FUNCTION_WORDS } from '@offprint/words';

// Queries as people type and paste them, each made from the paper that it is to find.

export type Sought = Pick<Paper, 'title' | 'authors' | 'arxivId'>;
type Random = (limit: number) => number;
type Maker = (paper: Sought, random: Random) => string;

const VENUES = [
  'Advances in Neural Information Processing Systems',
  'Proceedings of the 64th Annual Meeting of the Association for Computational Linguistics',
  'IEEE Transactions on Pattern Analysis and Machine Intelligence',
  'International Conference on Learning Representations (ICLR)',
  'arXiv preprint',
];
/** Words that many papers have, and most do not. */
const STRAY_WORDS = ['survey', 'tutorial', 'medical', 'quantum', 'pdf', 'code', 'robot', 'paper'];

function oneOf<T>(items: T[], random: Random): T {
  return items[random(items.length)] as T;
}

function partsOf(name: string): Record<'family' | 'given' | 'initials', string> {
  const words = name.split(' ');
  const particle = words.findIndex((word, at) => at > 0 && /^\p{Ll}/u.test(word));
  const family = words.splice(particle > 0 ? particle : -1).join(' ');
  const initial = (word: string): string => word.replace(/(\p{L})[^-]*/gu, '$1.');
  return { family, given: words.join(' '), initials: words.map(initial).join(' ') };
}

function withInitials(name: string, random: Random): string {
  const { family, initials } = partsOf(name);
  const bare = initials.replace(/[. -]/g, '');
  const forms = [`${initials} ${family}`, `${family}, ${initials}`, `${bare.charAt(0)} ${family}`];
  return oneOf(forms, random).trim();
}

function titleWords({ title }: Sought, count: number): string[] {
  const words = title.split(' ').filter((word) => !FUNCTION_WORDS.has(word.toLowerCase()));
  return words.slice(0, count).map((word) => word.replace(/[:,?]$/, ''));
}

/** One letter of one word is dropped, added, changed or swapped with the next. */
function withTypo(text: string, random: Random): string {
  const words = [...text.matchAll(/[A-Za-z]{4,}/g)];
  if (words.length === 0) return text;
  const { 0: word, index } = oneOf(words, random);
  const at = index + random(word.length - 1);
  const [first, second] = [text.charAt(at), text.charAt(at + 1)];
  const letter = oneOf([...'abcdefghijklmnopqrstuvwxyz'], random);
  const slips = [first, first + letter + second, letter + second, second + first];
  return text.slice(0, at) + oneOf(slips, random) + text.slice(at + 2);
}

/** In APA, IEEE, ACM, Chicago, MLA or Vancouver style, or as BibTeX. */
function reference({ title, authors }: Sought, random: Random, venue: string): string {
  const names = authors.slice(0, 20).map(partsOf);
  const [first = partsOf('Anonymous'), ...others] = names;
  const list = (form: (name: typeof first) => string, separator = ', '): string =>
    names.map(form).join(separator);
  const rest = others.map(({ given, family }) => `, ${given} ${family}`).join('');
  const pages = `${100 + random(900)}–${1000 + random(900)}`;
  const styles = [
    `${list((n) => `${n.family}, ${n.initials}`)} (2026). ${title}. ${venue}, 39(2), ${pages}.`,
    `[${1 + random(40)}] ${list((n) => `${n.initials} ${n.family}`)}, “${title},” in ${venue}, vol. 39, pp. ${pages}, Jul. 2026.`,
    `${list((n) => `${n.given} ${n.family}`)}. 2026. ${title}. In ${venue}. ACM, New York, NY, USA, ${pages}.`,
    `${first.family}, ${first.given}${rest}. "${title}." ${venue} 39 (2026): ${pages}.`,
    `${first.family}, ${first.given}, et al. "${title}." ${venue} (2026).`,
    `${list((n) => `${n.family} ${n.initials.replace(/[. -]/g, '')}`)}. ${title}. ${venue}. 2026;39:${pages}.`,
    `@inproceedings{key2026, title={${title}}, author={${list((n) => `${n.family}, ${n.given}`, ' and ')}}, booktitle={${venue}}, pages={${pages}}, year={2026}}`,
  ];
  return oneOf(styles, random);
}

export const QUERY_KINDS: Record<string, Maker> = {
  'an author with initials': ({ authors }, random) => withInitials(oneOf(authors, random), random),
  'an author with initials, and a title word': (paper, random) =>
    `${withInitials(oneOf(paper.authors, random), random)} ${oneOf(titleWords(paper, 9), random)}`,
  'two authors with initials': ({ authors }, random) =>
    authors
      .slice(0, 2)
      .map((name) => withInitials(name, random))
      .join(', '),
  'a title with one typo': ({ title }, random) => withTypo(title, random),
  'three title words with one typo': (paper, random) =>
    withTypo(titleWords(paper, 3).join(' '), random),
  'four title words, the last unfinished': (paper) =>
    titleWords(paper, 4)
      .join(' ')
      .replace(/(?<=\p{L}{4})\p{L}{1,3}$/u, ''),
  'five title words and a stray one': (paper, random) =>
    [...titleWords(paper, 5), oneOf(STRAY_WORDS, random)].join(' '),
  'a reference with no id': (paper, random) => reference(paper, random, oneOf(VENUES, random)),
  'a reference with no id, and one typo': (paper, random) =>
    reference({ ...paper, title: withTypo(paper.title, random) }, random, oneOf(VENUES, random)),
  'a reference with its arXiv id': (paper, random) =>
    reference(paper, random, `arXiv preprint arXiv:${paper.arxivId}`),
};
