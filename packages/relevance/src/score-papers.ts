import { addColumn, columnOf, type PaperIndex } from './paper-index.ts';
import { type Subject, type TasteModel, themeScore, WEIGHT_STEP } from './taste-model.ts';

export type Tier = 'pick' | 'also' | null;

/** By position in the index. */
export interface Scores {
  /** On one scale for all readers: about 0 for an unrelated paper, and `PICK_SCORE` or more for a pick. */
  score: Float32Array;
  /** 1 for a paper of the reader's topics. */
  inTopics: Uint8Array;
  /** 1 for a paper that the reader's dislikes or refusals speak against. It is never a pick. */
  spokenAgainst: Uint8Array;
}

export const PICK_SCORE = 1;

/** A followed topic brings a paper this share of the way to being a pick, and so never all the way. */
const TOPIC_SHARE = 0.25;
/** What a match is worth outside the followed topics that a subject's likes lie in. */
const OUTSIDE_TOPICS = 0.8;

/** Shared by all calls, as a send would otherwise allocate gigabytes of them. */
let scratch = new Float32Array(0);

/** Good until the next call. */
function matchesOf(index: PaperIndex, { terms, steps, usual }: Subject): Float32Array {
  if (scratch.length !== index.size) scratch = new Float32Array(index.size);
  const matches = scratch.fill(-usual);
  for (let i = 0; i < terms.length; i++)
    addColumn(
      index,
      matches,
      columnOf(index, terms[i] as number),
      (steps[i] as number) * WEIGHT_STEP,
    );
  return matches;
}

function raise(
  best: Float32Array,
  matches: Float32Array,
  isTheme = false,
  within?: Uint8Array,
): void {
  for (let i = 0; i < best.length; i++) {
    const match = matches[i] as number;
    const score = (isTheme ? themeScore(match) : match) * (within?.[i] === 0 ? OUTSIDE_TOPICS : 1);
    if (score > (best[i] as number)) best[i] = score;
  }
}

function papersIn(index: PaperIndex, slugs: string[]): Uint8Array {
  const flags = new Uint8Array(index.size);
  for (const slug of slugs)
    for (const paper of index.papersOfTopic.get(slug) ?? []) flags[paper] = 1;
  return flags;
}

/** A paper's score does not depend on the other papers of the index. */
export function scorePapers(model: TasteModel, index: PaperIndex): Scores {
  const { size } = index;
  // The best subject counts, and not their sum, so that separate interests do not blur.
  const score = new Float32Array(size).fill(model.wanted.length > 0 ? -PICK_SCORE : 0);
  for (const subject of model.wanted) {
    const within = subject.within.length > 0 ? papersIn(index, subject.within) : undefined;
    raise(score, matchesOf(index, subject), subject.isTheme, within);
  }
  const against = new Float32Array(size);
  for (const subject of model.unwanted) raise(against, matchesOf(index, subject));

  const [inTopics, spokenAgainst] = [new Uint8Array(size), new Uint8Array(size)];
  for (const { slug, bar } of model.topics)
    for (const paper of index.papersOfTopic.get(slug) ?? []) {
      // One topic that keeps a paper is enough.
      const isKept = bar === null || (score[paper] as number) >= bar;
      if (isKept || !inTopics[paper]) spokenAgainst[paper] = isKept ? 0 : 1;
      inTopics[paper] = 1;
    }
  for (let i = 0; i < size; i++) {
    const pro = score[i] as number;
    const contra = against[i] as number;
    if (contra >= PICK_SCORE && contra > pro) {
      spokenAgainst[i] = 1;
      score[i] = pro - contra;
    } else if (inTopics[i] && !spokenAgainst[i] && pro < PICK_SCORE)
      score[i] = pro + TOPIC_SHARE * (PICK_SCORE - pro);
  }
  return { score, inTopics, spokenAgainst };
}

export function tierOf({ score, inTopics, spokenAgainst }: Scores, paper: number): Tier {
  if (spokenAgainst[paper]) return null;
  if ((score[paper] ?? 0) >= PICK_SCORE) return 'pick';
  return inTopics[paper] ? 'also' : null;
}
