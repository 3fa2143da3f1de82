import { existsSync } from 'node:fs';
import type { Settings } from '@offprint/config';
import { openTemplates } from '@offprint/digests';
import { readTopicFolders, topicFolders } from '@offprint/topics';
import { count } from '@offprint/wording';
import { FULL_DISK_MEGABYTES, freeMegabytes, LOW_DISK_MEGABYTES } from '../disk.ts';
import { type CheckResult, failed, ok, skipped, warning } from './finding.ts';

export async function checkDisk({ databaseUrl, dataDir }: Settings): Promise<CheckResult> {
  if (databaseUrl) return skipped("The PostgreSQL server's disk cannot be seen from here");
  if (!existsSync(dataDir)) return skipped(`There is no folder ${dataDir} yet`);
  const free = await freeMegabytes(dataDir);
  const detail = `The disk of ${dataDir} has ${free.toLocaleString('en')} MB free`;
  if (free >= LOW_DISK_MEGABYTES) return ok(detail);
  const verdict = free < FULL_DISK_MEGABYTES ? failed : warning;
  return verdict(
    `${detail}, and Offprint stops when it is full`,
    `Keep ${LOW_DISK_MEGABYTES} MB free there, or stop Offprint and move OFFPRINT_DATA_DIR to a larger disk`,
  );
}

// An invalid file is only a warning, as its last good version or the shipped one stands in.

export async function checkTopics({ topicsDir, signup }: Settings): Promise<CheckResult> {
  const { topics, problems } = await readTopicFolders(topicFolders(topicsDir));
  const slugs = new Set([...topics, ...problems].map(({ slug }) => slug));
  const unknown = signup.defaults.topics.filter((slug) => !slugs.has(slug));
  if (unknown.length > 0)
    return failed(
      `OFFPRINT_DEFAULT_TOPICS names no such topic: ${unknown.join(', ')}`,
      'Take the slugs from: offprint topics list',
    );
  if (problems.length > 0)
    return warning(problems.map(({ message }) => message).join('. '), 'Correct or remove the file');
  return ok(`${count(topics.length, 'topic is', 'topics are')} valid. Yours go in ${topicsDir}`);
}

export async function checkTemplates(settings: Settings): Promise<CheckResult> {
  const { problems } = await openTemplates(settings);
  return problems.size > 0
    ? warning([...problems.values()].join('. '), 'See every mistake with: offprint templates check')
    : ok(`Every template is valid. Yours go in ${settings.templatesDir}`);
}
