import { UserError } from '@offprint/errors';
import {
  createHttp,
  fillAbstracts,
  type Ingest,
  idsLackingAbstracts,
  lookUpPapers,
} from '@offprint/sources';
import { markSeedPapersSought, seedPapersToLookUp } from '@offprint/subscribers';
import { missingExamples, type TopicDefinition } from '@offprint/topics';
import type { Needs } from '../needs.ts';
import { createCurator } from './curate.ts';

export type IngestNeeds = Needs<'db' | 'clock' | 'log' | 'fetch' | 'settings'>;

export function ingestFor(instance: IngestNeeds, signal?: AbortSignal): Ingest {
  const { db, clock, settings } = instance;
  return { db, clock, signal, http: createHttp(instance), settings: settings.sources };
}

/** Asks arXiv for missing abstracts, and for the seed papers that readers gave by id. */
export async function lookUpMissingText(instance: IngestNeeds, signal: AbortSignal): Promise<void> {
  const { db, clock } = instance;
  const ingest = ingestFor(instance, signal);
  const seeds = await seedPapersToLookUp(db, clock.now());
  await markSeedPapersSought(db, seeds, clock.now());
  await lookUpPapers(ingest, seeds);
  await fillAbstracts(ingest);
}

export async function hasMissingText({ db, clock }: Needs<'db' | 'clock'>): Promise<boolean> {
  const now = clock.now();
  return (
    (await idsLackingAbstracts(db, now)).length > 0 ||
    (await seedPapersToLookUp(db, now)).length > 0
  );
}

/** Fetches topics' example papers that are not stored, where that is allowed. Returns what went wrong. */
export async function fetchExamples(
  instance: IngestNeeds,
  topics: TopicDefinition[],
): Promise<string[]> {
  const problems: string[] = [];
  const wanted = await missingExamples(instance.db, topics);
  if (wanted.length > 0 && !instance.settings.offline) {
    await lookUpPapers(ingestFor(instance), wanted).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      problems.push(error.message);
    });
    await createCurator(instance).curate();
  }
  const missing = await missingExamples(instance.db, topics);
  if (missing.length > 0)
    problems.push(`These examples are not stored, so they teach nothing: ${missing.join(', ')}`);
  return problems;
}
