import { createHash } from 'node:crypto';
import { UserError } from '@offprint/errors';
import { countFollowers } from '@offprint/subscribers';
import {
  type DaySpan,
  parseTopicDraft,
  readTopicText,
  removeOwnTopic,
  saveOwnTopic,
  syncTopics,
  type TopicOrigin,
  type Trial,
  topicFiles,
  tryTopic,
} from '@offprint/topics';
import { count } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import { tellOfRemovedTopics } from '../mailing/removed-topics.ts';
import type { Needs } from '../needs.ts';

/** A topic as it stands on disk. One with no file yet has the text to start from. */
export interface StoredText {
  origin: TopicOrigin | undefined;
  text: string;
  /** Tells whether the file changed while someone was editing it. */
  basis: string;
}

/** A line of a draft that is wrong. */
export interface Mistake {
  line: string;
  cause: string | undefined;
  source: string | undefined;
}

export interface DraftPreview {
  mistake?: Mistake;
  trial?: Pick<Trial, 'read' | 'missingExamples'> &
    Record<
      'gained' | 'lost' | 'kept',
      { total: number; shown: { paper: Trial['lost'][number] }[] }
    > & { days: DaySpan; caught: number };
}

const RETAGGING = 'Stored papers are tagged again shortly';
const PAPERS_SHOWN = 12;
const STARTER = `name:
group: Other
description:
# Words that papers on the topic use. Plurals and hyphens are matched too.
phrases:
  - first phrase
# A paper that uses one of these is left out.
exclusions:
# The arXiv ids of papers that belong.
examples:
`;

export async function storedText(
  { settings }: Needs<'settings'>,
  slug: string,
): Promise<StoredText> {
  const file = (await topicFiles(settings.topicsDir)).get(slug);
  const text = file ? await readTopicText(file.path) : STARTER;
  return { origin: file?.origin, text, basis: createHash('sha256').update(text).digest('hex') };
}

/** The line that a `file:line: cause` message points at, or undefined for any other message. */
export function mistakeIn(text: string, message: string): Mistake | undefined {
  const [, line, cause] = message.match(/^[\w-]+\.yaml:(\d+): (.*)/s) ?? [];
  return line ? { line, cause, source: text.split('\n')[Number(line) - 1] } : undefined;
}

function firstFew<Item>(items: Item[]): { total: number; shown: Item[] } {
  return { total: items.length, shown: items.slice(0, PAPERS_SHOWN) };
}

/** What the draft would catch in the last week's papers, or else its mistake. */
export async function previewDraft(
  needs: Needs<'db' | 'recent'>,
  slug: string,
  text: string,
): Promise<DraftPreview> {
  try {
    const draft = parseTopicDraft(slug, text);
    const days = await needs.recent.lastWeek();
    const { read, caught, lost, missingExamples } = await tryTopic(needs.db, draft, days);
    const trial = {
      days,
      read,
      missingExamples,
      caught: caught.length,
      gained: firstFew(caught.filter(({ isGained }) => isGained)),
      lost: firstFew(lost.map((paper) => ({ paper }))),
      kept: firstFew(caught.filter(({ isGained }) => !isGained)),
    };
    return { trial };
  } catch (error) {
    const mistake = error instanceof UserError && mistakeIn(text, error.message);
    if (!mistake) throw error;
    return { mistake };
  }
}

/** `basis` is that of the text which the editing began from. */
export async function saveTopic(
  needs: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
  slug: string,
  { text, basis }: Omit<StoredText, 'origin'>,
): Promise<Done> {
  const { db, settings } = needs;
  if ((await storedText(needs, slug)).basis !== basis)
    throw new UserError(
      'The file changed while you were editing, so nothing was saved. Save again to replace it',
      { code: 'conflict' },
    );
  await saveOwnTopic(settings.topicsDir, slug, text);
  await syncTopics(db, settings.topicsDir);
  // If it had been removed, its readers are to hear of a second removal too.
  await tellOfRemovedTopics(needs);
  return recorded(needs, by, `Saved the topic ${slug}`, RETAGGING);
}

/** A topic that Offprint ships goes back to its shipped file, and so remains. */
export async function removeTopic(
  needs: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
  slug: string,
): Promise<Done & { remains: boolean }> {
  const { db, settings } = needs;
  await removeOwnTopic(settings.topicsDir, slug);
  await syncTopics(db, settings.topicsDir);
  const remains = (await topicFiles(settings.topicsDir)).has(slug);
  if (remains) {
    const action = `Put the topic ${slug} back to the shipped file`;
    return { ...(await recorded(needs, by, action, RETAGGING)), remains };
  }
  const { readers, withNoOther } = await countFollowers(db, slug);
  await tellOfRemovedTopics(needs, slug);
  if (readers === 0)
    return { ...(await recorded(needs, by, `Removed the topic ${slug}`)), remains };
  const action = `Removed the topic ${slug}, which ${count(readers, 'reader')} followed`;
  const note = `A mail to tell them is queued. ${count(withNoOther, 'has', 'have')} no other topic`;
  return { ...(await recorded(needs, by, action, note)), remains };
}
