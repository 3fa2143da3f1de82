import { UserError } from '@offprint/errors';
import { type Message, remember, say } from '@offprint/language';
import { readableShare, splitInterest } from '@offprint/relevance';
import { arxivCategory, listSources, parseArxivId, sourceLabel } from '@offprint/sources';
import { type Follows, preferencesSchema, sectionsOf } from '@offprint/subscribers';
import { checkSlugs, listTopics } from '@offprint/topics';
import { oneLine } from '@offprint/wording';
import { z } from 'zod';
import type { Needs } from '../needs.ts';

/** What a newcomer asks for. Any one of these is enough. */
export const wishesSchema = preferencesSchema
  .pick({ topics: true, sources: true, categories: true, interests: true })
  .extend({
    seedPapers: z
      .array(z.string().max(500))
      .max(20, remember(say('Start with 20 papers or fewer, and add more once you are in')))
      .describe('arXiv ids or links'),
  })
  .partial();

export type Wishes = z.output<typeof wishesSchema>;

/** Refuses a source that is not read here, or a category that arXiv lacks. One already followed may stay. */
export async function checkSourcesAndCategories(
  { db }: Needs<'db'>,
  wanted: Partial<Follows>,
  held?: Follows,
): Promise<void> {
  const names = [...(await listSources(db)).map(({ name }) => name), ...(held?.sources ?? [])];
  const source = wanted.sources?.find((name) => !names.includes(name));
  if (source) throw new UserError(say('There is no source "{source}"', { source }));
  for (const name of wanted.categories ?? [])
    if (arxivCategory(name) !== name)
      throw new UserError(say('Write "{name}" as {proper}', { name, proper: arxivCategory(name) }));
}

/** Picks match words, so an interest in another script finds no English paper. */
export function languageWarning(interests: string[]): Message | undefined {
  const text = interests.find((each) => readableShare(each) === 'none');
  if (text === undefined) return undefined;
  return say(
    '“{text}” cannot find English papers, as picks go by their words. Write it in English, or choose a topic',
    { text: oneLine(text, 40) },
  );
}

export async function checkWishes(needs: Needs<'db'>, wishes: Wishes): Promise<Required<Wishes>> {
  const { topics = [], sources = [], categories = [], interests = [] } = wishes;
  await checkSourcesAndCategories(needs, wishes);
  const ids = (wishes.seedPapers ?? []).map((text) => {
    const id = parseArxivId(text)?.id;
    if (id) return id;
    throw new UserError(
      say('"{text}" is not an arXiv id or link. For another paper, give its title', {
        text: oneLine(text, 80),
      }),
    );
  });
  const checked = {
    topics: checkSlugs(await listTopics(needs.db), topics),
    sources,
    categories,
    interests,
    seedPapers: [...new Set(ids)],
  };
  const asked = interests.filter(
    (text) => splitInterest(text).wanted !== '' && readableShare(text) !== 'none',
  );
  if (sectionsOf(checked).length + asked.length + ids.length === 0)
    throw new UserError(
      languageWarning(interests) ??
        say('Choose at least one topic, or say what you want to read about'),
    );
  return checked;
}

/** The sources and last week's arXiv categories that can be followed, with their papers in that week. */
export type Followable = Record<
  'sources' | 'categories',
  { name: string; label: string; papers: number }[]
>;

function isArxivCategory(name: string): boolean {
  try {
    return arxivCategory(name) === name;
  } catch {
    // A feed's own tags are kept among a paper's categories.
    return false;
  }
}

/** A category with fewer has only strayed in from another's listing. */
const LEAST_CATEGORY_PAPERS = 5;

export async function followable(
  { db, recent }: Needs<'db' | 'recent'>,
  held?: Partial<Follows>,
): Promise<Followable> {
  const counts = await recent.listedLastWeek();
  const enabled = (await listSources(db)).flatMap(({ name, enabled }) => (enabled ? name : []));
  const common = [...counts.categories].flatMap(([name, papers]) =>
    papers >= LEAST_CATEGORY_PAPERS && isArxivCategory(name) ? name : [],
  );
  const choices = (
    kind: keyof Followable,
    names: string[],
    label: (name: string) => string,
  ): Followable['sources'] =>
    [...new Set([...names, ...(held?.[kind] ?? [])])]
      .sort()
      .map((name) => ({ name, label: label(name), papers: counts[kind].get(name) ?? 0 }));
  return {
    sources: choices('sources', enabled, sourceLabel),
    categories: choices('categories', common, String),
  };
}
