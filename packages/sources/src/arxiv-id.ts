export interface ArxivId {
  /** Without a version or a subject class: `2403.15670`, `math/0611800`. */
  id: string;
  version: number | null;
}

/** Longer than any address of a paper, tracking parameters included. */
const MAX_LENGTH = 2000;

const ADDRESS = new RegExp(
  String.raw`^(?:https?://)?(?:[a-z]+\.)?(?:${[
    String.raw`arxiv\.org/(?:abs|pdf|html|format)/`,
    String.raw`(?:huggingface|hf)\.co/papers/`,
    String.raw`doi\.org/(?=10\.48550)`,
  ].join('|')})([^?#]+)`,
  'i',
);
const PREFIX = /^(?:oai:arxiv\.org:|arxiv(?:: ?| )|(?:doi: ?)?10\.48550\/arxiv\.)/i;
const SUFFIX = /(?:\.pdf|\.md|\/| ?\[[a-z.-]+\])$/i;

const VERSION = String.raw`(?:v([1-9]\d{0,3}))?`;
const NEW_ID = new RegExp(String.raw`^(\d{4})\.(\d{4,5})${VERSION}$`, 'i');
const OLD_ID = new RegExp(String.raw`^([a-z-]+)(?:\.[a-z-]+)?/(\d{7})${VERSION}$`, 'i');

/** The old scheme closed in March 2007, so this list is final. It keeps `pmid/9901001` out. */
const OLD_ARCHIVES = new Set(
  `acc-phys adap-org alg-geom ao-sci astro-ph atom-ph bayes-an chao-dyn chem-ph cmp-lg comp-gas
  cond-mat cs dg-ga funct-an gr-qc hep-ex hep-lat hep-ph hep-th math math-ph mtrl-th nlin nucl-ex
  nucl-th patt-sol physics plasm-ph q-alg q-bio quant-ph solv-int supr-con`.split(/\s+/),
);

/**
 * Reads text that is, as a whole, an arXiv id: bare, prefixed with `arXiv:`, an OAI id, arXiv's own
 * DOI, or the address of the paper at arXiv or Hugging Face. It does not search prose for one.
 */
export function parseArxivId(text: string): ArxivId | null {
  if (text.length > MAX_LENGTH) return null;
  const trimmed = text.trim();
  const path = ADDRESS.exec(trimmed)?.[1]?.replace(/%2f/gi, '/') ?? trimmed;
  const bare = path.replace(PREFIX, '').replace(SUFFIX, '');
  return readNewId(bare) ?? readOldId(bare);
}

function readNewId(text: string): ArxivId | null {
  const [, month, serial, version] = NEW_ID.exec(text) ?? [];
  if (!month) return null;
  return { id: `${month}.${serial}`, version: version ? Number(version) : null };
}

function readOldId(text: string): ArxivId | null {
  const [, archive, serial, version] = OLD_ID.exec(text.toLowerCase()) ?? [];
  if (!archive || !OLD_ARCHIVES.has(archive)) return null;
  return { id: `${archive}/${serial}`, version: version ? Number(version) : null };
}
