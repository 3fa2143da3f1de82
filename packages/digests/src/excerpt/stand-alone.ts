import { MAX_LENGTH } from './shorten.ts';

const CONNECTIVE =
  'therefore|thus|hence|consequently|accordingly|instead|then|also|further|furthermore|moreover|additionally|finally|lastly|however|specifically|concretely|subsequently';
const POINTER = 'this|these|that|those|such|them|it|both|the above|the aforementioned';
const PAPER = '(?:paper|work|study|article|letter|note|report|manuscript|research|contribution)';

const POINTING_PHRASE = `(?:[\\w-]+ ){0,4}?(?:${POINTER}|our (?:findings|analysis))(?: [\\w-]+){0,5}?(?:, | (?=we ))`;
const ANNOUNCE = 'propose|present|introduce|develop|design|build|construct|study|investigate';
const MEND =
  '(?:address|bridge|close|fill|overcome|tackle|solve|resolve|answer|mitigate|(?:study|investigate|examine)(?= this question))';

/** Openings that only tie a sentence to those before it. */
const LEAD_INS = [
  '\\(?(?:\\d|i{1,3})\\) ',
  '(?:abstract|background|context|purpose|objectives?|aims?|approach|methods?|results?|conclusions?|contributions?)(?: and \\w+)?: ',
  '(?:为此|因此|对此|为了?解决(?:上述|这一|这些|该)问题|针对(?:上述|这一|这些|该)问题)，',
  `(?:${CONNECTIVE}|first|here|herein|in response|in contrast|by contrast|in addition|in particular|as a result|as such|as a remedy|in doing so|to do so|to respond|to this end|overall|second|third|next|and|yet|but|so),? (?=we |this |our |in this |to )`,
  `(?:${CONNECTIVE}|in response|in contrast|in addition|as a result|overall), `,
  `(?:in|with|through) (?:this|the present|the|our) ${PAPER},? (?=we )`,
  `in this ${PAPER}, `,
  `(?:to|in order to|towards?|based|building|built|motivated|inspired|guided|driven|informed|leveraging|following|addressing|recognizing|combining|grounded|drawing|exploiting) ${POINTING_PHRASE}(?=we |this |our |in this |here|an? )`,
  // "Under this assumption" limits a finding, so these go only before an announcement.
  `(?:for|with|in|on|from|given|against|under|using|within) ${POINTING_PHRASE}(?=(?:we|this ${PAPER}) (?:\\w+ )?(?:${ANNOUNCE}))`,
  `(?:to (?:address|bridge|fill|close|overcome|tackle|solve)|building (?:on|upon)) (?:this|these)(?: [\\w-]+){0,2}, (?![\\w-]+(?:,| and ))`,
  `to (?:address|bridge|fill|close|overcome|tackle|solve) the (?:[\\w-]+ )?(?:gap|issue|problem|challenge|limitation)s?, `,
].map((source) => new RegExp(`^${source}`, 'i'));

const INNER_CONNECTIVE = new RegExp(`^(we|this ${PAPER}) (?:${CONNECTIVE}|first) `, 'i');
/**
 * "We propose a model to explain this gap, in which" reads better without the pointer. The opening
 * lookahead keeps the long lookbehind from being tried at every character.
 */
const INNER_POINTER =
  /(?=(?: (?:that is |specifically )*(?:designed|intended|built|developed|tailored|aiming|that aims))? (?:to|that) \w+ (?:this|these|both) )(?<=\b(?:propose|present|introduce|develop)s? [^.]{30,250}[^,])(?: (?:that is |specifically )*(?:designed|intended|built|developed|tailored|aiming|that aims))? (?:to|that) \w+ (?:this|these|both) (?:[\w-]+ )?(?:gap|issue|problem|challenge|limitation|shortcoming)s?(?=[.,:])/;
/** "A lamp that bridges this gap by dimming" becomes "a lamp that works by dimming". */
const POINTER_TO_MEANS =
  /(\bthat|\bwhich|^\p{Lu}\S+) (?:addresse|bridge|close|fill|overcome|tackle|solve|resolve)s (?:(?:this|these|both)(?: [\w-]+){0,2}|the (?:gap|issue|challenge|limitation)s?) (?=by \w+ing\b|through )/u;
const MENDING = `^(We|This ${PAPER}) ${MEND}(?:e?s)? (?:this|these|both|that|the gap)(?: [\\w-]+){0,3}?`;
/** "We address these limits with Lampwick, a trap" becomes "We present Lampwick, a trap". */
const POINTER_TO_NAME = new RegExp(
  `${MENDING} (?:with|through|via) (?=\\p{Lu}[^,.]{1,80}[,:] (?:an?|the|which) |an? )`,
  'u',
);
/** "We address this by building a trap" becomes "We build a trap", unless more "-ing" verbs follow. */
const POINTER_TO_DEED = new RegExp(`${MENDING} by (\\w+)ing (?!.*(?:,|and|then) \\w+ing )`);
const DEEDS =
  'propose present introduce develop design build construct formulate reformulate cast treat learn train derive study use combine'.split(
    ' ',
  );
/** "A trap built around two principles." is a whole statement without its promise. */
const PROMISE =
  /(, an? [^,]{15,200}?),? (?:(?:that|which) (?:is )?)?(?:built (?:around|on|upon)|based on|consisting of|consists of|comprising|comprises|composed of|featuring|with|through|via) (?:two|three|four) (?:[\w-]+ ){0,2}(?:principles|components|modules|ideas|innovations|insights|designs|mechanisms|stages|steps|parts|strategies|contributions)(?=\.$)/;
/** "Instead" answers an earlier sentence, unless "of" says what to. */
const INSTEAD = /(^[\w-]+|\b(?:that|which|can|to)) instead(?! of)(?= )/;
/** Words that only say that more detail follows. */
const SIGNPOST = /^(?:Specifically|Concretely|In particular|More precisely|First(?:ly)?), /;
/** A name spelled out in brackets: "FROST (Few-Shot Robust Segmentation Tool)". */
const SPELLED_NAME = /(?<=\b[A-Z][\w+-]{1,30}) \((\p{Lu}[^()]{15,120})\)/u;
/** An opening clause that would crowd the contribution itself out of a shortened sentence. */
const LONG_PREAMBLE =
  /^(?:To|In order to|Motivated by|Inspired by|Building on|Based on|Unlike|Given) .{1,300}?, (?=(?:we|this (?:paper|work|study)) (?:propose|present|introduce|develop))/;
/** Not a name such as "k-means" or "nnU-Net", whose case matters. */
const PLAIN_WORD = /^(?:\p{Ll}{3,}(?:-\p{Ll}+)+|\p{Ll}+)(?= )/u;
const MAX_LEAD_INS = 3;

function capitalise(text: string): string {
  return text.replace(PLAIN_WORD, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

function withoutMending(sentence: string): string {
  const say = (subject: string, verb: string): string =>
    `${subject} ${subject === 'We' ? verb : `${verb.replace(/y$/, 'ie')}s`} `;
  return sentence
    .replace(POINTER_TO_NAME, (_, subject: string) => say(subject, 'present'))
    .replace(POINTER_TO_DEED, (all, subject: string, stem: string) => {
      const verb = DEEDS.find((deed) => deed === stem || deed === `${stem}e`);
      return verb ? say(subject, verb) : all;
    });
}

export function withoutSignpost(sentence: string): string {
  return SIGNPOST.test(sentence) ? capitalise(sentence.replace(SIGNPOST, '')) : sentence;
}

/** Makes room by dropping the long form of a name, where the title has it word for word. */
export function withoutSpelledName(sentence: string, title: string): string {
  if (!sentence.includes('(')) return sentence;
  return sentence.replace(SPELLED_NAME, (all, spelled: string) =>
    title.toLowerCase().includes(spelled.toLowerCase()) ? '' : all,
  );
}

/** The sentence without the words that need its neighbours to make sense. */
export function standAlone(sentence: string): string {
  let rest = sentence;
  for (let round = 0; round < MAX_LEAD_INS; round++)
    rest = LEAD_INS.reduce((text, leadIn) => text.replace(leadIn, ''), rest);
  if (rest.length > MAX_LENGTH) rest = rest.replace(LONG_PREAMBLE, '');
  rest = rest.replace(INNER_CONNECTIVE, '$1 ').replace(INNER_POINTER, '');
  rest = rest.replace(INSTEAD, '$1').replace(PROMISE, '$1');
  rest = withoutMending(rest.replace(POINTER_TO_MEANS, '$1 works '));
  return rest === sentence ? sentence : capitalise(rest);
}
