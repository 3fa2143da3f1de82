import { expect, test } from 'vitest';
import { decodeText } from '../src/decode-text.ts';

test('a Windows-1252 file keeps its curly quotes, dashes and euro signs', () => {
  expect(decodeText(Uint8Array.of(0x93, 0xe9, 0x96, 0x80, 0x94))).toBe('“é–€”');
});
