import { type MailView, type NewsletterView, NOTICE_NAMES } from '../views/contract.ts';
import { sampleDigests, sampleNotices } from '../views/samples.ts';
import { compileTemplate, type RenderedMail, type Template } from './compile.ts';
import { folderOf, needFile, type TemplateFiles } from './folders.ts';
import type { Pieces } from './pieces.ts';
import { distinctProblems, lineBreaksIn, TemplateError, type TemplateProblem } from './problems.ts';

export interface CheckedTemplate {
  /** Undefined when it does not compile. It is fit to send only when there are no problems. */
  template: Template | undefined;
  problems: TemplateProblem[];
}

/** From the end, where such a link usually is: this runs for every mail of a send. */
function holds(pieces: Pieces, link: string): boolean {
  return pieces.findLastIndex((piece) => typeof piece === 'string' && piece.includes(link)) >= 0;
}

/** What a mail must have, whatever its author forgot: above all, a reader can always leave. */
export function omissions(mail: RenderedMail, view: MailView): { file: string; message: string }[] {
  const found = mail.subject ? [] : [{ file: 'subject.txt', message: 'The subject is empty' }];
  function need(link: string | null, what: string, variable: string): void {
    if (!link) return;
    const message = `The ${what} is missing: the mail must hold {{ ${variable} }}`;
    if (!holds(mail.pieces.html, link.replaceAll('&', '&amp;')))
      found.push({ file: 'body.mjml', message });
    if (!holds(mail.pieces.text, link)) found.push({ file: 'body.txt', message });
  }
  need(view.links.unsubscribe, 'unsubscribe link', 'links.unsubscribe');
  if ('link' in view) need(view.link, 'link to open', 'link');
  return found;
}

const digestSamples = new WeakMap<NewsletterView, Record<string, MailView>>();

/** The invented views that suit a template, by name. None for a notice that is never sent. */
export function samplesFor(id: string, newsletter: NewsletterView): Record<string, MailView> {
  if (id.startsWith('digests/')) {
    const samples = digestSamples.get(newsletter) ?? sampleDigests(newsletter);
    digestSamples.set(newsletter, samples);
    return samples;
  }
  const name = NOTICE_NAMES.find((each) => id === `notices/${each}`);
  return name ? sampleNotices(newsletter, name) : {};
}

function tryOut(
  files: TemplateFiles,
  id: string,
  template: Template,
  views: MailView[],
): TemplateProblem[] {
  // What is missing has no line, so the message points at the end, where a footer goes.
  return views.flatMap((view) =>
    omissions(template.render(view), view).map(({ file, message }) => {
      const { path, text } = needFile(files, id, file);
      return { path, line: 1 + lineBreaksIn(text.trimEnd()), message };
    }),
  );
}

/** Compiles a template, and renders it on every sample. */
export async function checkTemplate(
  files: TemplateFiles,
  id: string,
  newsletter: NewsletterView,
): Promise<CheckedTemplate> {
  const views = Object.values(samplesFor(id, newsletter));
  let template: Template | undefined;
  if (views.length === 0) {
    const message = `No such notice is ever sent. They are ${NOTICE_NAMES.join(', ')}`;
    return { template, problems: [{ path: folderOf(files, id), line: 1, message }] };
  }
  try {
    template = await compileTemplate(files, id, newsletter);
    return { template, problems: distinctProblems(tryOut(files, id, template, views)) };
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    return { template, problems: distinctProblems(error.problems) };
  }
}
