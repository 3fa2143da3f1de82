import { shippedModel } from '@offprint/topics';
import { hashText, STOP_WORDS, splitWords, stemsOf, type TermWeights } from '@offprint/words';
import { withFieldsAsSubjects } from './field-names.ts';

export interface PaperFacts {
  title: string;
  abstract?: string | null;
  categories?: readonly string[];
  /** Slugs. */
  topics?: readonly string[];
}

/** It depends on no other paper, so it can be cached, and a stored model scores any pool alike. */
export interface DescribedPaper extends TermWeights {
  topics: readonly string[];
}

interface Tally {
  count: number;
  rarity: number;
  /** The number of words before its first use. */
  position: number;
}

const TITLE_COUNT = 2.5;
/** A pair repeats its two words, so it counts for less than they do. */
const PAIR_WEIGHT = 0.55;
/** Of terms that the shipped lexicon lacks, and of a category. */
const RARITY = { word: 7.5, pair: 6.5, category: 6.5 };
/** More than arXiv allows. It keeps a feed's long list of tags from outweighing the text. */
const MAX_CATEGORIES = 8;
/** Pivoted normalisation (Singhal et al., 1996): a plain cosine favours papers with few, common words. */
const PIVOT = { length: 68, share: 0.3 };
/** People name their subject first, and qualify it afterwards. An interest's eleventh word counts half. */
const HALF_WEIGHT_POSITION = 10;

/** A link says nothing of the subject, and often holds an author's name. */
const LINK = /(?:https?:\/\/|\bgithub\.com\/)\S+/g;
/** How people introduce an interest. These are rare in papers, so they would weigh heavily. */
const READER_WORDS = new Set(
  stemsOf(`I am m d ve me my interest interested like love want care curious anything everything
    something stuff things related especially mostly mainly particularly really please thanks
    including work working research send`),
);
/** How people introduce themselves. These are phrases, as "student" alone is a subject in distillation. */
const INTRODUCTION = new RegExp(
  [
    String.raw`\b(?:\w+[- ]year )?(?:ph\.?d\.?|doctoral|master['’]?s|msc|(?:under)?grad(?:uate)?) (?:student|candidate|thesis)\b`,
    String.raw`(?<=\bI(?:['’]m| am) an? )(?:student|researcher|professor)\b`,
    String.raw`\b(?:postdoc|my (?:phd(?: thesis)?|thesis|dissertation))\b`,
  ].join('|'),
  'gi',
);

/** 30 bits, which V8 stores unboxed. */
export const termOf = (text: string): number => hashText(text) >>> 2;

function tally(tallies: Map<number, Tally>, text: string, times: number, isInterest = false): void {
  const { ids, rarity } = shippedModel().lexicon;
  let position = 0;
  const add = (spelling: string, unknown: number, weight: number): void => {
    const term = termOf(spelling);
    const known = tallies.get(term);
    if (known) known.count += times;
    else {
      const found = rarity[ids.get(spelling) ?? -1] ?? unknown;
      tallies.set(term, { count: times, rarity: weight * found, position });
    }
  };
  let before: string | null = null;
  for (const { stem, startsClause } of splitWords(text.replace(LINK, ';'))) {
    if (STOP_WORDS.has(stem) || (isInterest && READER_WORDS.has(stem)) || /^\d+$/.test(stem)) {
      before = null;
      continue;
    }
    add(stem, RARITY.word, 1);
    // In a reader's own wording, a pair that papers do not use is an accident more often than a name.
    if (before !== null && !startsClause)
      add(`${before} ${stem}`, isInterest ? RARITY.pair / 2 : RARITY.pair, PAIR_WEIGHT);
    before = stem;
    position++;
  }
}

function weigh(tallies: Map<number, Tally>, divisor: (length: number) => number): TermWeights {
  const weights = new Float32Array(tallies.size);
  let [at, squares] = [0, 0];
  for (const { count, rarity } of tallies.values()) {
    const weight = (1 + Math.log(count)) * rarity;
    weights[at++] = weight;
    squares += weight * weight;
  }
  const length = divisor(Math.sqrt(squares)) || 1;
  return { terms: new Int32Array([...tallies.keys()]), weights: weights.map((it) => it / length) };
}

/** TF-IDF of words, pairs and categories, with the rarities that the tagger ships. */
export function describePaper(paper: PaperFacts): DescribedPaper {
  const tallies = new Map<number, Tally>();
  tally(tallies, paper.title, TITLE_COUNT);
  tally(tallies, paper.abstract ?? '', 1);
  for (const category of paper.categories?.slice(0, MAX_CATEGORIES) ?? [])
    tallies.set(termOf(`#${category}`), { count: 1, rarity: RARITY.category, position: 0 });
  const pivoted = (length: number): number => length + PIVOT.share * (PIVOT.length - length);
  return { ...weigh(tallies, pivoted), topics: paper.topics ?? [] };
}

export interface DescribedInterest extends TermWeights {
  /** Its match with an average paper that has its words in the title and once more in the abstract. */
  fullMatch: number;
}

/** Of unit length, and without the terms of `except`. */
export function describeInterest(
  text: string,
  except: ReadonlySet<number> = new Set(),
): DescribedInterest {
  const tallies = new Map<number, Tally>();
  tally(tallies, withFieldsAsSubjects(text.replace(INTRODUCTION, ';')), 1, true);
  for (const [term, each] of tallies) {
    if (except.has(term)) tallies.delete(term);
    // A long interest has its subject throughout, so the decline stops.
    each.rarity /= Math.min(3, 1 + each.position / HALF_WEIGHT_POSITION);
  }
  const rarity = Math.hypot(...Array.from(tallies.values(), (each) => each.rarity));
  const fullMatch = (rarity * (1 + Math.log(TITLE_COUNT + 1))) / PIVOT.length;
  return { ...weigh(tallies, (length) => length), fullMatch };
}
