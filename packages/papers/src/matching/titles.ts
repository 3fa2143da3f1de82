import { fold } from '@offprint/words';
import { contentWords, MAX_CHARACTERS, wordsOf } from './words.ts';

/** Words that name a kind of item, of which every journal issue and proceedings has its own. */
const GENERIC_WORDS = new Set(
  wordsOf(`abstracts acknowledgement acknowledgment addendum announcement author back board book
  brief call chair chief comment commentary committee conclusion contents correction corrigendum
  cover discussion editor editorial erratum foreword front frontmatter guest highlights image
  index information introduction invited issue keynote letter list masthead matter message news
  note obituary opening overview page panel paper preface proceedings program programme rejoinder
  remarks reply report research response retraction review reviewer s section special summary
  table talk title tutorial untitled volume welcome`),
);

/** Below this many content words, unrelated authors choose the same title by chance. */
const DISTINCTIVE_WORDS = 5;

/** Labels that say what kind of paper follows, and so name nothing. */
const LABEL =
  /^(?:position(?:paper)?|casestudy|technicalreport|demo|poster|sok|extendedabstract|workinprogress)$/;

const NAME = /^([^:]{2,40}?)(?::| [–—-] | technical report)/i;

/** A title without its spacing, case and punctuation. Plus signs stay, for they mark sequels. */
export function titleKey(title: string): string {
  return fold(title.slice(0, MAX_CHARACTERS))
    .split('+')
    .map((part) => wordsOf(part).join(''))
    .join('+');
}

/** What stands before a colon, a dash or "Technical Report": usually the name of a system. */
export function nameOf(title: string): string {
  const head = title.match(NAME)?.[1] ?? '';
  const name = titleKey(head);
  return LABEL.test(name) || isGeneric(head) ? '' : name;
}

export function isGeneric(title: string): boolean {
  return contentWords(wordsOf(title)).every((word) => GENERIC_WORDS.has(word) || /^\d/.test(word));
}

export function isDistinctive(title: string): boolean {
  return contentWords(wordsOf(title)).length >= DISTINCTIVE_WORDS && !isGeneric(title);
}

/** Whether the titles differ only in function words, or in a name put before one of them. */
export function areNearlyEqual(a: string, b: string): boolean {
  const gist = (title: string): string => contentWords(wordsOf(title)).join('');
  return (
    gist(a) === gist(b) ||
    gist(a.replace(NAME, '')) === gist(b) ||
    gist(b.replace(NAME, '')) === gist(a)
  );
}
