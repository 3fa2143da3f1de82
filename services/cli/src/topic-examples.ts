import { createCurator } from '@offprint/curator';
import { UserError } from '@offprint/errors';
import { ingestFor } from '@offprint/ingest';
import type { Instance } from '@offprint/instance';
import { lookUpPapers } from '@offprint/sources';
import { missingExamples, type TopicDefinition } from '@offprint/topics';
import { inform } from './terminal.ts';

/** Fetches example papers that are not stored, where that is allowed. Says which are still missing. */
export async function fetchExamples(instance: Instance, topics: TopicDefinition[]): Promise<void> {
  const wanted = await missingExamples(instance.db, topics);
  if (wanted.length > 0 && !instance.settings.offline) {
    await lookUpPapers(ingestFor(instance), wanted).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      inform(error.message);
    });
    await createCurator(instance).curate();
  }
  const missing = await missingExamples(instance.db, topics);
  if (missing.length > 0)
    inform(`These examples are not stored, so they teach nothing: ${missing.join(', ')}`);
}
