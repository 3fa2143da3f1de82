/**
 * Conferences whose proceedings spell their name out. A joint meeting goes by the first that fits,
 * and a chapter comes before its association.
 */
const SPELLED_OUT: [string, RegExp][] = [
  ['NAACL', /(North American|Nations of the Americas) Chapter of the Association for Comput/i],
  ['EACL', /European Chapter of the Association for Computational Linguistics/i],
  ['AACL', /Asia-Pacific Chapter of the Association for Computational Linguistics/i],
  ['ACL', /Meeting of the Association (for|of) Computational Linguistics/i],
  ['EMNLP', /Empirical Methods in Natural Language Processing/i],
  ['COLING', /International Conference on Computational Linguistics/i],
  ['IJCNLP', /International Joint Conference on Natural Language Processing/i],
  ['CoNLL', /Conference on Computational Natural Language Learning/i],
  ['LREC', /Language Resources and Evaluation Conference|Conference on Language Resources/i],
  ['WMT', /Conference on Machine Translation/i],
  ['ICLR', /International Conference on Learning Representations/i],
  ['ICML', /International Conference on Machine Learning(?! and| for| in)/i],
  ['NeurIPS', /Neural Information Processing Systems/i],
  ['AISTATS', /Conference on Artificial Intelligence and Statistics/i],
  ['COLM', /Conference on Language Modeling/i],
  ['CoRL', /Conference on Robot Learning/i],
  ['CVPR', /Conference on Computer Vision and Pattern Recognition/i],
  ['ECCV', /European Conference on Computer Vision/i],
  ['AAAI', /AAAI Conference on Artificial Intelligence/i],
];

/** Two capitals or more, as in ICLR, NeurIPS, IC2E and LREC-COLING. */
const ACRONYM = String.raw`(?=[\w+-]*[A-Z][\w+-]*[A-Z])[A-Za-z][A-Za-z\d+-]{0,28}?[A-Za-z+]`;
const YEAR = String.raw`(?:(?:19|20)\d\d|['’]\d\d)\b`;
const LEADING = new RegExp(`^(${ACRONYM}|Interspeech)(?: \\([\\w ]+\\))?[ -]?${YEAR}`);
const BRACKETED = new RegExp(`\\((${ACRONYM})(?:[ -]?${YEAR})?\\)`);
const WITH_YEAR = new RegExp(`\\b(${ACRONYM})[ -]?${YEAR}`);
const PUBLISHERS = /^(IEEE|ACM|PMLR|LNCS|CEUR|SPIE)$/;

function acronymIn(text: string, pattern: RegExp): string | undefined {
  const name = pattern.exec(text)?.[1];
  return name && !PUBLISHERS.test(name) ? name : undefined;
}

/** The usual spelling of a name that an address or a careless author gave in another case. */
export function usualSpelling(name: string): string | undefined {
  return SPELLED_OUT.find(([short]) => short.toLowerCase() === name.toLowerCase())?.[0];
}

/** The "ICLR" of "ICLR 2025 Poster", which needs no other sign of being a conference. */
export function leadingName(text: string): string | undefined {
  const [word = ''] = text.split(/[ \d]/, 1);
  return acronymIn(text, LEADING) ?? usualSpelling(word);
}

/** The short name in the title of some proceedings. */
export function nameInTitle(title: string): string | undefined {
  return (
    acronymIn(title, BRACKETED) ??
    SPELLED_OUT.find(([, words]) => words.test(title))?.[0] ??
    acronymIn(title, WITH_YEAR)
  );
}

/** The Anthology's addresses hold the short name in lower case. The title may show its capitals. */
export function spelledAsIn(title: string, name: string): string {
  const words = title.replace(/-?\d{4}\b/g, ' ').match(/[\w+-]+/g) ?? [];
  const shown = words.find((word) => word.replace(/\W/g, '').toLowerCase() === name);
  const capitalised = name.charAt(0).toUpperCase() + name.slice(1).replace('nlp', 'NLP');
  const isWord = name.length > 7;
  return usualSpelling(name) ?? shown ?? (isWord ? capitalised : name.toUpperCase());
}
