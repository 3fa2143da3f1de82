/** `Intl` names these writing systems, which Unicode knows only by their parts. */
const COMPOSITE: Record<string, string[]> = {
  Hans: ['Han'],
  Hant: ['Han'],
  Jpan: ['Han', 'Hiragana', 'Katakana'],
  Kore: ['Hangul', 'Han'],
};
/** A character of these says about as much as two or three letters. */
const DENSE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/gu;
/** Names and symbols are written in these in every language. */
const BORROWED = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]/gu;
/** The rest may be names and terms that are left in English. */
const LEAST_OWN_SHARE = 0.4;
/** Of the best score. The detector's scores for close languages lie close together. */
const LEAST_SCORE = 0.98;

/** A length that means about the same in every script. */
export function weightOf(text: string): number {
  return [...text].length + 1.5 * (text.match(DENSE)?.length ?? 0);
}

async function readsAs(text: string, language: string): Promise<boolean> {
  // It takes 85 MB, which only a curator that writes summaries should pay.
  const { eld } = await import('eld/extrasmall');
  if (!Object.values(eld.info().Languages).includes(language)) return true;
  const scores = eld.detect(text).getScores();
  return (scores[language] ?? -1) >= LEAST_SCORE * Math.max(0, ...Object.values(scores));
}

/** Goes by the script, and by the words too where many languages share the script. */
export async function isInLanguage(text: string, tag: string): Promise<boolean> {
  const { language, script = 'Latn' } = new Intl.Locale(tag).maximize();
  const scripts = (COMPOSITE[script] ?? [script]).map((name) => `\\p{scx=${name}}`);
  const letters = text.replace(/\P{L}/gu, '');
  const others = letters.replace(new RegExp(scripts.join('|'), 'gu'), '');
  if (others.replace(BORROWED, '') !== '') return false;
  if (weightOf(others) >= (1 - LEAST_OWN_SHARE) * weightOf(letters)) return false;
  if (script === 'Jpan') return /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);
  if (script in COMPOSITE) return true;
  return readsAs(script === 'Latn' ? text : text.replace(/[a-z]/gi, ''), language);
}
