/** Five times arXiv's limit for an abstract. It bounds the cost of a feed that sends whole articles. */
const MAX_CHARACTERS = 10_000;

/**
 * As in Pandoc, a single dollar closes a formula only after a non-space and not before a digit, which
 * keeps "$5 to $10" as text.
 */
const FORMULA =
  /(?<!\\)\$\$[^$]{1,400}\$\$|(?<!\\)\$(?!\s)[^$]{1,400}(?<![\s\\])\$(?!\d)|\\\(.{1,400}?\\\)/g;
const SENTENCE_END = /[.!?]["'”’)\]]{0,2}(?= )|[。！？]["”’」』）]{0,2}/g;
/** These never end a sentence. */
const ABBREVIATION =
  /(?:^|[ (~[])(?:e\. ?g|i\. ?e|eg|ie|cf|vs|v\.s|viz|resp|approx|incl|a\.k\.a|w\.r\.t|i\.i\.d|figs?|eqs?|sec|refs?|vol|pp|dr|prof|mrs?|st|proc|phys|rev|j)\.$/i;
/** These end one only if a word that usually opens a sentence follows. */
const DOUBTFUL_END = /(?:^|[ (~.])(?:al|etc|Inc|Ltd|No|Ph\.D|\p{Lu})\.$/u;
const USUAL_OPENING =
  /^(?:We|Our|In|The|This|These|To|It|They|However|Here|An?|For|On|Yet|But|While|Experiments)\b/;
/** A name such as "xLSTM" or "nnU-Net" may open a sentence; a plain lower-case word does not. */
const LOWER_CASE_WORD = /^\p{Ll}+(?:[ ,.;:)]|$)/u;
const CONTEXT = 24;

/** The text with each formula blanked out at its own length, so that positions carry over. */
export function withoutFormulas(text: string): string {
  return text.replace(FORMULA, (formula) => '_'.repeat(formula.length));
}

function endsSentence(text: string, end: number): boolean {
  const before = text.slice(Math.max(0, end - CONTEXT), end);
  const after = text.slice(end, end + CONTEXT).trimStart();
  if (/[。！？].{0,2}$/.test(before)) return true;
  if (ABBREVIATION.test(before) || LOWER_CASE_WORD.test(after)) return false;
  const isBracketed = /\([^)]*$/.test(before) && /^[^(]*\)/.test(after);
  return !(isBracketed || DOUBTFUL_END.test(before)) || USUAL_OPENING.test(after);
}

export function splitSentences(text: string): string[] {
  const spaced = text.slice(0, MAX_CHARACTERS).replace(/\s+/g, ' ');
  // A displayed formula holds the full stop of its sentence.
  const masked = withoutFormulas(spaced).replace(/_(?= [A-Z])/g, (blank, at: number) =>
    spaced.startsWith('.$', at - 1) ? '.' : blank,
  );
  const ends = [...masked.matchAll(SENTENCE_END)]
    .map(({ 0: mark, index }) => index + mark.length)
    .filter((end) => endsSentence(masked, end));
  return [0, ...ends].map((start, at) => spaced.slice(start, ends[at]).trim()).filter(Boolean);
}
