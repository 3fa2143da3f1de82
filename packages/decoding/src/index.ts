import { isUtf8 } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer/sniffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Only these can be told from the bytes. Among older encodings, a short file is misjudged. */
const UNICODE = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32', 'utf-32le', 'utf-32be'];

/** `charset` is an HTTP header's. XML and HTML may declare their own, and either may be wrong. */
export function detectEncoding(bytes: Uint8Array, charset = 'windows-1252'): string {
  // The detector's first use loads 50 MB of language models, which most processes never need.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const served = getEncoding(bytes, { transportLayerEncodingLabel: charset });
  const declared = getEncoding(bytes, { defaultEncoding: charset });
  const options = { includeEncodings: [...UNICODE, served, declared], noMatchEncoding: declared };
  return chardet.detect(bytes, { ...options, maxBytes: bytes.length + 1 }).encoding ?? declared;
}

export function decodeText(bytes: Uint8Array, charset?: string): string {
  return iconv.decode(bytes, detectEncoding(bytes, charset));
}
