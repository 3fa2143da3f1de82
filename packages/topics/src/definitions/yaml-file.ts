import { decodeText } from '@offprint/decoding';
import { describeError, UserError } from '@offprint/errors';
import { CST, type Document, isMap, isNode, isScalar, Lexer, parseDocument, visit } from 'yaml';

const MAX_FILE_BYTES = 128 * 1024;
const MAX_BRACKET_DEPTH = 20;
const MAX_COLLECTIONS_ON_A_LINE = 20;
const MAX_ALIASES = 50;

interface YamlFile {
  /** Every scalar is a string, so that 2403.15670 keeps its last zero and `no` stays a word. */
  value: unknown;
  errorAt(path: PropertyKey[], cause: string): UserError;
}

type ErrorAtOffset = (offset: number, cause: string) => UserError;

/** The parser recurses, so depth is checked on the flat token stream first. */
function checkNesting(source: string, errorAt: ErrorAtOffset): void {
  let [offset, brackets, onLine] = [0, 0, 0];
  for (const token of new Lexer().lex(source)) {
    const type = CST.tokenType(token);
    if (type === 'flow-seq-start' || type === 'flow-map-start') brackets++;
    else if (type === 'flow-seq-end' || type === 'flow-map-end') brackets--;
    else if (type === 'seq-item-ind' || type === 'explicit-key-ind') onLine++;
    else if (type === 'map-value-ind' && brackets === 0) onLine++;
    else if (type === 'newline') onLine = 0;
    if (brackets > MAX_BRACKET_DEPTH || onLine > MAX_COLLECTIONS_ON_A_LINE)
      throw errorAt(offset, `nested more than ${MAX_BRACKET_DEPTH} levels deep`);
    if (type !== 'scalar' && type !== 'doc-mode' && type !== 'flow-error-end')
      offset += token.length;
  }
}

function checkAliases(document: Document, errorAt: ErrorAtOffset): void {
  let count = 0;
  visit(document, {
    Alias(_key, alias): void {
      const offset = alias.range?.[0] ?? 0;
      if (++count > MAX_ALIASES) throw errorAt(offset, `more than ${MAX_ALIASES} aliases`);
      if (!alias.resolve(document))
        throw errorAt(
          offset,
          `no anchor is named "${alias.source}"; quote text that starts with *`,
        );
    },
  });
}

function offsetOf(document: Document, path: PropertyKey[]): number {
  const root = document.contents;
  const node =
    path.length === 1 && isMap(root)
      ? root.items.find(({ key }) => isScalar(key) && key.value === path[0])?.key
      : document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 1 ? offsetOf(document, path.slice(0, -1)) : 0;
}

const PLAIN_CAUSES: Partial<Record<string, string>> = {
  MULTIPLE_DOCS: 'a second document starts here; keep one topic in each file',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and put quotes around text that contains ": "',
  DUPLICATE_KEY: 'this key appears twice',
};

export function checkFileSize(fileName: string, size: number): void {
  if (size > MAX_FILE_BYTES)
    throw new UserError(`${fileName}:1: the file is larger than ${MAX_FILE_BYTES / 1024} KB`);
}

/** Parses a small YAML file however an editor saved it. Errors read `file:line: cause`. */
export function readYamlFile(fileName: string, bytes: Uint8Array): YamlFile {
  checkFileSize(fileName, bytes.length);
  const source = decodeText(bytes).replace(/\r\n?/g, '\n');
  const errorAt: ErrorAtOffset = (offset, cause) =>
    new UserError(`${fileName}:${source.slice(0, offset).split('\n').length}: ${cause}`);
  if (source.includes('\0'))
    throw errorAt(source.indexOf('\0'), 'this is not UTF-8 or UTF-16 text; save it as UTF-8');

  checkNesting(source, errorAt);
  const options = { schema: 'failsafe', prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(source, options);
  const [error] = document.errors;
  if (error) throw errorAt(error.pos[0], PLAIN_CAUSES[error.code] ?? error.message);
  if (document.contents === null) throw errorAt(0, 'the file is empty');
  checkAliases(document, errorAt);
  try {
    return {
      value: document.toJS({ maxAliasCount: MAX_ALIASES }),
      errorAt: (path, cause) => errorAt(offsetOf(document, path), cause),
    };
  } catch (cause) {
    throw errorAt(0, describeError(cause));
  }
}
