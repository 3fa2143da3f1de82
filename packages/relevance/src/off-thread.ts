import { createHash } from 'node:crypto';
import { workerFile, workerFlags } from '@offprint/assets';
import { MINUTE, SECOND } from '@offprint/time';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { PaperFacts } from './describe-paper.ts';
import type { PaperIndex } from './paper-index.ts';
import type * as tasks from './training-thread.ts';

type Tasks = typeof tasks;

let threads: Piscina | undefined;

function startThreads(): Piscina {
  const file = workerFile('training-thread', import.meta.url);
  const pool = new Piscina({
    filename: file.href,
    execArgv: workerFlags(file),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 30 * SECOND,
    atomics: 'disabled',
    // V8 would let a second heap grow as lazily as the first.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 },
  });
  // A thread that cannot start would leave its tasks waiting for ever. This fails them.
  return pool.on('error', () => {
    if (threads === pool) threads = undefined;
    pool.destroy().catch(() => undefined);
  });
}

/** Indexing takes seconds, and a morning's training many more. Pages and sending go on meanwhile. */
export function offThread<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  threads ??= startThreads();
  return threads.run(input, { name });
}

/** About three pools' worth of papers, at 3 kB each. */
const indexes = new LRUCache<string, Promise<PaperIndex>>({
  maxSize: 20_000,
  ttl: 20 * MINUTE,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** The same papers are asked for again and again, by each send and each page, and are indexed once. */
export function indexOf(papers: (PaperFacts & { textHash: string })[]): Promise<PaperIndex> {
  const contents = papers.map(
    ({ textHash, categories, topics }) => `${textHash} ${categories} ${topics}`,
  );
  const key = createHash('sha256').update(contents.join('\n')).digest('base64');
  const known = indexes.get(key);
  if (known) return known;
  const indexing = offThread(
    'index',
    papers.map(({ title, abstract, categories, topics }) => ({
      title,
      abstract,
      categories,
      topics,
    })),
  );
  indexes.set(key, indexing, { size: papers.length + 1 });
  indexing.catch(() => indexes.delete(key));
  return indexing;
}
