import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../src/index.ts';

const list = (name: string) => `email,name\nada@example.org,${name}\nbo@example.org,Bo\n`;

test.each(['José', 'O’Neil', '“é–€”', 'Åsa Ødegård', 'Šimon', 'Bo'])(
  'a short list with %s reads the same however it was saved',
  (name) => {
    const forms = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'].flatMap((encoding) =>
      [true, false].map((addBOM) => iconv.encode(list(name), encoding, { addBOM })),
    );
    for (const form of forms) expect(decodeText(form)).toBe(list(name));
  },
);

test.each(['utf-8', 'windows-1252'])('the only accent may end a long file in %s', (encoding) => {
  const text = `${list('Ada').repeat(6000)}cy@example.org,José`;
  expect(decodeText(iconv.encode(text, encoding)).slice(-4)).toBe('José');
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
