import { contentRoots } from './content-roots.ts';
import { cueScore, defines, isAfterthought } from './cues.ts';
import { type Need, needOf, takenAsKnown } from './references.ts';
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

export interface Sentence {
  at: number;
  original: string;
  /** Without the words that only tie it to its neighbours. */
  text: string;
  need: Need;
  /** The roots of the words that it adds to the title. */
  news: string[];
  /** The roots of what it calls "the ..." because an earlier sentence brought it up. */
  leansOn: string[];
  /** How plainly it speaks of the paper's own work. */
  voice: number;
  /** How likely it is to be the one that states the contribution. */
  claim: number;
}

/** The sentence that first uses the title's name is nearly always the one that introduces it. */
function nameScores(sentences: string[], title: string): number[] {
  const name = nameIn(title);
  if (name === null) return [];
  const first = sentences.findIndex((sentence) => sentence.includes(name));
  return sentences.map((sentence, at) => {
    if (!sentence.includes(name)) return 0;
    return (at === first ? NAME_BONUS : 0) + (defines(sentence, name) ? DEFINITION_BONUS : 0);
  });
}

export function weighSentences(originals: string[], title: string): Sentence[] {
  const texts = originals.map(standAlone);
  const titleRoots = contentRoots(title);
  const naming = nameScores(texts, title);
  const broughtUp = new Set<string>();
  return texts.map((text, at) => {
    const original = originals[at] ?? '';
    const roots = contentRoots(text);
    const news = [...roots].filter((root) => !titleRoots.has(root));
    const leansOn = takenAsKnown(text).filter((root) => broughtUp.has(root));
    for (const root of news) broughtUp.add(root);
    const voice = cueScore(text) + (naming[at] ?? 0);
    const isOpeningContext = voice <= 0 && at < OPENING_SENTENCES && texts.length > at + 2;
    const claim =
      voice +
      (TITLE_BONUS * (roots.size - news.length)) / Math.max(titleRoots.size, 1) -
      at * LATENESS_PENALTY -
      (isOpeningContext ? OPENING_PENALTY : 0) -
      (isAfterthought(original) ? AFTERTHOUGHT_PENALTY : 0);
    return { at, original, text, need: needOf(text), news, leansOn, voice, claim };
  });
}
