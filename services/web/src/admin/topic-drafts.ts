import { createHash } from 'node:crypto';
import { UserError } from '@offprint/errors';
import {
  parseTopicDraft,
  readTopicText,
  type TopicOrigin,
  topicFiles,
  tryTopic,
} from '@offprint/topics';
import type { Site } from '../site.ts';

/** A topic as it stands on disk. One with no file yet has the text to start from. */
export interface StoredText {
  origin: TopicOrigin | undefined;
  text: string;
  /** Tells whether the file changed while someone was editing it. */
  basis: string;
}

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

export async function storedText({ settings }: Site, slug: string): Promise<StoredText> {
  const file = (await topicFiles(settings.topicsDir)).get(slug);
  const text = file ? await readTopicText(file.path) : STARTER;
  return { origin: file?.origin, text, basis: createHash('sha256').update(text).digest('hex') };
}

/** The line that a `file:line: cause` message points at, or undefined for any other message. */
export function mistakeIn(text: string, message: string): object | undefined {
  const [, line, cause] = message.match(/^[\w-]+\.yaml:(\d+): (.*)/s) ?? [];
  return line ? { line, cause, source: text.split('\n')[Number(line) - 1] } : undefined;
}

function firstFew<Item>(items: Item[]): { total: number; shown: Item[] } {
  return { total: items.length, shown: items.slice(0, PAPERS_SHOWN) };
}

/** What the draft would catch in the last week's papers, or else its mistake. */
export async function previewDraft(site: Site, slug: string, text: string): Promise<object> {
  try {
    const draft = parseTopicDraft(slug, text);
    const days = await site.lastWeek();
    const { read, caught, lost, missingExamples } = await tryTopic(site.db, draft, days);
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
