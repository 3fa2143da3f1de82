const WORK =
  'paper|work|study|article|letter|note|report|manuscript|research|survey|review|chapter|thesis|dissertation|tutorial|book|monograph|essay|perspective|project|contribution';
const AUTHORS = `(?:we|I|(?:this|the present|our) (?:[\\w-]+ ){0,2}?(?:${WORK})|the (?:paper|article|authors)) (?:\\w+ly |now |here |also |have )?`;

/** Verbs are given without their final "e" or "s". */
const ANNOUNCING = 'propos|present|introduc';
const MAKING =
  'develop|design|build|built|construct|creat|contribut|releas|devis|deriv|establish|provid|offer|describ|report|formaliz|formalis|formulat|extend|survey|review|curat|put forward|adapt|synthesiz|synthesis';
const FINDING =
  'show|prov|find|found|argu|demonstrat|identif(?:y|i)|reveal|discover|uncover|characteriz|characteris|giv|recast|reframe|reformulat|cast';
const STUDYING =
  'stud(?:y|i)|investigat|examin|explor|analyz|analys|ask|revisit|evaluat|compar|benchmark|audit|test|measur|quantif(?:y|i)|assess|conduct|address|tackl|consider|aim|focus|answer|apply|appli|train';

const authorsDo = (verbs: string): RegExp =>
  new RegExp(`\\b${AUTHORS}(?:${verbs})(?:e?[sd]?)\\b`, 'i');

/** How plainly the authors speak of their own work. The first cue that fits counts. */
const VOICES: [RegExp, number][] = [
  [authorsDo(ANNOUNCING), 5],
  [/(?:本文|本研究|我们|该文|文中)[^，。]{0,20}(?:提出|设计|构建|介绍)|を提案/, 5],
  [authorsDo(MAKING), 4],
  [authorsDo(FINDING), 4],
  [/\b(?:is|are|was) (?:proposed|presented|introduced)\b|提出了?一[种个]/, 3.5],
  [/\bour (?:\w+ )?contributions? (?:is|are)\b|\bthe resulting \w+, /i, 3.5],
  [authorsDo(STUDYING), 3.25],
  [new RegExp(`\\b(?:we|(?:this|the present) (?:${WORK}))\\b|本文|本研究|我们`, 'i'), 2.25],
  [
    /\b(?:results|experiments|findings|analys[ie]s) (?:show|indicate|reveal|suggest|demonstrate)/i,
    2,
  ],
  [/\b(?:our|the proposed)\b|\b(?:was|were) (?:\w+ly )?\w+ed\b|\boutperform/i, 1.5],
];

const HOUSEKEEPING =
  /https?:\/\/|github\.com|\b(?:code|data|models?)\b[^.]{0,60}\b(?:available|released)\b/i;
const STATE_OF_FIELD =
  /^(?:however|existing|prior|previous|recent|current|despite|traditional|conventional)\b|然而|现有|近年来/i;

/** Every cue that fits counts. */
const SIGNS: [RegExp, number][] = [
  // A name with its definition: "FROST, a segmenter that".
  [/\b[A-Z][\w+-]{1,30}[)}]?[,:] (?:an?|the first) /, 0.75],
  [HOUSEKEEPING, -4],
  // A report of experiments, which presumes that the method is known.
  [/\b(?:extensive|comprehensive) (?:experiment|evaluation)s?\b|^experiment|实验/i, -1.5],
  [
    /\bwe (?:evaluate|validate|test|demonstrate) (?:it|our|the (?:proposed|method|approach))\b/i,
    -2,
  ],
  // A table of contents.
  [/\b(?:two|three|four|five|several|following) (?:\w+ )?contributions[.:]$|fold[.:]$/i, -2],
  // It leans on an earlier sentence.
  [/\b(?:these|those) (?:two|three|four)\b|^in doing so/i, -1],
  [new RegExp(`\\b(?:this|these|such) (?!as |that |(?:[\\w-]+ ){0,2}(?:${WORK})\\b)`, 'i'), -0.5],
  [/^(?:it|they|its|their|both)\b/i, -1],
  [STATE_OF_FIELD, -1],
  [/\?$/, -1],
];

/** Above zero for a sentence worded like a statement of the paper's contribution. */
export function cueScore(sentence: string): number {
  const voice = VOICES.find(([cue]) => cue.test(sentence))?.[1] ?? 0;
  return SIGNS.reduce(
    (score, [cue, weight]) => (cue.test(sentence) ? score + weight : score),
    voice,
  );
}

/** Whether the sentence adds a lesser contribution to one already stated. */
export function isAfterthought(sentence: string): boolean {
  return /\b(?:we (?:also|further|additionally)|to further)\b|^(?:second|third|finally|further|moreover|additionally|in addition|此外)/i.test(
    sentence,
  );
}

/** Whether the sentence is about other work, or only says where the code is. */
export function isAside(sentence: string): boolean {
  return HOUSEKEEPING.test(sentence) || STATE_OF_FIELD.test(sentence);
}

/** Whether the sentence ends by promising what the next one tells: "built on two key ideas." */
export function isTeaser(sentence: string): boolean {
  return /\b(?:two|three|four) (?:[\w-]+ ){0,2}(?:components|modules|ideas|innovations|insights|designs|mechanisms|stages|steps|parts)\.$/.test(
    sentence,
  );
}

/** "FROST is a segmenter that", where the title is "FROST: ...", announces it as well as "we" does. */
export function defines(sentence: string, name: string): boolean {
  const at = sentence.indexOf(name);
  return at >= 0 && /^\)? (?:is|are) (?:an?|the) /.test(sentence.slice(at + name.length));
}
