export const WORK =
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
  /https?:\/\/|github\.com|\bon github\b|\bwe hope\b|\b(?:code|data|models?)\b[^.]{0,60}\b(?:available|released)\b/i;
const STATE_OF_FIELD =
  /^(?:however|existing|prior|previous|recent|current|despite|traditional|conventional)\b|然而|现有|近年来/i;

const EXPERIMENTS = /\b(?:extensive|comprehensive) (?:experiment|evaluation)s?\b|^experiment|实验/i;

/** Every cue that fits counts. */
const SIGNS: [RegExp, number][] = [
  // A name with its definition: "FROST, a segmenter that".
  [/\b[A-Z][\w+-]{1,30}[)}]?[,:] (?:an?|the first) /, 0.75],
  [HOUSEKEEPING, -4],
  // A report of experiments, which presumes that the method is known.
  [EXPERIMENTS, -1.5],
  [
    /\bwe (?:evaluate|validate|test|demonstrate) (?:it|our|the (?:proposed|method|approach))\b/i,
    -2,
  ],
  // A table of contents.
  [/\b(?:two|three|four|five|several|following) (?:\w+ )?contributions[.:]$|fold[.:]$/i, -2],
  [STATE_OF_FIELD, -1],
  [/\bour goal is\b|\bthe importance of\b/i, -1.5],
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
  return /\b(?:we (?:also|further|additionally)|to further|(?:is|are) (?:also|further))\b|^(?:second|third|finally|lastly|further|moreover|additionally|in addition|此外)/i.test(
    sentence,
  );
}

const SET_UP =
  /\bwe (?:\w+ )?(?:evaluate|validate|test|assess|conduct|benchmark)\b|\b(?:is|are|was|were) (?:\w+ly )?(?:evaluated|validated|tested)\b|\bconduct (?:evaluations|experiments)/i;
const MORAL =
  /\b(?:goal is to|aims? to|the (?:importance|potential|promise) of|pav(?:es?|ing) the way|provides? an? (?:\w+ )?foundation|synergistic|we believe)/i;

/** Whether the sentence says how the work was tried, or why it matters, but not what came of it. */
export function isPadding(sentence: string): boolean {
  return (SET_UP.test(sentence) && !isFinding(sentence)) || MORAL.test(sentence);
}

/** Whether the sentence is worded like an account of how things are without the paper. */
export function isAboutField(sentence: string): boolean {
  return /\b(?:typically|often|usually|commonly|widely|increasingly|challenging|difficult|expensive|existing)\b/.test(
    sentence,
  );
}

/** Whether the sentence is about other work, says where the code is, or boasts with no figure. */
export function isAside(sentence: string): boolean {
  const isBoast = EXPERIMENTS.test(sentence) && !/ \d/.test(sentence);
  return isBoast || HOUSEKEEPING.test(sentence) || STATE_OF_FIELD.test(sentence);
}

const FIRST_ITEM = /(?:[ (](?:1|i)\)|: [Ff]irst(?:ly)?, |\b(?:Stage|Phase|Step) (?:1|I)\b)/;
const SECOND_ITEM = /(?:[ (](?:2|ii)\)|\b[Ss]econd(?:ly)?, |\b(?:Stage|Phase|Step) (?:2|II)\b)/;

/** Whether the text breaks off a list, or ends by promising one: "built on two key ideas." */
export function isTeaser(text: string): boolean {
  if (text.endsWith('…') && /\b(?:two|three|four|five) [^:.]{0,60}:/.test(text)) return true;
  if (FIRST_ITEM.test(text) && !SECOND_ITEM.test(text)) return true;
  return /\b(?:two|three|four|five|several|following) (?:[\w-]+ ){0,2}(?:components|modules|ideas|innovations|insights|designs|mechanisms|stages|steps|parts|phases|ways|contributions|findings|results|questions|challenges|strategies|principles|things|axes|techniques|aspects|factors|novelties|properties|modifications|improvements)[.:]$|\?$/.test(
    text.slice(-80),
  );
}

const STUDY = authorsDo(`${STUDYING}|perform`);
const FINDING_CUE =
  /\b(?:we (?:\w+ )?(?:find|found|show|prove|observe)|(?:results?|experiments|findings|analys[ie]s|evaluations?) (?:show|indicate|reveal|suggest|demonstrate))|\d ?(?:%|×)|\boutperform/i;

/** Whether the sentence says what was looked into, which leaves open what came of it. */
export function isStudy(sentence: string): boolean {
  return (
    STUDY.test(sentence) ||
    /\b(?:a|an|first) (?:[\w-]+ ){0,3}(?:study|analysis|evaluation|comparison|benchmark of)\b/.test(
      sentence,
    )
  );
}

export function isFinding(sentence: string): boolean {
  return FINDING_CUE.test(sentence);
}

/** "FROST is a segmenter that", where the title is "FROST: ...", announces it as well as "we" does. */
export function defines(sentence: string, name: string): boolean {
  const at = sentence.indexOf(name);
  return at >= 0 && /^\)? (?:is|are) (?:an?|the) /.test(sentence.slice(at + name.length));
}
