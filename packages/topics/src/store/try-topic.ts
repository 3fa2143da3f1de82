import type { Database } from '@offprint/database';
import { browsePapers, type Paper } from '@offprint/papers';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import type { PaperText } from '../tagger/passage.ts';
import { createTagger, type Tag } from '../tagger/tagger.ts';
import { timeSliced } from '../time-sliced.ts';
import { inTopics } from './paper-tags.ts';
import { loadLabels, missingExamples } from './stored-tagger.ts';
import type { DaySpan } from './stored-threads.ts';

export interface Catch<Caught> {
  paper: Caught;
  tag: Tag;
}

export interface Trial {
  /** How many papers were read. */
  read: number;
  /** The surest first. `isGained` when the stored topic of that slug does not have the paper. */
  caught: (Catch<Paper> & { isGained: boolean })[];
  /** Papers that the stored topic has and the draft would not. */
  lost: Paper[];
  /** Examples that are not stored, and so played no part. */
  missingExamples: string[];
}

/** A busy week. It bounds a trial at a few seconds. */
const MOST_PAPERS = 4000;

export async function catchesOf<Caught extends PaperText>(
  tag: (paper: PaperText) => Tag[],
  papers: Caught[],
): Promise<Catch<Caught>[]> {
  const caught: Catch<Caught>[] = [];
  for await (const paper of timeSliced(papers))
    caught.push(...tag(paper).map((found) => ({ paper, tag: found })));
  return caught.sort((a, b) => b.tag.score - a.tag.score);
}

/** What a draft would catch among the papers of some days. Nothing is written. */
export async function tryTopic(
  db: Database,
  draft: TopicDefinition,
  days: DaySpan,
): Promise<Trial> {
  const paging = { offset: 0, limit: MOST_PAPERS };
  const { papers } = await browsePapers(db, days, paging);
  const stored = await browsePapers(db, { ...days, conditions: [inTopics([draft.slug])] }, paging);
  const held = new Set(stored.papers.map((paper) => paper.id));
  const caught = await catchesOf(
    createTagger([draft], (await loadLabels(db, [draft])).labels).tag,
    papers,
  );
  const kept = new Set(caught.map(({ paper }) => paper.id));
  return {
    read: papers.length,
    caught: caught.map((each) => ({ ...each, isGained: !held.has(each.paper.id) })),
    lost: papers.filter(({ id }) => held.has(id) && !kept.has(id)),
    missingExamples: await missingExamples(db, [draft]),
  };
}
