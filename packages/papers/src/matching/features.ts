import { countSharedAuthors, parseAuthors } from './authors.ts';
import type { Comparable } from './comparable.ts';
import type { Features, Vocabulary } from './model.ts';
import { nameOf, titleKey } from './titles.ts';
import { contentWords, MAX_CHARACTERS, phrasesOf, rootOf, wordsOf } from './words.ts';

/** A number that more than about one abstract in a hundred holds is not a result. */
const FIGURE_RARITY = 5;

/** Three figures in common, or three changed, say as much as any more do. */
const ENOUGH_FIGURES = 3;

const SUPPORTED_NAME = 0.4;

const TERM = /[\w+]+(?:-[A-Z\d][\w+]*)*/g;

interface Profile {
  name: string;
  title: Set<string>;
  abstract: Set<string>;
  phrases: Set<string>;
  roots: Set<string>;
  /** Each use of a word after its first. */
  repeats: string[];
  figures: Set<string>;
  coinedTerms: Set<string>;
}

/** How alike two records are, in ways that do not depend on which comes first. */
export function measure(first: Comparable, second: Comparable, vocabulary: Vocabulary): Features {
  const [a, b] = [profileOf(first, vocabulary), profileOf(second, vocabulary)];
  const [ours, theirs] = [parseAuthors(first.authors), parseAuthors(second.authors)];
  const sharedAuthors = countSharedAuthors(ours, theirs);
  const sharedFigures = shared(a.figures, b.figures).length;
  const changedFigures = Math.min(a.figures.size, b.figures.size) - sharedFigures;
  const isSameName = a.name !== '' && a.name === b.name;
  const abstractWords = weightedOverlap(a.abstract, b.abstract, vocabulary);
  return {
    abstractWords,
    // The root spreads out the low end, where a sentence or two survived a rewrite.
    abstractPhrases: Math.sqrt(overlap(a.phrases, b.phrases)),
    titleWords: weightedOverlap(a.title, b.title, vocabulary),
    titleCovered: Math.min(covered(a.title, b, vocabulary), covered(b.title, a, vocabulary)),
    authorShare: sharedAuthors / Math.max(1, Math.min(ours.length, theirs.length)),
    // Capped, or a large laboratory's reports would all look like one paper.
    authorCount: Math.log1p(Math.min(sharedAuthors, 8)) / 2,
    // A team writes several papers under one system's name, so the name needs the abstract's support.
    sameName: isSameName ? Math.min(1, abstractWords / SUPPORTED_NAME) : 0,
    // A rewrite keeps the words that a paper dwells on, and a sibling paper dwells on others.
    repeatedWords: Math.min(echoed(a, b, vocabulary), echoed(b, a, vocabulary)),
    coinedTerms: overlap(a.coinedTerms, b.coinedTerms),
    sharedFigures: Math.min(1, sharedFigures / ENOUGH_FIGURES),
    changedFigures: Math.min(1, changedFigures / ENOUGH_FIGURES),
  };
}

function profileOf({ title, abstract }: Comparable, vocabulary: Vocabulary): Profile {
  const words = wordsOf(abstract ?? '');
  const isFigure = (word: string): boolean =>
    /^\d./.test(word) && weigh([word], vocabulary) >= FIGURE_RARITY;
  const terms = `${title} ${abstract ?? ''}`.slice(0, MAX_CHARACTERS).match(TERM) ?? [];
  const capitalised = terms.filter((term) => /[A-Z][^A-Z]*[A-Z]/.test(term)).map(titleKey);
  const content = contentWords([...wordsOf(title), ...words]);
  const firstUse = new Set(content);
  return {
    name: nameOf(title),
    title: new Set(wordsOf(title)),
    abstract: new Set(words),
    phrases: new Set(phrasesOf(words, 4)),
    roots: new Set(content.map(rootOf)),
    repeats: content.filter((word) => !firstUse.delete(word)),
    figures: new Set(words.filter(isFigure)),
    coinedTerms: new Set(capitalised.filter((term) => !vocabulary.rarity.has(term))),
  };
}

function shared(a: Set<string>, b: Set<string>): string[] {
  return [...a].filter((item) => b.has(item));
}

function weigh(words: Iterable<string>, { rarity, rarest }: Vocabulary): number {
  let sum = 0;
  for (const word of words) sum += rarity.get(word) ?? rarest;
  return sum;
}

function overlap(a: Set<string>, b: Set<string>): number {
  return shared(a, b).length / Math.sqrt(a.size * b.size || 1);
}

function weightedOverlap(a: Set<string>, b: Set<string>, vocabulary: Vocabulary): number {
  const whole = Math.sqrt(weigh(a, vocabulary) * weigh(b, vocabulary));
  return weigh(shared(a, b), vocabulary) / (whole || 1);
}

/** How much of what one record repeats the other mentions at all. */
function echoed({ repeats }: Profile, other: Profile, vocabulary: Vocabulary): number {
  const found = repeats.filter((word) => other.roots.has(rootOf(word)));
  return repeats.length === 0 ? 1 : weigh(found, vocabulary) / (weigh(repeats, vocabulary) || 1);
}

/** How much of a title the other record mentions anywhere. */
function covered(title: Set<string>, other: Profile, vocabulary: Vocabulary): number {
  const found = [...title].filter((word) => other.title.has(word) || other.abstract.has(word));
  return weigh(found, vocabulary) / (weigh(title, vocabulary) || 1);
}
