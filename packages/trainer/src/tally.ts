import type { Tagger } from '@offprint/topics';
import { type CorpusPaper, targetOf } from './labelled-corpus.ts';
import { UNSURE } from './train-topic.ts';

export interface Tally {
  right: number;
  wrong: number;
  missed: number;
  /** Tagged papers that were labelled unsure. They count as neither right nor wrong. */
  unsure: number;
}

/** A figure with nothing to divide by is 0. */
export function qualityOf(tally: Tally): { precision: number; recall: number; f1: number } {
  const { right, wrong, missed } = tally;
  return {
    precision: right / (right + wrong) || 0,
    recall: right / (right + missed) || 0,
    f1: (2 * right) / (2 * right + wrong + missed) || 0,
  };
}

/** Papers that were not judged for the topic are left out. */
export function tallyTopic<Paper extends CorpusPaper>(
  slug: string,
  papers: Paper[],
  isTagged: (paper: Paper) => boolean,
): Tally {
  const judged = papers.filter((paper) => targetOf(paper, slug) !== undefined);
  const tagged = judged.filter(isTagged);
  const count = (among: Paper[], target: number): number =>
    among.filter((paper) => targetOf(paper, slug) === target).length;
  const right = count(tagged, 1);
  const missed = count(judged, 1) - right;
  return { right, wrong: count(tagged, 0), missed, unsure: count(tagged, UNSURE) };
}

/** By slug, how a tagger's tags compare with the papers' labels. */
export function tallyTagger(tagger: Tagger, papers: CorpusPaper[]): Map<string, Tally> {
  const tagged = papers.map((paper) => ({ ...paper, tags: tagger.tag(paper) }));
  const tally = (slug: string): Tally =>
    tallyTopic(slug, tagged, ({ tags }) => tags.some(({ topic }) => topic === slug));
  return new Map([...tagger.versions.keys()].map((slug) => [slug, tally(slug)]));
}
