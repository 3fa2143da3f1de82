import type { MailView, NewsletterView } from '../views/contract.ts';
import { digestWithNote } from '../views/samples.ts';
import type { TemplateFiles } from './folders.ts';
import { joinPieces, type Pieces } from './pieces.ts';
import { TemplateError } from './problems.ts';

export type Part = (view: MailView) => Pieces;

const PROBE = 'Anoteforeveryreader';
const AS_MJML = '<mj-include path="editors-notes.mjml" />';
const AS_TEXT = "{% render 'editors-notes', editorsNotes: editorsNotes %}";

/** Best first: beside the template's other notes, or at the top. None adds a line, as messages count them. */
const PLACES: Record<'mjml' | 'txt', [RegExp, string][]> = {
  mjml: [
    [/<mj-include\b[^<>]*["'/]notes\.mjml["'][^<>]*>/, `${AS_MJML}$&`],
    [
      /<mj-body\b[^<>]*>/,
      '$&<mj-raw>{% if editorsNotes.size > 0 %}</mj-raw><mj-section padding="0 0 12px">' +
        `<mj-column>${AS_MJML}</mj-column></mj-section><mj-raw>{% endif %}</mj-raw>`,
    ],
  ],
  txt: [
    [/\{%-?\s*for\s+\w+\s+in\s+notes\b/, `${AS_TEXT}$&`],
    [/^/, AS_TEXT],
  ],
};

/**
 * Compiles a digest's body so that it shows editors' notes, whether or not its author knew of them.
 * A body is judged by what it prints, as a place may lie in a comment, a condition or a loop.
 */
export async function compileWithNotes(
  files: TemplateFiles,
  body: string,
  newsletter: NewsletterView,
  compile: (files: TemplateFiles) => Promise<Part>,
): Promise<Part> {
  const probe = digestWithNote(newsletter, PROBE);
  const timesShownBy = (part: Part): number =>
    joinPieces(part(probe)).toLowerCase().split(PROBE.toLowerCase()).length - 1;
  const written = await compile(files);
  if (timesShownBy(written) > 0) return written;

  const kind = body.endsWith('.mjml') ? 'mjml' : 'txt';
  const partials = [...files.keys()].filter((name) => /^partials\/.*\.mjml$/.test(name));
  for (const [place, replacement] of PLACES[kind])
    for (const name of kind === 'mjml' ? [body, ...partials] : [body]) {
      const file = files.get(name);
      if (!file || !place.test(file.text)) continue;
      try {
        const text = file.text.replace(place, replacement);
        const part = await compile(new Map(files).set(name, { ...file, text }));
        if (timesShownBy(part) === 1) return part;
      } catch (error) {
        if (!(error instanceof TemplateError)) throw error;
      }
    }
  return written;
}
