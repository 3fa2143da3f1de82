import { splitWords } from '@offprint/words';
import { cueScore, defines, isAfterthought, isAside, isTeaser } from './cues.ts';
import { splitSentences } from './sentences.ts';
import { shorten } from './shorten.ts';
import { standAlone } from './stand-alone.ts';
import { nameIn } from './title-name.ts';

/** Of two announcements the earlier is the headline, and the later one of its parts. */
const LATENESS_PENALTY = 0.3;
/** Opening sentences without a cue set the scene. */
const OPENING_SENTENCES = 3;
const OPENING_PENALTY = 2;
const AFTERTHOUGHT_PENALTY = 1.25;
const TITLE_BONUS = 2;
const NAME_BONUS = 2;
const DEFINITION_BONUS = 3;
/** Below this a sentence such as "We propose FROST." says too little. */
const SHORT_WORDS = 9;
const SHORT_PENALTY = 2;
/** A longer sentence leaves no room for the one that follows it. */
const LONGEST_WITH_NEXT = 160;
/** An echo of the title still has a few words of its own, such as "propose a novel framework". */
const MOST_NEW_WORDS_OF_ECHO = 4;

/** Drops the words of two and three letters, which are mostly grammar, but no Chinese character. */
function contentStems(text: string): Set<string> {
  const words = splitWords(text).filter(({ start, end }) => end - start !== 2 && end - start !== 3);
  return new Set(words.map(({ stem }) => stem));
}

function titleScore(sentence: string, titleStems: Set<string>): number {
  const shared = [...contentStems(sentence)].filter((stem) => titleStems.has(stem));
  return (TITLE_BONUS * shared.length) / Math.max(titleStems.size, 1);
}

/** "We propose FROST, a framework for few-shot segmentation" tells nothing that the title did not. */
function echoesTitle(sentence: string, titleStems: Set<string>): boolean {
  const added = [...contentStems(sentence)].filter((stem) => !titleStems.has(stem));
  return added.length <= MOST_NEW_WORDS_OF_ECHO;
}

/** The sentence that first uses the title's name is nearly always the one that introduces it. */
function nameScores(sentences: string[], title: string): number[] {
  const name = nameIn(title);
  if (name === null) return [];
  const first = sentences.findIndex((sentence) => sentence.includes(name));
  return sentences.map((sentence, at) => {
    if (at !== first) return 0;
    return NAME_BONUS + (defines(sentence, name) ? DEFINITION_BONUS : 0);
  });
}

/**
 * The sentence of an abstract that states the paper's contribution, fit to be read on its own. It is
 * empty only when the abstract is.
 */
export function keySentence(abstract: string, title: string): string {
  const originals = splitSentences(abstract);
  const sentences = originals.map(standAlone);
  const titleStems = contentStems(title);
  const naming = nameScores(sentences, title);
  const scores = sentences.map((sentence, at) => {
    const wording = cueScore(sentence) + (naming[at] ?? 0);
    const isOpeningContext = wording <= 0 && at < OPENING_SENTENCES && sentences.length > at + 2;
    const penalties =
      at * LATENESS_PENALTY +
      (isOpeningContext ? OPENING_PENALTY : 0) +
      (isAfterthought(originals[at] ?? '') ? AFTERTHOUGHT_PENALTY : 0) +
      (splitWords(sentence).length < SHORT_WORDS ? SHORT_PENALTY : 0);
    return wording + titleScore(sentence, titleStems) - penalties;
  });
  const at = scores.indexOf(Math.max(...scores));
  const [best = '', next] = [sentences[at], originals[at + 1]];
  const saysTooLittle = isTeaser(best) || echoesTitle(best, titleStems);
  const needsNext = next && saysTooLittle && best.length <= LONGEST_WITH_NEXT && !isAside(next);
  return shorten(needsNext ? `${best} ${next}` : best);
}
