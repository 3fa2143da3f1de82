import { createHash } from 'node:crypto';
import type { Settings } from '@offprint/config';
import {
  type DigestView,
  describeProblem,
  newsletterView,
  type RenderedMail,
  readTemplateFiles,
  samplesFor,
  templateIds,
} from '@offprint/digests';
import { describeError } from '@offprint/errors';
import { inspectTemplate } from './inspect.ts';

/** One template on one set of data, from the files as they are now. */
export interface Showing {
  id: string;
  ids: string[];
  data: string;
  dataNames: string[];
  /** Undefined when the problems leave nothing to show. */
  mail: RenderedMail | undefined;
  problems: string[];
}

export interface Workbench {
  /** Changes whenever a file does. Reading them all beats watching: any editor or mount will do. */
  version(): Promise<string>;
  /** Data that the template does not have gives way to the first that it has. */
  show(id: string, data: string | undefined): Promise<Showing>;
}

export function createWorkbench(settings: Settings, real: DigestView | undefined): Workbench {
  const folder = settings.templatesDir;
  const newsletter = newsletterView(settings.newsletter);
  return {
    async version(): Promise<string> {
      const state = await readTemplateFiles(folder).then((files) => [...files], describeError);
      return createHash('sha256').update(JSON.stringify(state)).digest('hex');
    },
    async show(id, wanted): Promise<Showing> {
      const views = new Map(Object.entries(samplesFor(id, newsletter)));
      const dataNames = [...views.keys()];
      if (real && id.startsWith('digests/')) {
        views.set('real', real);
        dataNames.unshift('real');
      }
      const data = dataNames.find((name) => name === wanted) ?? dataNames[0] ?? '';
      const showing: Showing = { id, ids: [id], data, dataNames, mail: undefined, problems: [] };
      try {
        const files = await readTemplateFiles(folder);
        showing.ids = templateIds(files).sort();
        const { template, problems } = await inspectTemplate(files, id, newsletter);
        showing.problems = problems.map(describeProblem);
        const view = views.get(data);
        showing.mail = view && template?.render(view);
      } catch (error) {
        showing.problems = [...new Set([...showing.problems, describeError(error)])];
      }
      return showing;
    },
  };
}
