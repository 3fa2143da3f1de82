import { FormatError } from './format-error.ts';
import { MAX_DEPTH, MAX_NODES } from './limits.ts';

/** An element of XML or HTML. Trees are at most `MAX_DEPTH` deep, so recursion over them is safe. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  content: (Element | string)[];
  /** What is wrong with the markup of an XML entry. */
  fault?: string;
}

export interface TreeBuilder {
  document: Element;
  /** The elements that have not been closed, outermost first. */
  open: Element[];
  /** Counts an element or an attribute against the limit. */
  count(): void;
  start(name: string, attributes: Element['attributes']): void;
  text(text: string): void;
}

export function createTreeBuilder(language: 'XML' | 'HTML'): TreeBuilder {
  const document: Element = { name: '', attributes: {}, content: [] };
  const open: Element[] = [];
  let nodes = 0;

  function count(): void {
    if (++nodes <= MAX_NODES) return;
    throw new FormatError(`The ${language} has more than ${MAX_NODES} elements and attributes.`);
  }

  function start(name: string, attributes: Element['attributes']): void {
    count();
    const element = { name, attributes, content: [] };
    (open.at(-1) ?? document).content.push(element);
    if (open.push(element) > MAX_DEPTH) {
      throw new FormatError(`The ${language} is nested more than ${MAX_DEPTH} deep.`);
    }
  }

  function text(piece: string): void {
    const { content } = open.at(-1) ?? document;
    const last = content.at(-1);
    if (typeof last === 'string') content[content.length - 1] = last + piece;
    else content.push(piece);
  }

  return { document, open, count, start, text };
}

export function children(parent: Element | undefined, name: string): Element[] {
  return (parent?.content ?? []).filter((node) => isNamed(node, name));
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.content.find((node) => isNamed(node, name));
}

/** Feeds made from templates get the case wrong, as in `pubdate`. */
function isNamed(node: Element | string, name: string): node is Element {
  if (typeof node === 'string' || node.name.length !== name.length) return false;
  return node.name === name || node.name.toLowerCase() === name.toLowerCase();
}

/** The outermost matching elements below `parent`, in document order. */
export function findAll(
  parent: Element | undefined,
  matches: (element: Element) => boolean,
  found: Element[] = [],
): Element[] {
  for (const node of parent?.content ?? []) {
    if (typeof node === 'string') continue;
    if (matches(node)) found.push(node);
    else findAll(node, matches, found);
  }
  return found;
}

/** All the text inside, with nothing trimmed or added: inline tags can split a word. */
export function textOf(node: Element | string | undefined): string {
  return typeof node === 'string' ? node : (node?.content.map(textOf).join('') ?? '');
}

/** The trimmed text of the first child with any, trying the names in order. */
export function childText(parent: Element | undefined, ...names: string[]): string | null {
  const candidates = names.flatMap((name) => children(parent, name));
  return candidates.map((element) => textOf(element).trim()).find(Boolean) ?? null;
}
