import type { IncomingMessage, ServerResponse } from 'node:http';
import { openTemplates, type TemplateLibrary } from '@offprint/digests';
import { createRecentPapers, type RecentPapers } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import type { Queues } from '@offprint/queue';
import { SECOND } from '@offprint/time';
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { createLane, type Lane } from './http/lane.ts';
import { createRenderer, type Render } from './http/views.ts';

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes are given. Each flow takes from it the parts that it names. */
export interface Site extends Instance {
  queues: Queues;
  render: Render;
  recent: RecentPapers;
  /** One at a time, as a large file takes a third of a small machine's heap. */
  imports: Lane;
  templates(): Promise<TemplateLibrary>;
}

const TEMPLATES_FRESH_FOR = 10 * SECOND;

/** Opens the library when it is first wanted, and takes in the operator's edits from then on. */
function watchTemplates({ settings, clock }: Instance): Site['templates'] {
  let opening: Promise<TemplateLibrary> | undefined;
  let staleAt = clock.elapsed();
  return async () => {
    opening ??= openTemplates(settings).catch((error) => {
      opening = undefined;
      throw error;
    });
    const library = await opening;
    if (clock.elapsed() >= staleAt || library.isOutdated()) {
      staleAt = clock.elapsed() + TEMPLATES_FRESH_FOR;
      await library.refresh();
    }
    return library;
  };
}

export function createSite(instance: Instance, queues: Queues): Site {
  return {
    ...instance,
    queues,
    render: createRenderer(instance),
    recent: createRecentPapers(instance),
    imports: createLane(1),
    templates: watchTemplates(instance),
  };
}
