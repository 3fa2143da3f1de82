export interface InterestParts {
  /** Empty when the interest only says what to leave out. */
  wanted: string;
  unwanted: string[];
}

/** A longer text, which only `offprint rank` takes, is an abstract. Its "not" is about its findings, unless the reader speaks as "I". */
const MAX_NOTE_LENGTH = 500;

const DO_NOT = String.raw`(?:do(?:es)?\s*n[o']?t|never)\s+(?:really\s+)?`;
/** In "methods that do not need labels" and "when scaling does not work", it is not the reader who does not. */
const NOT_OF_A_SUBJECT = String.raw`(?<!\b(?:that|which|when|why|where)\s(?:(?!I\s|we\s)[\w-]+\s){0,3})`;
const DISLIKE = String.raw`${NOT_OF_A_SUBJECT}${DO_NOT}(?:want|like|need|care|send|show|include|read|work)|(?:not\s+(?:\w+\s+)?|un)interested|no\s+interest|dislike|(?<=\b(?:I|we)\s(?:really\s)?)hate|(?:tired|sick)\s+of`;
const CLAUSE_START = String.raw`(?<=^|[,:(—–]|\s-|\b(?:but|and|though|please|just|also))\s*`;
const AUXILIARY = String.raw`\b(?:do|does|did|is|are|was|were|can|could|will|would|should|may|need|has|have|or|when|why)\s`;

/** "Learning without labels", "no-reference metrics" and "models that do not forget" name subjects. */
const REFUSAL = new RegExp(
  [
    String.raw`\b(?:${DISLIKE}|except|excluding|other\s+than|apart\s+from|rather\s+than|instead\s+of|(?:any|every)thing\s+but)\b`,
    String.raw`${CLAUSE_START}\b(?:no(?!\s+(?:regret|reference|free\s+lunch))|nothing|none|never|neither|exclude|leave\s+out|fewer)(?=[\s:])`,
    String.raw`(?<=^|\b(?:but|please)\s)(?:ignore|avoid|skip(?!\s+connection))\s`,
    String.raw`(?<=^|[,(]|\bbut)\s*without\s`,
    String.raw`(?<!${AUXILIARY})\bnot(?=[\s:])(?!\s+(?:only|just)\b)`,
    // A Chinese sentence often holds English terms, which must not count as wanted when it refuses them.
    '不要|不想|不看|不需要|不关心|不包括|别推|排除|除了',
  ].join('|'),
  'i',
);
const OWN_REFUSAL = new RegExp(String.raw`\bI(?:'m|\s+am|\s+have)?\s+(?:${DISLIKE})\b`, 'i');
/** The subject comes before these. */
const VERDICT = new RegExp(
  String.raw`\b(?:${DO_NOT}interests?\s+me|(?:is|are)\s*n[o']?t\s+(?:for\s+me|my\s+thing|interesting|relevant|of\s+interest|wanted)|bores?\s+me|no,?\s+thanks|excluded\s*$)|不感兴趣|没有?兴趣|除外`,
  'i',
);
/** A refusal runs over a list's commas, and ends at one of these. */
const TURN =
  /[.;!?]+(?:\s|$)(?<!\b(?:e\.g|i\.e|vs)\.\s)|[\n)]|(?<!thing\s)(?=\bbut\b)|,(?=\s*(?:and\s+)?(?:I|only|just|more|prefer)\b)|[。；！？）]|(?=但)|，(?=我|只|想)/i;

/** Parts what an interest asks for from what it refuses, as in "agents, but not GUI agents". */
export function splitInterest(text: string): InterestParts {
  const isNote = text.length <= MAX_NOTE_LENGTH;
  const wanted: string[] = [];
  const unwanted: string[] = [];
  for (const part of text.replaceAll('’', "'").split(TURN)) {
    const clause = part.replace(/\s+/g, ' ').trim();
    const verdict = isNote ? VERDICT.exec(clause) : null;
    const refusal = (isNote ? REFUSAL : OWN_REFUSAL).exec(clause);
    if (verdict) unwanted.push(clause.slice(0, verdict.index));
    else if (refusal) {
      wanted.push(clause.slice(0, refusal.index));
      const refused = clause.slice(refusal.index + refusal[0].length);
      unwanted.push(...refused.split(/[,，、]|\b(?:n?or|no|not)\s/i));
    } else wanted.push(clause);
  }
  const tidy = (parts: string[]): string[] =>
    parts
      .map((part) => part.trim())
      .filter((part) => !/^(?:but|and|please|I|I'm|I am|但是?|我|)$/i.test(part));
  return { wanted: tidy(wanted).join('; '), unwanted: tidy(unwanted) };
}
