const FORGES = ['github.com', 'bitbucket.org', 'codeberg.org', 'gitee.com'];
const NAMED = [...FORGES, 'anonymous.4open.science'].join('|').replaceAll('.', '\\.');

/** Many institutes run their own GitLab. */
const HOSTS = String.raw`${NAMED}|gitlab(?:\.[a-z\d-]{1,40}){1,4}`;

const REPOSITORY = new RegExp(
  String.raw`(?:\b(https?)://|(?<![\w./@:-]))(?:www\.)?(${HOSTS})(/[\w.-]{1,100}/[\w.-][\w./%+-]{0,300})`,
  'gi',
);

const OFFERS = /\b(?:code\w*|implementation|available|releas\w+|open-?sourced?|repository|our)\b/i;
const BORROWS = /\b(?:(?:based|built|builds?) (?:on|upon)|(?:taken|adapted|forked) from|we use)\b/i;

/** The repository that an abstract, raw or clean, names as the paper's own. */
export function findCodeUrl(abstract: string): string | null {
  // Text copied from a PDF keeps the line breaks in its addresses, as spaces.
  const text = abstract
    .replace(/\\([_%])/g, '$1')
    .replace(/(https?:) (?=\/\/)|(\/\/github\.com\/) (?=[\w-]{1,40}\/)/g, '$1$2');
  let mentioned: string | null = null;
  for (const match of text.matchAll(REPOSITORY)) {
    const [, scheme = 'https', host = '', path = ''] = match;
    const trimmed = trimPath(path);
    if (trimmed.split('/').length < 3) continue;
    const url = `${scheme.toLowerCase()}://${host.toLowerCase()}${trimmed}`;
    const sentence = sentenceBefore(text, match.index);
    if (isBorrowed(sentence)) continue;
    if (OFFERS.test(sentence)) return url;
    mentioned = url;
  }
  return mentioned;
}

function sentenceBefore(text: string, end: number): string {
  const sentences = text.slice(Math.max(0, end - 160), end).split('. ');
  return sentences.at(-1) ?? '';
}

/** Somebody else's work, unless the sentence goes on to offer something. */
function isBorrowed(sentence: string): boolean {
  const parts = sentence.split(BORROWS);
  return parts.length > 1 && !/available|releas|open-?source/i.test(parts.at(-1) ?? '');
}

/** Drops the sentence's punctuation, and the next sentence's first word if it was run on. */
function trimPath(path: string): string {
  return path.replace(/\.(?:We|The|This|Our|In)$/, '').replace(/[./]+$/, '');
}
