import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '@offprint/config';
import { describeError, UserError } from '@offprint/errors';
import {
  type DigestView,
  type MailView,
  type NewsletterView,
  type NoticeName,
  type NoticeView,
  newsletterView,
} from '../views/contract.ts';
import { untoldRecommendations } from '../views/recommendations.ts';
import { checkTemplate, omissions } from './check.ts';
import { compileTemplate, type RenderedMail, type Template } from './compile.ts';
import { filesOf, readTemplateFiles, type TemplateFiles, templateIds } from './folders.ts';
import type { Manifest } from './manifest.ts';
import { describeProblem } from './problems.ts';

export interface TemplateLibrary {
  /** Reads the folders again, and compiles if anything changed. A broken edit changes nothing. */
  refresh(): Promise<void>;
  /** The name or accent has changed since they were compiled, so it is time to refresh. */
  isOutdated(): boolean;
  /** The digest templates that readers can choose, the default one first. */
  choices(): (Manifest & { slug: string })[];
  /** Null asks for the default. A template that fails gives way to the shipped standard one. */
  renderDigest(slug: string | null, view: DigestView): RenderedMail;
  renderNotice(name: NoticeName, view: NoticeView): RenderedMail;
  /** What has gone wrong since the files last changed, by template folder. */
  problems: Map<string, string>;
}

const STANDARD = 'digests/standard';

function complete(mail: RenderedMail, view: MailView): RenderedMail {
  const [omission] = omissions(mail, view);
  if (omission) throw new Error(`${omission.file}: ${omission.message}`);
  return mail;
}

/** By template folder, each with the files that it was made from. */
type Compiled = Map<string, Template & { files: TemplateFiles }>;

/** For templates that are known to be good, and so need not be tried on samples. */
async function compileAll(
  sources: Iterable<[id: string, { files: TemplateFiles }]>,
  newsletter: NewsletterView,
): Promise<Compiled> {
  const compiled: Compiled = new Map();
  for (const [id, { files }] of sources)
    compiled.set(id, { ...(await compileTemplate(files, id, newsletter)), files });
  return compiled;
}

/** `refused` is by message, as a broken partial is one problem however many templates use it. */
async function revise(
  current: Compiled,
  latest: TemplateFiles,
  newsletter: NewsletterView,
): Promise<{ next: Compiled; refused: Map<string, string> }> {
  const next: Compiled = new Map();
  const refused = new Map<string, string>();
  for (const id of templateIds(latest)) {
    const [lastGood, files] = [current.get(id), filesOf(latest, id)];
    if (lastGood) next.set(id, lastGood);
    if (isDeepStrictEqual(lastGood?.files, files)) continue;
    const { template, problems } = await checkTemplate(files, id, newsletter);
    const [message] = problems.map(describeProblem);
    if (message) refused.set(message, refused.get(message) ?? id);
    else if (template) next.set(id, { ...template, files });
  }
  return { next, refused };
}

export async function openTemplates(
  settings: Pick<Settings, 'templatesDir' | 'defaultTemplate' | 'newsletter'> &
    Partial<Pick<Settings, 'stored'>>,
): Promise<TemplateLibrary> {
  let compiledFor = { ...settings.newsletter };
  let newsletter = newsletterView(compiledFor);
  const problems = new Map<string, string>();
  let files: TemplateFiles = await readTemplateFiles();
  let shipped = await compileAll(
    templateIds(files).map((id) => [id, { files: filesOf(files, id) }]),
    newsletter,
  );
  let current = shipped;
  const isOutdated = (): boolean => !isDeepStrictEqual(compiledFor, settings.newsletter);
  const preferred = (): string => `digests/${settings.defaultTemplate}`;

  async function recompile(): Promise<void> {
    const wanted = { ...settings.newsletter };
    const view = newsletterView(wanted);
    const next = await compileAll(shipped, view);
    const own = [...current].filter(([id, template]) => template !== shipped.get(id));
    current = new Map([...next, ...(await compileAll(own, view))]);
    [shipped, newsletter, compiledFor] = [next, view, wanted];
  }

  async function reload(): Promise<void> {
    if (isOutdated()) await recompile();
    const latest = await readTemplateFiles(settings.templatesDir).catch((error) => {
      problems.set('folder', describeError(error));
    });
    if (latest) problems.delete('folder');
    if (!latest || isDeepStrictEqual(latest, files)) return;
    const { next, refused } = await revise(current, latest, newsletter);
    [files, current] = [latest, next];
    problems.clear();
    for (const [message, id] of refused) problems.set(id, `An edit is not in use: ${message}`);
  }

  async function review(): Promise<void> {
    await reload();
    problems.delete('default');
    if (!templateIds(files).includes(preferred()))
      problems.set(
        'default',
        `The default template, ${preferred()}, is gone, so ${STANDARD} stands in`,
      );
  }

  let reloading = Promise.resolve();
  /** One at a time, so that an older reading never replaces a newer one. */
  function refresh(): Promise<void> {
    reloading = reloading.then(review, review);
    return reloading;
  }

  function render(id: string, fallback: string, view: MailView): RenderedMail {
    const [template, spare] = [current.get(id), shipped.get(fallback)];
    if (!spare) throw new Error(`The shipped template ${fallback} is missing`);
    try {
      if (template) return complete(template.render(view), view);
    } catch (error) {
      problems.set(id, `${id} failed in a send, and ${fallback} stood in: ${describeError(error)}`);
    }
    return spare.render(view);
  }

  await refresh();
  // One that was chosen in the browser can only be corrected there, so it must not stop the start.
  if (
    problems.has('default') &&
    settings.stored?.OFFPRINT_DEFAULT_TEMPLATE !== settings.defaultTemplate
  )
    throw new UserError(`OFFPRINT_DEFAULT_TEMPLATE names no template: there is no ${preferred()}`);
  return {
    refresh,
    isOutdated,
    problems,
    choices: () =>
      [...current]
        .sort(([a], [b]) => Number(b === preferred()) - Number(a === preferred()))
        .flatMap(([id, { manifest }]) =>
          manifest ? { ...manifest, slug: id.replace(/.*\//, '') } : [],
        ),
    renderDigest(slug, view): RenderedMail {
      const id = current.has(`digests/${slug ?? ''}`) ? `digests/${slug}` : preferred();
      const mail = render(id, STANDARD, view);
      const untold = untoldRecommendations(view, mail);
      if (untold.length === 0) return mail;
      return render(id, STANDARD, { ...view, notes: [...view.notes, ...untold] });
    },
    renderNotice: (name, view) => render(`notices/${name}`, `notices/${name}`, view),
  };
}
