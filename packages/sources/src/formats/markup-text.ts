import { toScript } from '@offprint/wording';
import { type Element, textOf } from './elements.ts';

const BLOCKS =
  `p div br hr h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table thead tbody tr td th blockquote
  pre section article header footer aside figure figcaption center sec title`.split(/\s+/);
const INLINES = `a abbr b big bold cite code del em font i img inf ins italic mark q s sc scp small
  span strong sub sup tt u wbr html body picture source time inline-formula tex-math named-content
  alternatives math mi mn mo ms mtext mspace mrow msub msup msubsup mfrac msqrt mroot mover munder
  munderover mstyle mfenced mpadded mmultiscripts mprescripts none mtable mtr mtd semantics`.split(
  /\s+/,
);
const UNSEEN = 'script style iframe svg video audio annotation annotation-xml'.split(' ');

/** The tags of HTML, JATS and MathML that publishers put in titles and abstracts. */
export const TAG_NAMES = [...BLOCKS, ...INLINES, ...UNSEEN];

export const PARAGRAPH_BREAK = '\u2029';
/** Marks a subscript that Unicode cannot lower. */
const LEVEL = '\ufdd1';

const ACCENTS: Record<string, string> = {
  '¯': '\u0304',
  '‾': '\u0304',
  '^': '\u0302',
  ˆ: '\u0302',
  '~': '\u0303',
  '˜': '\u0303',
  '˙': '\u0307',
  '→': '\u20d7',
};

// Publishers lose the spaces around MathML. A chemical element, unit or ordinal ending has none.
const WORD_BEFORE = /(?:\p{L}\p{Ll}{2}|(?<!\p{L})(?:\p{Ll}{2}|a|On)|[,;:])$/u;
const WORD_AFTER = /^(?!(?:th|st|nd|rd|mol)\b)\p{L}?\p{Ll}{2}/u;

function localName(node: Element | string | undefined): string {
  return typeof node === 'object' ? node.name.slice(node.name.indexOf(':') + 1).toLowerCase() : '';
}

/** Whether a tag only styles or arranges text. Feeds have a `title` and `source` of their own. */
export function isFormatting(name: string): boolean {
  const tag = name.toLowerCase();
  return (BLOCKS.includes(tag) || INLINES.includes(tag)) && tag !== 'title' && tag !== 'source';
}

/** Markup as Unicode text, with `PARAGRAPH_BREAK` around each block. */
export function flatten(content: Element['content']): string {
  const text = flattenAll(content);
  if (!text.includes(LEVEL)) return text;
  // A formula with only some of its subscripts lowered would mislead.
  const levelled = (word: string): string =>
    word.replace(/[₀-ₜ]/g, (sign) => sign.normalize('NFKC')).replaceAll(LEVEL, '');
  return text.replace(/\S+/g, (word) => (word.includes(LEVEL) ? levelled(word) : word));
}

function flattenAll(content: Element['content']): string {
  const pieces = content.map(flattenNode);
  const spaced = pieces.map((text, at) => {
    if (!/^(?:math|inline-formula)$/.test(localName(content[at]))) return text;
    const followsWord = WORD_BEFORE.test(pieces[at - 1]?.slice(-4) ?? '');
    const lead = followsWord && !/^[\p{No}\p{Lm}⁺⁻₊₋^_]/u.test(text) ? ' ' : '';
    return lead + text + (WORD_AFTER.test(pieces[at + 1] ?? '') ? ' ' : '');
  });
  return spaced.join('');
}

function flattenNode(node: Element | string): string {
  if (typeof node === 'string') return node;
  const name = localName(node);
  if (UNSEEN.includes(name)) return '';
  if (name === 'math') return formula(node);
  // Some send the whole TeX document from which a formula's picture was made.
  if (name === 'tex-math')
    return (
      textOf(node)
        .split(/\\(?:begin|end)\{document\}/, 2)
        .at(-1) ?? ''
    );
  // JATS gives one formula in several forms, side by side.
  const math = node.content.find((each) => localName(each) === 'math');
  if (math && (name === 'alternatives' || name === 'inline-formula')) return flattenNode(math);
  const text = flattenAll(node.content);
  if (name === 'sup' || name === 'sub' || name === 'inf')
    return text.replace(/\S(?:.*\S)?/s, name === 'sup' ? raised : lowered);
  return BLOCKS.includes(name) ? PARAGRAPH_BREAK + text + PARAGRAPH_BREAK : text;
}

/** Set level with its base, an exponent would read as another number. A word or mark would not. */
function raised(text: string): string {
  if (/^(?:\p{L}{2,}|[^\p{L}\p{N}+−–∘∗-]*)$/u.test(text)) return text;
  return toScript('^', text) ?? `^${bracket(text)}`;
}

function lowered(text: string): string {
  if (/\p{L}{2}/u.test(text)) return text;
  return toScript('_', text) ?? LEVEL + text;
}

function bracket(text: string): string {
  return /^(?:[\d.]+|\P{M}[\p{M}\p{No}\p{Lm}]*)$/u.test(text) ? text : `(${text})`;
}

/** MathML, in which white space between elements means nothing. */
function formula(node: Element | string): string {
  if (typeof node === 'string') return node.trim().replace(/[\u2061-\u2064]/g, '');
  const name = localName(node);
  if (UNSEEN.includes(name)) return '';
  const nodes = node.content.filter((each) => typeof each !== 'string' || each.trim());
  const parts = nodes.map(formula);
  const [base = '', second = '', third = ''] = parts;
  switch (name) {
    case 'mtext':
      return textOf(node);
    case 'mspace':
      return ' ';
    case 'msup':
      return base + raised(second);
    case 'mover':
      return base + (Object.hasOwn(ACCENTS, second) ? ACCENTS[second] : raised(second));
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return base + lowered(second) + raised(third);
    case 'mmultiscripts': {
      const split = nodes.findIndex((each) => localName(each) === 'mprescripts') + 1;
      const [before, after] = split
        ? [parts.slice(split), parts.slice(1, split - 1)]
        : [[], parts.slice(1)];
      const scripts = (list: string[]): string =>
        list.map((text, at) => (at % 2 ? raised(text) : lowered(text))).join('');
      return scripts(before) + base + scripts(after);
    }
    case 'mfrac':
      return `${bracket(base)}/${bracket(second)}`;
    case 'msqrt':
      return `√${bracket(parts.join(''))}`;
    case 'mroot':
      return `${raised(second)}√${bracket(base)}`;
    case 'mfenced':
      return (node.attributes.open ?? '(') + parts.join(',') + (node.attributes.close ?? ')');
    default:
      return parts.join('');
  }
}
