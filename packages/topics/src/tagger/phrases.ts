import { splitWords, stemsOf, type Word } from '@offprint/words';
import type { Passage } from './passage.ts';

/** The positions of the first and last word of a stretch of a passage. */
export interface Span {
  first: number;
  last: number;
}

export interface PhraseHit extends Span {
  /** The phrase's stems, as `phraseKey` gives them. */
  key: string;
}

export type PhraseFinder = (passage: Passage) => PhraseHit[];

interface Branch {
  next: Map<string, Branch>;
  key?: string;
  /** A phrase was written with punctuation before this word, so the paper may have some too. */
  allowsBreak: boolean;
}

/** Roughly the first two sentences, where an abstract says what it is about. */
const OPENING_WORDS = 40;

/** Equal for texts that differ only in case, punctuation, spelling or inflection. */
export function phraseKey(phrase: string): string {
  return stemsOf(phrase).join(' ');
}

function growTree(phrases: string[]): Branch {
  const root: Branch = { next: new Map(), allowsBreak: true };
  for (const words of phrases.map(splitWords)) {
    let branch = root;
    for (const { stem, startsClause } of words) {
      const child = branch.next.get(stem) ?? { next: new Map(), allowsBreak: false };
      child.allowsBreak ||= startsClause;
      branch.next.set(stem, child);
      branch = child;
    }
    branch.key = words.map((word) => word.stem).join(' ');
  }
  return root;
}

/** Finds the longest phrase at each word. Hits come in order and never overlap. */
export function createPhraseFinder(phrases: string[]): PhraseFinder {
  const root = growTree(phrases);
  const longestAt = (words: Word[], first: number): PhraseHit | undefined => {
    let branch: Branch | undefined = root;
    let hit: PhraseHit | undefined;
    for (let last = first; last < words.length; last++) {
      const word = words[last];
      branch = word && branch.next.get(word.stem);
      if (!branch || (word?.startsClause && !branch.allowsBreak)) break;
      if (branch.key !== undefined) hit = { first, last, key: branch.key };
    }
    return hit;
  };
  return ({ words }) => {
    const hits: PhraseHit[] = [];
    if (root.next.size === 0) return hits;
    for (let first = 0; first < words.length; first++) {
      const hit = longestAt(words, first);
      if (!hit) continue;
      hits.push(hit);
      first = hit.last;
    }
    return hits;
  };
}

export const PHRASE_SIGNALS = 5;

/** How prominent a topic's phrases are in a paper. */
export function phraseSignals({ titleWords }: Passage, hits: PhraseHit[]): number[] {
  const inAbstract = hits.filter((hit) => hit.first >= titleWords);
  return [
    Number(hits.length > 0),
    Number(hits.length > inAbstract.length),
    Number(inAbstract.some((hit) => hit.first < titleWords + OPENING_WORDS)),
    Math.log1p(inAbstract.length),
    Math.log1p(new Set(hits.map((hit) => hit.key)).size),
  ];
}

/** The passage as if the spans had never been written. */
export function withoutSpans({ text, words, titleWords }: Passage, spans: Span[]): Passage {
  const dropped = new Uint8Array(words.length);
  for (const { first, last } of spans) dropped.fill(1, first, last + 1);
  return {
    text,
    words: words.flatMap((word, i) => {
      if (dropped[i]) return [];
      return dropped[i - 1] ? { ...word, startsClause: true } : word;
    }),
    titleWords: dropped.subarray(0, titleWords).filter((flag) => !flag).length,
  };
}
