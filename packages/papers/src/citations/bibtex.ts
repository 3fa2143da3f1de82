import type { CitedName } from '@offprint/database';
import { escapeName, escapeTex, quoteTex } from './escape-tex.ts';
import { type Citation, DETAILS, MONTHS, WORK_TYPES } from './work.ts';

type Fields = Record<string, string | undefined>;
type Spell = (text: string) => string;

function nameIn(name: CitedName, spell: Spell): string {
  const [family, given, suffix] = [name.family, name.given, name.suffix].map((part) => {
    const tex = spell(part ?? '').replace(/^[ -]+|[ -]+$/g, '');
    return /(^| )and( |$)|,/i.test(tex) ? `{${tex}}` : tex;
  });
  if (!family) return given ?? '';
  if (!given) return /^[^{].* /.test(family) ? `{${family}}` : family;
  if (suffix) return `${family}, ${suffix}, ${given}`;
  // Without a comma, BibTeX takes only the last word, and any in lower case, for the family name.
  const isPlain = !family.includes(' ') && !/(^| )\p{Ll}/u.test(name.given ?? '');
  return isPlain ? `${given} ${family}` : `${family}, ${given}`;
}

function textFields(citation: Citation, spell: Spell, spellName = spell): Fields {
  const names = (list: CitedName[] = []): string =>
    list.flatMap((name) => nameIn(name, spellName) || []).join(' and ');
  return {
    title: spell(citation.title),
    author: names(citation.authors),
    editor: names(citation.editors),
    [WORK_TYPES[citation.type].venue]: spell(citation.venue ?? ''),
    ...Object.fromEntries(DETAILS.map(({ name }) => [name, spell(citation[name] ?? '')])),
  };
}

/** What `escapeTex` could only come near, in fields that styles pass over and an import reads. */
function exactFields(citation: Citation): Fields {
  const fields = Object.entries(textFields(citation, quoteTex));
  const inexact = fields.filter(([, text]) => /[^ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ý–—“”]/.test(text ?? ''));
  return Object.fromEntries(inexact.map(([name, text]) => [`unicode${name}`, text]));
}

/** Styles put these in `\url`, which takes them as they are. */
function verbatim(text: string | undefined): string | undefined {
  return text?.replace(/[^!-~]|[{}\\^$]/gu, (sign) =>
    Buffer.from(sign).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}

export function bibtexEntry(citation: Citation): string {
  const { arxivId, note, labels, abstract, isOnlyCopy } = citation;
  const text = textFields(citation, escapeTex, escapeName);
  const fields: Fields = {
    ...text,
    // The inner braces keep its capitals. Before a command, BibTeX would read them as an accent's.
    title: `{${text.title?.replace(/^\\/, '{}\\')}}`,
    pages: text.pages?.replace(/-+/g, '--'),
    year: citation.year,
    month: MONTHS[(citation.month ?? 0) - 1],
    eprint: arxivId,
    archivePrefix: arxivId && 'arXiv',
    primaryClass: arxivId && escapeTex(citation.category ?? ''),
    doi: verbatim(citation.doi),
    url: verbatim(citation.url),
    keywords: quoteTex(labels?.join(', ') ?? ''),
    annote: quoteTex(note ?? ''),
    ...(isOnlyCopy && { abstract: quoteTex(abstract ?? ''), ...exactFields(citation) }),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [`  ${name} = ${name === 'month' ? value : `{${value}}`},\n`] : [],
  );
  return `@${citation.type}{${citation.key},\n${lines.join('')}}\n`;
}
