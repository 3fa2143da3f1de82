import { parseArgs } from 'node:util';
import { assetPath } from '@offprint/assets';
import { z } from 'zod';
import { findThreads, THREAD_WINDOW_DAYS } from '../packages/topics/src/threads/find-threads.ts';
import { isWithin, readDays, withVectors } from './threads-data.ts';

const MIN_PAPERS_IN_WEEK = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shared: { type: 'string', default: assetPath('..', 'shared') },
    model: { type: 'string' },
  },
});
const today = z.iso.date().safeParse(positionals[0]).data;
if (today === undefined) {
  console.error(
    'Usage: npx tsx bench/threads-week.ts YYYY-MM-DD [--model FOLDER] [--shared FOLDER]',
  );
  process.exit(1);
}

const corpus = readDays(values.shared, THREAD_WINDOW_DAYS, today);
const papers = values.model ? await withVectors(corpus, values.model) : corpus;
const week = new Map(
  papers.filter((paper) => isWithin(paper, 7, today)).map(({ id, title }) => [id, title]),
);
const threads = await findThreads({ papers, previous: [], today });

console.log(
  `${week.size} papers in the week to ${today}. Each thread's most typical, middling and least typical:`,
);
for (const { name, paperIds, rising, growth } of threads) {
  const titles = paperIds.flatMap((id) => week.get(id) ?? []);
  if (titles.length < MIN_PAPERS_IN_WEEK) continue;
  const trend = rising ? `, rising ${growth.toFixed(1)}-fold` : '';
  console.log(`\n${name} (${titles.length} this week, ${paperIds.length} in all${trend})`);
  for (const at of [0, titles.length >> 1, titles.length - 1]) console.log(`  ${titles[at]}`);
}
