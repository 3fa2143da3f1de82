import type { Settings } from '@offprint/config';
import { type DigestView, sampleLinks } from '@offprint/digests';
import { createRecentPapers, previewForTemplate } from '@offprint/flows';
import { hasDatabase, openInstance } from '@offprint/instance';

/**
 * What a new reader would get from the latest stored papers. It never creates a database, and lets go
 * of one at once, so that `offprint start` need not wait for a preview.
 */
export async function loadRealDigest(settings: Settings): Promise<DigestView | undefined> {
  if (!hasDatabase(settings)) return undefined;
  const instance = await openInstance(settings, 'command');
  const recent = createRecentPapers(instance);
  const view = await previewForTemplate({ ...instance, recent }).finally(instance.close);
  return view && { ...view, links: sampleLinks(view.newsletter) };
}
