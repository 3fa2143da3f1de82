import { MAX_LENGTH } from './shorten.ts';

const CONNECTIVE =
  'therefore|thus|hence|consequently|accordingly|instead|then|also|further|furthermore|moreover|additionally|finally|however|specifically|concretely|subsequently';
const POINTER = 'this|these|that|those|such|them|it|both|the above|the aforementioned';
const PAPER = '(?:paper|work|study|article|letter|note|report|manuscript|research|contribution)';

/** Openings that only tie a sentence to those before it. */
const LEAD_INS = [
  '\\(?(?:\\d|i{1,3})\\) ',
  '(?:abstract|background|context|purpose|objectives?|aims?|approach|methods?|results?|conclusions?|contributions?)(?: and \\w+)?: ',
  '(?:为此|因此|对此|为了?解决(?:上述|这一|这些|该)问题|针对(?:上述|这一|这些|该)问题)，',
  `(?:${CONNECTIVE}|first|here|herein|in response|in contrast|by contrast|in addition|in particular|as a result|as a remedy|in doing so|to do so|overall|second|third|next|and|yet|but|so),? (?=we |this |our |in this |to )`,
  `(?:${CONNECTIVE}|in response|in contrast|in addition|as a result|overall), `,
  `(?:in|with|through) (?:this|the present|the|our) ${PAPER},? (?=we )`,
  `in this ${PAPER}, `,
  `(?:to|in order to|towards?|for|with|in|on|from|given|against|under|using|based|building|built|motivated|inspired|guided|driven|informed|leveraging|following|addressing|recognizing|combining|grounded|within|drawing|exploiting) (?:[\\w-]+ ){0,4}?(?:${POINTER})(?: [\\w-]+){0,5}?(?:, | (?=we ))(?=we |this |our |in this |here|an? )`,
  `(?:to (?:address|bridge|fill|close|overcome|tackle|solve)|building (?:on|upon)) (?:this|these)(?: [\\w-]+){0,2}, (?![\\w-]+(?:,| and ))`,
  `to (?:address|bridge|fill|close|overcome|tackle|solve) the (?:[\\w-]+ )?(?:gap|issue|problem|challenge|limitation)s?, `,
].map((source) => new RegExp(`^${source}`, 'i'));

const INNER_CONNECTIVE = new RegExp(`^(we|this ${PAPER}) (?:${CONNECTIVE}|first) `, 'i');
/**
 * "We propose a model to explain this gap, in which" reads better without the pointer. The opening
 * lookahead keeps the long lookbehind from being tried at every character.
 */
const INNER_POINTER =
  /(?= (?:to|that) \w+ (?:this|these|both) )(?<=\b(?:propose|present|introduce|develop)s? [^.]{30,250}[^,]) (?:to|that) \w+ (?:this|these|both) (?:[\w-]+ )?(?:gap|issue|problem|challenge|limitation|shortcoming)s?(?=[.,:])/;
/** "A lamp that bridges this gap by dimming" becomes "a lamp that works by dimming". */
const POINTER_TO_MEANS =
  /(\bthat|\bwhich|^\p{Lu}\S+) (?:addresse|bridge|close|fill|overcome|tackle|solve|resolve)s (?:this|these|both)(?: [\w-]+){0,2} (?=by \w+ing\b|through )/u;
/** "We address these limits with Lampwick, a trap" becomes "We present Lampwick, a trap". */
const POINTER_TO_NAME =
  /^We [a-z]+ (?:this|these|both)(?: [\w-]+){0,2} (?:with|through|by introducing|by proposing) (?=\p{Lu}[^,.]{1,80}, an? )/u;
/** An opening clause that would crowd the contribution itself out of a shortened sentence. */
const LONG_PREAMBLE =
  /^(?:To|In order to|Motivated by|Inspired by|Building on|Based on|Unlike|Given) .{1,250}?, (?=(?:we|this (?:paper|work|study)) (?:propose|present|introduce|develop))/;
/** Not a name such as "k-means" or "nnU-Net", whose case matters. */
const PLAIN_WORD = /^(?:\p{Ll}{3,}(?:-\p{Ll}+)+|\p{Ll}+)(?= )/u;
const MAX_LEAD_INS = 3;

/** The sentence without the words that need its neighbours to make sense. */
export function standAlone(sentence: string): string {
  let rest = sentence;
  for (let round = 0; round < MAX_LEAD_INS; round++)
    rest = LEAD_INS.reduce((text, leadIn) => text.replace(leadIn, ''), rest);
  if (rest.length > MAX_LENGTH) rest = rest.replace(LONG_PREAMBLE, '');
  rest = rest.replace(INNER_CONNECTIVE, '$1 ').replace(INNER_POINTER, '');
  rest = rest.replace(POINTER_TO_MEANS, '$1 works ').replace(POINTER_TO_NAME, 'We present ');
  if (rest === sentence) return sentence;
  return rest.replace(PLAIN_WORD, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}
