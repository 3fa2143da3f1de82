import { STOP_WORDS, splitWords, type Word } from '@offprint/words';
import type { PaperText } from '../tagger/passage.ts';

/** Enough to see how a phrase is usually written. */
const MAX_PAPERS_READ = 20;
/** Authors capitalise a term where they define its acronym, so a little lower case settles it. */
const LOWER_CASE_SHARE = 0.05;
/** "World models" is the better heading, even if most sentences speak of one. */
const PLURAL_SHARE = 0.2;

export function commonest(spellings: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const spelling of spellings) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

interface Use {
  /** The words, and between each two the mark that joins them. */
  parts: string[];
  /** It is not modifying another noun, as "noisy-label" is in "noisy-label learning". */
  standsAlone: boolean;
}

function usesIn(text: string, words: readonly Word[], stems: readonly string[]): Use[] {
  return words.flatMap((_, start) => {
    if (!stems.every((stem, i) => words[start + i]?.stem === stem)) return [];
    const parts = words.slice(start, start + stems.length).flatMap((word, i, run) => {
      const mark = text.slice(word.end, run[i + 1]?.start ?? word.end).match(/[-‐‑–'’/.&@]/)?.[0];
      return [text.slice(word.start, word.end), mark?.replace(/[‐‑–]/, '-') ?? ' '];
    });
    const next = words[start + stems.length];
    const standsAlone = !next || next.startsClause || STOP_WORDS.has(next.stem);
    return [{ parts: parts.slice(0, -1), standsAlone }];
  });
}

function usualForm(uses: readonly string[][]): string[][] {
  const forms = uses.map((use) => use.join('').toLowerCase());
  const form = commonest(forms);
  const written = (wanted: string): string[][] => uses.filter((_, i) => forms[i] === wanted);
  const plurals = written(`${form}s`);
  return plurals.length >= PLURAL_SHARE * uses.length ? plurals : written(form);
}

/** Titles capitalise everything, so abstracts decide whether a word is a name, like "Gaussian". */
function usualCase(spellings: readonly string[], inAbstracts: readonly string[]): string {
  const spelling = commonest(spellings);
  if (/.\p{Lu}/u.test(spelling)) return spelling;
  const lower = inAbstracts.filter((word) => word === word.toLowerCase());
  return lower.length >= LOWER_CASE_SHARE * inAbstracts.length ? spelling.toLowerCase() : spelling;
}

/**
 * The phrase as the papers usually write it within a sentence. At least one of them must use it.
 */
export function spellPhrase(stems: readonly string[], papers: readonly PaperText[]): string {
  const sample = papers.slice(0, MAX_PAPERS_READ);
  const split = (text: string): [string, Word[]] => [text, splitWords(text)];
  const abstracts = sample.map(({ abstract }) => split(abstract ?? ''));
  const texts = [...abstracts, ...sample.map(({ title }) => split(title))];
  const all = texts.flatMap(([text, words]) => usesIn(text, words, stems));
  const alone = all.filter(({ standsAlone }) => standsAlone);
  const uses = usualForm((alone.length > 0 ? alone : all).map(({ parts }) => parts));
  const inAbstracts = abstracts.flatMap(([text, words]) =>
    words
      .filter(({ stem }) => stems.includes(stem))
      .map(({ stem, start, end }) => ({ stem, spelling: text.slice(start, end) })),
  );
  const parts = (uses[0] ?? []).map((part, i) => {
    if (i % 2 === 1) return part;
    const inProse = inAbstracts.filter(({ stem }) => stem === stems[i / 2]);
    return usualCase(
      uses.map((use) => use[i] ?? ''),
      inProse.map(({ spelling }) => spelling),
    );
  });
  return parts.join('');
}

/** In sentence case. "fMRI" keeps its small letter, and so does the Greek of "μ-law". */
export function spellName(stems: readonly string[], papers: readonly PaperText[]): string {
  const smallStart = /^\p{Script=Latin}(?![\p{L}\p{N}]*\p{Lu})/u;
  return spellPhrase(stems, papers).replace(smallStart, (letter) => letter.toUpperCase());
}
