import { timeSliced } from '../time-sliced.ts';
import { ACRONYM, STARTS_CLAUSE, STOP, stemIn, TIED, type TokenizedText } from './tokens.ts';

/** A run of words, and how the papers use it. Papers are given by their index. */
export interface Phrase {
  /** The stems, by number and spelt out. */
  stems: number[];
  words: string[];
  /** Papers that use the phrase at all. */
  mentioning: number[];
  /** Papers that dwell on it: it is in their title, or recurs in their abstract. */
  core: number[];
  titles: number;
  uses: number;
  /** Uses with a stop word or punctuation before them, and with one after them. */
  opens: number;
  closes: number;
  /** Uses that start or end inside a compound, as in "AI-generated images". */
  splits: number;
  /** Uses whose first word is written as an acronym. */
  acronyms: number;
}

interface Branch {
  phrase: Phrase | null;
  next: Map<number, Branch> | null;
  /** The phrase's uses in the paper being read, a title counting as enough for a core paper. */
  emphasis: number;
}

const MIN_TITLES = 3;
const MAX_WORDS = 5;
const CORE_USES = 3;

function continues(token: number | undefined): token is number {
  return token !== undefined && !(token & STARTS_CLAUSE);
}

/** Every run of the title's words that holds no stop word or punctuation. */
function titleRuns({ tokens, titleLength }: TokenizedText): Set<string> {
  const runs = new Set<string>();
  for (let start = 0; start < titleLength; start++) {
    let run = '';
    for (let end = start; end < Math.min(titleLength, start + MAX_WORDS); end++) {
      const token = tokens[end] as number;
      if (token & STOP || (end > start && !continues(token))) break;
      run += end > start ? ` ${stemIn(token)}` : stemIn(token);
      runs.add(run);
    }
  }
  return runs;
}

async function sharedTitleRuns(tokenized: readonly TokenizedText[]): Promise<number[][]> {
  const titles = new Map<string, number>();
  const shared: number[][] = [];
  for await (const text of timeSliced(tokenized)) {
    for (const run of titleRuns(text)) {
      const count = (titles.get(run) ?? 0) + 1;
      titles.set(run, count);
      if (count === MIN_TITLES) shared.push(run.split(' ').map(Number));
    }
  }
  return shared;
}

function emptyBranch(): Branch {
  return { phrase: null, next: null, emphasis: 0 };
}

function addPhrase(root: Branch, stems: number[], spellings: readonly string[]): Phrase {
  let branch = root;
  for (const stem of stems) {
    branch.next ??= new Map();
    const next = branch.next.get(stem) ?? emptyBranch();
    branch.next.set(stem, next);
    branch = next;
  }
  const counts = { titles: 0, uses: 0, opens: 0, closes: 0, splits: 0, acronyms: 0 };
  const words = stems.map((stem) => spellings[stem] ?? '');
  branch.phrase ??= { stems, words, mentioning: [], core: [], ...counts };
  return branch.phrase;
}

function countUse(phrase: Phrase, tokens: Int32Array, start: number): void {
  const first = tokens[start] as number;
  const after = tokens[start + phrase.stems.length] ?? STARTS_CLAUSE;
  phrase.uses++;
  if (first & STARTS_CLAUSE || (tokens[start - 1] as number) & STOP) phrase.opens++;
  if (after & (STARTS_CLAUSE | STOP)) phrase.closes++;
  if ((first | after) & TIED) phrase.splits++;
  if (first & ACRONYM) phrase.acronyms++;
}

function recordUses(root: Branch, { tokens, titleLength }: TokenizedText, paper: number): void {
  const used: Branch[] = [];
  for (let start = 0; start < tokens.length; start++) {
    let branch = root.next?.get(stemIn(tokens[start] as number));
    for (let end = start + 1; branch; end++) {
      const { phrase } = branch;
      if (phrase) {
        countUse(phrase, tokens, start);
        if (branch.emphasis === 0) used.push(branch);
        if (branch.emphasis === 0 && start < titleLength) phrase.titles++;
        branch.emphasis += start < titleLength ? CORE_USES : 1;
      }
      const token = tokens[end];
      branch = continues(token) ? branch.next?.get(stemIn(token)) : undefined;
    }
  }
  for (const branch of used) {
    branch.phrase?.mentioning.push(paper);
    if (branch.emphasis >= CORE_USES) branch.phrase?.core.push(paper);
    branch.emphasis = 0;
  }
}

/**
 * The phrases that several titles share, and the given names whether or not they are still shared.
 * `named` follows the order of `names`, and is part of `phrases`.
 */
export async function findPhrases(
  tokenized: readonly TokenizedText[],
  names: readonly TokenizedText[],
  spellings: readonly string[],
): Promise<{ phrases: Phrase[]; named: Phrase[] }> {
  const root = emptyBranch();
  const named = names.map(({ tokens }) => addPhrase(root, Array.from(tokens, stemIn), spellings));
  const phrases = new Set(named);
  for await (const stems of timeSliced(await sharedTitleRuns(tokenized)))
    phrases.add(addPhrase(root, stems, spellings));
  for await (const [paper, text] of timeSliced(tokenized.entries())) recordUses(root, text, paper);
  return { phrases: [...phrases], named };
}
