import type { Element } from './elements.ts';

/** The prefix by which parsers know each namespace, whichever one a document chose. */
const PREFIXES: [RegExp, string][] = [
  [/w3\.org\/2005\/Atom|purl\.org\/atom\/ns/i, 'atom:'],
  [/purl\.org\/dc\/(?:elements|terms)/, 'dc:'],
  [/purl\.org\/rss\/1\.0\/modules\/content/, 'content:'],
  [/prismstandard\.org|purl\.org\/rss\/1\.0\/modules\/prism/, 'prism:'],
  [/purl\.org\/rss\/1\.0\/?$|w3\.org\/1999\/xhtml/, ''],
  [/22-rdf-syntax-ns/, 'rdf:'],
  [/arxiv\.org\/schemas\/atom/, 'arxiv:'],
  [/spec\/opensearch/, 'opensearch:'],
];

interface Binding {
  /** Undefined for a namespace that no parser reads. */
  prefix: string | undefined;
  /** The declaring element, known by its attributes and its place among the open ones. */
  attributes: Element['attributes'];
  depth: number;
}

/**
 * Renames each element as it opens. Atom's elements have no prefix in an Atom feed, and `atom:`
 * when RSS borrows them. A prefix that is unknown or was never declared stays as it is.
 */
export function createNameResolver(
  open: Element[],
): (name: string, attributes: Element['attributes']) => string {
  const bindings = new Map<string, Binding[]>();

  function declare(attributes: Element['attributes']): void {
    for (const key of Object.keys(attributes).filter((name) => name.startsWith('xmlns'))) {
      const namespace = attributes[key]?.slice(0, 100) ?? '';
      const prefix = PREFIXES.find(([address]) => address.test(namespace))?.[1];
      const stack = bindings.get(key) ?? [];
      stack.push({ prefix, attributes, depth: open.length });
      bindings.set(key, stack);
    }
  }

  return (name, attributes) => {
    declare(attributes);
    const colon = name.indexOf(':');
    const stack = bindings.get(colon < 0 ? 'xmlns' : `xmlns:${name.slice(0, colon)}`) ?? [];
    const inScope = (binding: Binding): boolean =>
      binding.attributes === (open[binding.depth]?.attributes ?? attributes);
    stack.length = stack.findLastIndex(inScope) + 1;
    const prefix = stack.at(-1)?.prefix;
    if (prefix === undefined) return name;
    const isAtomFeed = (open[0]?.name ?? 'feed') === 'feed';
    return (prefix === 'atom:' && isAtomFeed ? '' : prefix) + name.slice(colon + 1);
  };
}
