import { createCurator } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { countPapers } from '@offprint/papers';
import { progressBar } from './terminal.ts';

/** Does in the foreground all that the curator service would, but for models and an upgrade's indexing. */
export async function curateNow(
  instance: Instance,
  expected: number,
  signal: AbortSignal,
): Promise<{ retagged: number }> {
  const curator = createCurator(instance);
  await curator.readTopics();
  const curating = progressBar('Curating listings', expected);
  await curator.curate({ signal, onBatch: curating.advance }).finally(curating.stop);
  let retagged = 0;
  if (await curator.needsRetag()) {
    const retagging = progressBar('Retagging papers', await countPapers(instance.db));
    retagged = await curator.retag({ signal, onBatch: retagging.advance }).finally(retagging.stop);
  }
  await curator.thread();
  return { retagged };
}
