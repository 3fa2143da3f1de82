const MAX_NAME_WORDS = 3;
const ANNOUNCED_MACRO = /\b(?:propose|present|introduce)s? (\\[A-Za-z]{2,30})(?:\{\})?(?=[,:]| \()/;

/** "FROST" in "FROST: Few-Shot Segmentation". */
export function nameIn(title: string): string | null {
  const [name = '', subtitle] = title.split(/[:：]/, 2).map((part) => part.trim());
  return subtitle && name.length > 1 && name.split(' ').length <= MAX_NAME_WORDS ? name : null;
}

/** Authors paste "We propose \method{}" from LaTeX, where the macro stood for the title's name. */
export function withNameForMacro(abstract: string, title: string): string {
  const [macro, name] = [abstract.match(ANNOUNCED_MACRO)?.[1], nameIn(title)];
  if (macro === undefined || name === null || name.includes(' ')) return abstract;
  return abstract.replace(new RegExp(`\\${macro}\\b(?:\\{\\})?`, 'g'), () => name);
}
