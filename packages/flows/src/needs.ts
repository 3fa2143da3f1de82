import type { TemplateLibrary } from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import type { Queues } from '@offprint/queue';
import type { RecentPapers } from './browsing/recent-papers.ts';

interface Parts extends Instance {
  queues: Queues;
  recent: RecentPapers;
  templates(): Promise<TemplateLibrary>;
}

/** A flow's first parameter names the parts that it uses, and it can reach no other. */
export type Needs<Name extends keyof Parts> = Pick<Parts, Name>;
