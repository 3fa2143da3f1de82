import { UserError } from '@offprint/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAddress } from '../src/address.ts';

test.each([
  [' Ann.Lee+ai@Example.ORG\n', 'Ann.Lee+ai@example.org'],
  ["o'neil@mail.example.ie", "o'neil@mail.example.ie"],
  ['bo@bücher.example', 'bo@xn--bcher-kva.example'],
  ['cy@example.中国', 'cy@example.xn--fiqs8s'],
])('%j is sent to as %s', (typed, address) => {
  expect(parseAddress(typed)).toBe(address);
});

test.each([
  ['', 'look like'],
  ['ann', 'look like'],
  ['ann@example.org,bo@example.org', 'look like'],
  ['ann..lee@example.org', 'before the @'],
  ['"ann,bo"@example.org', 'before the @'],
  ['ann\r\nBcc: bo@example.org', 'before the @'],
  [`${'a'.repeat(65)}@example.org`, 'before the @'],
  ['änn@example.org', 'plain ASCII'],
  ['ann@example', 'after the @'],
  ['ann@example.org/path', 'after the @'],
  ['ann@exa\tmple.org', 'after the @'],
  ['ann@192.0.2.1', 'after the @'],
  [`ann@${'a.'.repeat(200)}org`, 'longer than 254'],
])('%j is refused with the reason', (typed, reason) => {
  expect(() => parseAddress(typed)).toThrow(reason);
});

test('whatever is accepted is one ASCII recipient, and is accepted again unchanged', () => {
  const noise = fc.string({ unit: 'binary', maxLength: 2 });
  const typed = fc.tuple(fc.emailAddress(), noise, fc.nat(40));
  const property = fc.property(typed, ([email, stray, at]) => {
    let address: string;
    try {
      address = parseAddress(email.slice(0, at) + stray + email.slice(at));
    } catch (error) {
      return void expect(error).toBeInstanceOf(UserError);
    }
    expect(address).toMatch(/^[^\s\p{Cc}\P{ASCII}@,;:<>"]+@[a-z\d.-]+$/u);
    expect(parseAddress(address)).toBe(address);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
