import { join } from 'node:path';
import { encodeParts, MAX_HTML_BYTES } from '@offprint/delivery';
import {
  type CheckedTemplate,
  checkTemplate,
  folderOf,
  type NewsletterView,
  type RenderedMail,
  samplesFor,
  type TemplateFiles,
} from '@offprint/digests';

/** As it travels, which is what the limit is held against in a send. */
export function encodedSize(mail: RenderedMail): number {
  return encodeParts(mail.pieces).html.length;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** The check that a live edit must pass, and the size of the heaviest sample besides. */
export async function inspectTemplate(
  files: TemplateFiles,
  id: string,
  newsletter: NewsletterView,
): Promise<CheckedTemplate & { size: number }> {
  const { template, problems } = await checkTemplate(files, id, newsletter);
  if (!template || problems.length > 0) return { template, problems, size: 0 };
  const views = Object.values(samplesFor(id, newsletter));
  const size = Math.max(...views.map((view) => encodedSize(template.render(view))));
  if (size < MAX_HTML_BYTES) return { template, problems, size };

  const path = files.get(`${id}/body.mjml`)?.path ?? join(folderOf(files, id), 'body.mjml');
  const what = id.startsWith('digests/') ? 'A digest of 30 papers' : 'The mail';
  const message = `${what} is ${kilobytes(size)} encoded, over the ${kilobytes(MAX_HTML_BYTES)} that keeps Gmail from clipping it`;
  return { template, problems: [{ path, line: 1, message }], size };
}
