const MAX_NAME_WORDS = 3;

/** "FROST" in "FROST: Few-Shot Segmentation". */
export function nameIn(title: string): string | null {
  const [name = '', subtitle] = title.split(/[:：]/, 2).map((part) => part.trim());
  return subtitle && name.length > 1 && name.split(' ').length <= MAX_NAME_WORDS ? name : null;
}
