/** Phrases for one cause. Gaps in them are bounded, so that matching stays linear. */
export type Wording = readonly RegExp[];

export function says(text: string, wording: Wording): boolean {
  return wording.some((phrase) => phrase.test(text));
}

/** Lower case on one line, with contractions spelt out so that a phrase needs only one form. */
export function flatten(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replace(/\bcan(?:'t| not)\b/g, 'cannot')
    .replace(/\bwon't\b/g, 'will not')
    .replace(/n't\b/g, ' not')
    .replaceAll('e-mail', 'email')
    .trim();
}
