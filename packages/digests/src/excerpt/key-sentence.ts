import { splitSentences } from './sentences.ts';
import { shorten } from './shorten.ts';
import { standAlone } from './stand-alone.ts';

const ANNOUNCES = /\b(?:we|this (?:paper|work|study)) (?:\w+ )?(?:propose|present|introduce)/i;

/** The sentence of an abstract that states the paper's contribution, fit to be read on its own. */
export function keySentence(abstract: string, title: string): string {
  const sentences = splitSentences(abstract).filter((sentence) => sentence !== title);
  return shorten(standAlone(sentences.find((it) => ANNOUNCES.test(it)) ?? sentences[0] ?? ''));
}
