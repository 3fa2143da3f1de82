import { countSharedAuthors, parseAuthors } from './authors.ts';
import { type Comparable, identifiersOf } from './comparable.ts';
import type { Features } from './model.ts';
import { isMarkedSequel, presentsAnotherSystem } from './names.ts';
import {
  findSeriesConflict,
  isAnotherYear,
  isLaterPart,
  isRenumbered,
  seriesMarksOf,
} from './series.ts';
import { swapSubjects } from './subjects.ts';
import { areNearlyEqual, isDistinctive, isGeneric, titleKey } from './titles.ts';
import { wordsOf } from './words.ts';

export interface DuplicateDecision {
  same: boolean;
  /** Exactly 1 or 0 only when identifiers or the titles' numbering leave no doubt. */
  probability: number;
  /** A short phrase for the operator, such as "same DOI". */
  reason: string;
}

/** Anything shorter is a placeholder or a feed's citation line, which many papers share. */
const MIN_ABSTRACT_WORDS = 25;

/** The `abstractPhrases` of a lightly edited abstract: four phrases in five are kept. */
const COPIED = 0.9;

/** The `abstractPhrases` that is left when only a system's name has changed throughout. */
const RENAMED = 0.75;

/** Under this `abstractWords`, two abstracts are no closer than any two on one subject. */
const RELATED = 0.3;

/** The share of the shorter author list that must be on the longer one. */
const SAME_TEAM = 0.5;

function same(probability: number, reason: string): DuplicateDecision {
  return { same: true, probability, reason };
}

function different(probability: number, reason: string): DuplicateDecision {
  return { same: false, probability, reason };
}

export function judgeByIdentifiers(a: Comparable, b: Comparable): DuplicateDecision | undefined {
  const [first, second] = [identifiersOf(a), identifiersOf(b)];
  if (first.arxivId && second.arxivId) {
    return first.arxivId === second.arxivId
      ? same(1, 'same arXiv id')
      : different(0, 'different arXiv ids');
  }
  return first.doi && first.doi === second.doi ? same(1, 'same DOI') : undefined;
}

/** Refuses most candidates from titles and authors alone, before their abstracts are read. */
export function judgeByHeadings(a: Comparable, b: Comparable): DuplicateDecision | undefined {
  if (titleKey(a.title) === titleKey(b.title)) return undefined;
  const conflict = findSeriesConflict(seriesMarksOf(a.title), seriesMarksOf(b.title));
  if (conflict) return different(0, conflict);
  const [ours, theirs] = [parseAuthors(a.authors), parseAuthors(b.authors)];
  const areStrangers = ours.length > 0 && theirs.length > 0 && !countSharedAuthors(ours, theirs);
  return areStrangers ? different(0.01, 'different authors') : undefined;
}

/**
 * Settles the cases that labelled pairs cannot teach, as they hold no equal titles of different
 * papers and no records with parts missing. What is left is for the model: different titles, with
 * both abstracts and some of the authors in common. The probabilities here only rank the rules.
 */
export function judgeByRules(
  a: Comparable,
  b: Comparable,
  seen: Features,
): DuplicateDecision | undefined {
  const hasAbstracts = [a, b].every(
    ({ abstract }) => wordsOf(abstract ?? '').length >= MIN_ABSTRACT_WORDS,
  );
  const hasAuthors = [a, b].every(({ authors }) => parseAuthors(authors).length > 0);
  const isCopied = hasAbstracts && seen.abstractPhrases >= COPIED;
  const isSameTitle = titleKey(a.title) === titleKey(b.title);

  if (!isSameTitle && isSequel(a, b, isCopied && seen.changedFigures === 0)) {
    return different(0.02, 'one is a sequel');
  }
  if (isGeneric(a.title) || isGeneric(b.title)) {
    return isCopied && seen.authorShare >= SAME_TEAM
      ? same(0.95, 'same authors and abstract')
      : different(0.05, 'generic title');
  }
  if (isSameTitle && isCopied) return same(0.999, 'same title and abstract');
  if (sharePublisher(a, b)) return different(0.05, 'different DOIs from one publisher');
  if (isSameTitle && seen.authorShare >= SAME_TEAM) return same(0.995, 'same title and authors');

  if (!hasAuthors) {
    if (isCopied && seen.titleWords >= 0.5) return same(0.9, 'same abstract, similar title');
    const isContradicted = hasAbstracts && seen.abstractWords < RELATED;
    return isSameTitle && isDistinctive(a.title) && !isContradicted
      ? same(0.9, 'same title, no authors to compare')
      : different(0.1, 'no authors to compare');
  }
  if (seen.authorShare === 0) return different(0.01, 'different authors');
  if (hasAbstracts) return judgeSiblings(a, b, seen);
  const isSpecific = isDistinctive(a.title) && isDistinctive(b.title);
  return isSpecific && seen.authorShare >= SAME_TEAM && areNearlyEqual(a.title, b.title)
    ? same(0.9, 'same authors, nearly the same title')
    : different(0.1, 'no abstract to compare');
}

/** A mark on the name or a part's number always counts. Others may be a title made more exact. */
function isSequel(a: Comparable, b: Comparable, isOneText: boolean): boolean {
  const [ours, theirs] = [seriesMarksOf(a.title), seriesMarksOf(b.title)];
  if (isLaterPart(ours, theirs) || isMarkedSequel(a, b) || isMarkedSequel(b, a)) return true;
  if (isOneText) return false;
  return isRenumbered(ours, theirs) || isAnotherYear(ours, b) || isAnotherYear(theirs, a);
}

/** A team reuses its own sentences, so shared text says little once the subjects differ. */
function judgeSiblings(
  a: Comparable,
  b: Comparable,
  seen: Features,
): DuplicateDecision | undefined {
  const { abstractPhrases, sameName, sharedFigures, changedFigures } = seen;
  if (sharedFigures > changedFigures) return undefined;
  const keepsResults = changedFigures === 0;
  if (presentsAnotherSystem(a, b) || presentsAnotherSystem(b, a)) {
    const isRenamed = keepsResults && abstractPhrases >= RENAMED;
    if (!isRenamed) return different(0.1, 'different systems');
  }
  if (sameName > 0 && keepsResults) return undefined;
  return swapSubjects(a, b) ? different(0.1, 'similar titles, different subjects') : undefined;
}

/** A preprint and its journal version have two DOIs, but one publisher seldom gives a work two. */
function sharePublisher(a: Comparable, b: Comparable): boolean {
  const [first, second] = [a, b].map((paper) => identifiersOf(paper).doi?.split('/')[0]);
  return first !== undefined && first === second;
}
