import sax from 'sax';
import { createTreeBuilder, type Element, findAll, type TreeBuilder } from './elements.ts';
import { EntryError, FormatError } from './format-error.ts';
import { MAX_FAULTS, MAX_NODES } from './limits.ts';
import { isFormatting } from './markup-text.ts';
import { shorten } from './values.ts';
import { createNameResolver } from './xml-names.ts';

/** Bad markup inside one of these spoils only that entry. */
const ENTRY_NAMES = new Set(['item', 'entry', 'paper']);
const HOLDS_FIELDS = new Set([
  ...ENTRY_NAMES,
  'rss',
  'rdf:RDF',
  'channel',
  'feed',
  'collection',
  'volume',
]);

/** CDATA and comments are matched only so that the signs inside them are passed over. */
const BARE_SIGN =
  /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)|&(?!#?\w{1,32};)|<(?![\p{L}_/!?])/gu;

/** sax takes quadratic time over a `<!` that runs on, so that is read as text wherever it stands. */
const ENDLESS_DECLARATION = /<(?=\s*!(?!--|\[CDATA\[|DOCTYPE)[^>"']{200})/gi;

const UNCLOSED = 'Unexpected close tag';
/** An unknown entity stays in the text as it was written. */
const HARMLESS = ['Invalid character entity', 'Unquoted attribute value'];

/** sax checks the length of comments, names and attributes only between writes. */
const CHUNK_LENGTH = 1024 * 1024;

/**
 * The root of a complete XML document. HTML's named entities, its unpaired tags in a field, and a
 * bare `&` or `<` are tolerated, since feeds are full of them. Entities that a document declares
 * are refused, never expanded.
 */
export function parseXml(text: string): Element {
  const tree = createTreeBuilder('XML');
  const parser = createParser(tree);
  const escaped = escapeBareSigns(text).replace(ENDLESS_DECLARATION, '&lt;');
  for (let start = 0; start < escaped.length; start += CHUNK_LENGTH) {
    parser.write(escaped.slice(start, start + CHUNK_LENGTH));
  }
  const [root] = findAll(tree.document, () => true);
  if (!root || tree.open.length > 0) {
    throw new FormatError('The XML is cut off: it ends before its closing tag.');
  }
  parser.close();
  return root;
}

/** Sets aside an entry whose markup is broken, since any of its fields could be wrong. */
export function checkMarkup(entry: Element): void {
  if (entry.fault) throw new EntryError(`Its XML is broken (${entry.fault}).`);
}

function escapeBareSigns(text: string): string {
  const pieces: string[] = [];
  let end = 0;
  for (const { 0: match, index } of text.matchAll(BARE_SIGN)) {
    if (match.length > 1) continue;
    if (pieces.push(text.slice(end, index), match === '&' ? '&amp;' : '&lt;') > MAX_NODES) {
      throw new FormatError('The XML has too many unescaped & and < signs.');
    }
    end = index + 1;
  }
  return pieces.join('') + text.slice(end);
}

function createParser(tree: TreeBuilder): sax.SAXParser {
  const parser = sax.parser(true);
  // Searching the text also makes V8 flatten it: sax builds it from a node for each character.
  const addText = (text: string): void => tree.text(text.replaceAll('\0', ''));
  const resolveName = createNameResolver(tree.open);
  let hasRoot = false;

  parser.ondoctype = (doctype) => {
    if (/<!ENTITY/i.test(doctype)) {
      throw new FormatError('The XML declares entities of its own, which is not allowed.');
    }
  };
  parser.onattribute = ({ name }) => {
    tree.count();
    // sax calls this method on the attributes, and would crash once it was overwritten.
    if (name === 'hasOwnProperty') delete parser.tag.attributes[name];
  };
  parser.onopentag = (tag) => {
    if (hasRoot && tree.open.length === 0) {
      throw new FormatError('The XML holds more than one document.');
    }
    hasRoot = true;
    const { attributes } = tag as sax.Tag;
    const name = resolveName(tag.name, attributes);
    if (ENTRY_NAMES.has(name) && openEntry(tree)?.name === name) {
      throw new FormatError(
        `The XML is broken: the <${name}> before line ${parser.line + 1} never ends.`,
      );
    }
    tree.start(name, attributes);
  };
  parser.oncdata = addText;
  handleFaults(parser, tree, addText);
  return parser;
}

/** sax reports each element that a closing tag passes over before it knows whether any matches. */
function handleFaults(
  parser: sax.SAXParser,
  tree: TreeBuilder,
  addText: (text: string) => void,
): void {
  let faults = 0;
  let passedOver = 0;
  let strayTag = '';
  const isInField = (): boolean => !HOLDS_FIELDS.has(tree.open.at(-1)?.name ?? 'feed');

  function blame(problem: string): void {
    const fault = `${shorten(problem, 80).replace(/\.$/, '')}, at line ${parser.line + 1}`;
    const entry = openEntry(tree);
    if (!entry || problem.startsWith('Max buffer'))
      throw new FormatError(`The XML is broken (${fault}).`);
    entry.fault ??= fault;
  }

  parser.onerror = ({ message }) => {
    if (++faults > MAX_FAULTS) throw new FormatError(`The XML has more than ${MAX_FAULTS} faults.`);
    const [problem = ''] = message.split('\n', 1);
    const unmatched = /^Unmatched closing tag: (.*)/.exec(problem)?.[1];
    if (unmatched) passedOver = 0;
    if (problem === UNCLOSED) passedOver++;
    else if (unmatched && isFormatting(unmatched) && isInField()) strayTag = `</${unmatched}>`;
    else if (!HARMLESS.includes(problem)) blame(problem);
    parser.resume();
  };
  parser.onclosetag = (name) => {
    tree.open.pop();
    if (passedOver === 0) return;
    passedOver--;
    if (!isFormatting(name) || !isInField()) blame(UNCLOSED);
  };
  // sax passes a closing tag that matches nothing on as text.
  parser.ontext = (text) => {
    addText(text.replace(strayTag, ''));
    strayTag = '';
  };
}

function openEntry(tree: TreeBuilder): Element | undefined {
  return tree.open.find(({ name }) => ENTRY_NAMES.has(name));
}
