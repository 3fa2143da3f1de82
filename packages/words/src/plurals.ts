/** Without its "s", each of these is a common word of another meaning. */
const NOT_PLURAL = new Set(['news', 'means']);

function pluralsOf(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/sis$/.test(word)) return [`${word.slice(0, -2)}es`];
  const endings = /(s|x|z|ch|sh)$/.test(word) ? ['s', 'es'] : ['s'];
  return endings.map((ending) => word + ending).filter((plural) => !NOT_PLURAL.has(plural));
}

/** A plain word in the singular and the plural. A stem is too wide: to mute "training" is not to mute "trains". */
export function formsOf(word: string): string[] {
  if (word.length < 2 || /^[aiu]s$/.test(word)) return [word];
  const [oneShort, twoShort] = [word.slice(0, -1), word.slice(0, -2)];
  const singulars = [oneShort, twoShort, `${word.slice(0, -3)}y`, `${twoShort}is`];
  return [word, ...pluralsOf(word), ...singulars.filter((each) => pluralsOf(each).includes(word))];
}

export function withoutPluralS(word: string): string {
  return word.length > 3 && /[^siu]s$/.test(word) ? word.slice(0, -1) : word;
}
