import { MAX_SPLIT_CHARACTERS, splitWords, type Word } from '@offprint/words';

export interface PaperText {
  title: string;
  abstract: string | null;
}

/** A title and its abstract as one run of words, whose offsets point into `text`. */
export interface Passage {
  text: string;
  words: Word[];
  titleWords: number;
}

const MAX_TITLE_CHARACTERS = 1000;

export function passageOf({ title, abstract }: PaperText): Passage {
  const heading = title.slice(0, MAX_TITLE_CHARACTERS);
  const text = `${heading}; ${abstract?.slice(0, MAX_SPLIT_CHARACTERS) ?? ''}`;
  const words = splitWords(text);
  return { text, words, titleWords: words.filter((word) => word.start < heading.length).length };
}
