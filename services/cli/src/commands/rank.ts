import { UserError } from '@offprint/errors';
import { cleaned } from '@offprint/papers';
import { createListRanker, describePaper, isInPeriod, type ListReader } from '@offprint/relevance';
import type { Entry } from '@offprint/sources';
import {
  createTagger,
  readTopicFolders,
  type TopicDefinition,
  topicFolders,
} from '@offprint/topics';
import type { Command } from 'commander';
import { naming, readDocument } from '../input.ts';
import { type FileReader, readReaders } from '../readers-file.ts';
import { loadSettings } from '../settings.ts';
import { inform, printJsonLines } from '../terminal.ts';

const PAPERS_SHOWN = 2_000;

async function followedTopics(readers: FileReader[]): Promise<TopicDefinition[]> {
  const slugs = new Set(readers.flatMap(({ topics }) => topics));
  if (slugs.size === 0) return [];
  const { topics, problems } = await readTopicFolders(topicFolders(loadSettings().topicsDir));
  const known = topics.map(({ slug }) => slug);
  for (const { line, topics: own } of readers) {
    const unknown = own.find((slug) => !known.includes(slug));
    if (unknown === undefined) continue;
    const problem = problems.find(({ slug }) => slug === unknown)?.message;
    throw new UserError(
      `line ${line}: ${problem ?? `there is no topic "${unknown}". The topics are ${known.join(', ')}`}`,
    );
  }
  return topics.filter(({ slug }) => slugs.has(slug));
}

function withPositions(
  readers: FileReader[],
  entries: Entry[],
  path: string,
): (ListReader & { id: string })[] {
  const positions = new Map(entries.map(({ externalId }, at) => [externalId, at]));
  return readers.map((reader) => {
    const positionOf = (id: string): number => {
      const position = positions.get(id);
      if (position !== undefined) return position;
      throw new UserError(`line ${reader.line}: ${path} has no paper with the id "${id}"`);
    };
    return {
      ...reader,
      likes: reader.likes.map(positionOf),
      dislikes: reader.dislikes.map(positionOf),
    };
  });
}

async function rank(path: string, { readers: readersPath }: { readers: string }): Promise<void> {
  const given = await readReaders(readersPath);
  const topics = await naming(readersPath, () => followedTopics(given));
  const listed = (await readDocument(path)).entries;
  const entries = [...new Map(listed.map((it) => [it.externalId, it])).values()].map(cleaned);
  const readers = await naming(readersPath, () => withPositions(given, entries, path));
  const undated = entries.filter(({ publishedOn }) => !publishedOn).length;
  if (undated > 0 && readers.some(({ after, until }) => after || until))
    inform(
      `${path}: papers without a date (${undated}) are left out for readers with "after" or "until"`,
    );

  // Tagging is the slow part, and only matters to readers who follow a topic.
  const tagger = createTagger(topics);
  const followers = readers.filter((reader) => reader.topics.length > 0);
  const voted = new Set(followers.flatMap(({ likes, dislikes }) => [...likes, ...dislikes]));
  const papers = entries.map((entry, at) => {
    const day = entry.publishedOn;
    const needsTags = voted.has(at) || followers.some((reader) => isInPeriod(day, reader));
    const tags = needsTags ? tagger.tag(entry) : [];
    return { ...describePaper({ ...entry, topics: tags.map(({ topic }) => topic) }), day };
  });

  const ranker = createListRanker(papers);
  for (const reader of readers) {
    const best = ranker
      .rank(reader)
      .slice(0, PAPERS_SHOWN)
      .map(({ paper, score, tier }) => ({
        id: entries[paper]?.externalId,
        score: Number(score.toPrecision(6)),
        tier,
      }));
    await printJsonLines([{ reader: reader.id, papers: best }]);
  }
}

export function register(program: Command): void {
  program
    .command('rank <papers>')
    .description(
      "print each reader's best papers from a papers file, as their digests would rank them",
    )
    .requiredOption('--readers <file>', 'JSON Lines of topics, interests, likes and dislikes')
    .option('--cache <file>', 'has no effect, as ranking uses no embeddings')
    .action(rank);
}
