import { generateKeyPairSync, type KeyObject } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, readSettings } from '@offprint/config';
import { createTokens } from '@offprint/subscribers';
import { scratchFolder, testClock } from '@offprint/testing';
import { oneLine } from '@offprint/wording';
import fc from 'fast-check';
import { dkimVerify } from 'mailauth/lib/dkim/verify.js';
import PostalMime from 'postal-mime';
import { expect, it } from 'vitest';
import { createAssembler, encodeParts, type Letter } from '../src/message/assemble.ts';
import { deliveryIdOf, deliveryToken } from '../src/message/delivery-token.ts';
import { encodePieces, quotedPrintable } from '../src/message/quoted-printable.ts';

const clock = testClock();
const tokens = createTokens('a secret', clock);
const LEAVE = `https://papers.example.org/unsubscribe/${'a'.repeat(90)}`;
const LETTER: Letter = {
  deliveryId: 7,
  to: 'ada@example.org',
  subject: 'Ünïcode · 31 Jul',
  unsubscribeUrl: LEAVE,
  parts: encodeParts({
    text: ['Grüße \n--=_offprint--\n'],
    html: ['<p class="a">', { text: '你好' }, '</p>'],
  }),
};

function assembler(environment: Environment = {}) {
  const settings = readSettings({ MAIL_FROM: 'Papers <papers@example.org>', ...environment });
  return createAssembler(settings, tokens, clock);
}

const pieces = ['=', ' ', '\t', '\n', '\r', '\r\n', '.', '=?utf-8?Q?a?=', 'é', '😀', '\0', '"'];
const awkwardText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...pieces, '\r\nBcc: eve@example.org'),
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.nat(90).map((length) => 'x'.repeat(length)),
  ),
  maxLength: 25,
});

function decoded(encoded: string): string {
  const escaped = encoded.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%');
  return decodeURIComponent(escaped);
}

it('encodes any pieces of text as quoted-printable that decodes to them', () => {
  const piece = fc.tuple(awkwardText, fc.boolean());
  const property = fc.property(fc.array(piece, { maxLength: 4 }), (given) => {
    const pieces = given.map(([text, isShared]) => (isShared ? { text } : text));
    const encoded = encodePieces(pieces);
    expect(encodePieces(pieces)).toBe(encoded);
    const texts = given.map(([text]) => text.replace(/\r\n?|\n/g, '\r\n'));
    expect(decoded(encoded)).toBe(texts.join(''));
    const isWrong = (line: string) =>
      line.length > 76 || /^\.|[ \t]$/.test(line) || !/^([\t -<>-~]|=[\dA-F]{2})*=?$/.test(line);
    expect(encoded.split('\r\n').filter(isWrong)).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
  const long = '語'.repeat(200_000);
  expect(decoded(quotedPrintable(long)) === long).toBe(true);
});

it('writes the list headers once each, unfolded, with a stable Message-ID', async () => {
  const assemble = assembler({
    OFFPRINT_NAME: 'The "Lab", weekly',
    MAIL_REPLY_TO: 'Zoë <zoe@example.org>',
    MAIL_BOUNCE_ADDRESS: 'bounces@example.org',
  });
  const { raw, from } = await assemble(LETTER);
  const lines = raw.toString().split('\r\n');
  expect(lines.filter((line) => /^(List-|Auto-|Date)/.test(line))).toEqual([
    'Date: Fri, 31 Jul 2026 06:00:00 +0000',
    'List-Id: "The \\"Lab\\", weekly" <digest.example.org>',
    `List-Unsubscribe: <${LEAVE}>`,
    'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    'Auto-Submitted: auto-generated',
  ]);
  expect(from).toBe('bounces@example.org');
  expect(await PostalMime.parse(raw)).toMatchObject({
    messageId: `<${deliveryToken(tokens, 7)}@example.org>`,
    subject: LETTER.subject,
    from: { name: 'Papers', address: 'papers@example.org' },
    replyTo: [{ name: 'Zoë', address: 'zoe@example.org' }],
    text: expect.stringMatching(/^Grüße \r?\n--=_offprint--/),
    html: expect.stringContaining('<p class="a">你好</p>'),
  });
  const notice = await assemble({ ...LETTER, unsubscribeUrl: undefined });
  expect(notice.raw.toString()).not.toContain('List-');
});

it('keeps any subject as text, in short ASCII lines', async () => {
  const assemble = assembler();
  const { headers } = await PostalMime.parse((await assemble(LETTER)).raw);
  const property = fc.asyncProperty(awkwardText, async (text) => {
    const { raw } = await assemble({ ...LETTER, subject: `A${text}` });
    const mail = await PostalMime.parse(raw);
    expect(mail.subject).toBe(oneLine(`A${text}`, 300));
    expect(mail.headers.map(({ key }) => key)).toEqual(headers.map(({ key }) => key));
    expect(raw.toString()).toMatch(/^([ -~]{0,160}\r\n)+$/);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

it('knows its own delivery tokens from altered ones', () => {
  const token = deliveryToken(tokens, 7);
  const others = [token.replace('.7.', '.8.'), token.replace('.7.', '.07.'), 'offprint.x'];
  expect(deliveryIdOf(tokens, token)).toBe(7);
  expect(others.flatMap((other) => deliveryIdOf(tokens, other) ?? [])).toEqual([]);
});

function dkimSettings(key: KeyObject | string): Environment {
  const DKIM_KEY_FILE = join(scratchFolder(), 'key.pem');
  const pem = typeof key === 'string' ? key : key.export({ type: 'pkcs8', format: 'pem' });
  writeFileSync(DKIM_KEY_FILE, pem);
  return { DKIM_KEY_FILE, DKIM_SELECTOR: 'lab' };
}

it('signs so that an independent library verifies it, unsubscribe headers included', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const record = `v=DKIM1; k=rsa; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`;
  const resolver = async (name: string) =>
    name === 'lab._domainkey.example.org' ? [[record]] : [];
  const passes = async (mail: string) =>
    (await dkimVerify(Buffer.from(mail), { resolver })).results[0]?.status.result === 'pass';
  const signed = async (more: Environment = {}) =>
    (await assembler({ ...dkimSettings(privateKey), ...more })(LETTER)).raw.toString();

  const mail = await signed();
  expect(await passes(mail)).toBe(true);
  for (const part of ['/unsubscribe/', 'One-Click', '<p class', 'Message-ID: <'])
    expect(await passes(mail.replace(part, `${part}x`)), part).toBe(false);
  // Only assembled, never sent: SES puts in its own Message-ID.
  const forSes = await signed({ SMTP_URL: 'smtp://email-smtp.eu-west-1.amazonaws.com' });
  expect(await passes(forSes.replace('Message-ID: <', '$&x'))).toBe(true);
});

it('refuses a key that would leave mail unsigned', () => {
  const edwards = generateKeyPairSync('ed25519').privateKey;
  const short = generateKeyPairSync('rsa', { modulusLength: 512 }).privateKey;
  expect(() => assembler(dkimSettings('not a key'))).toThrow(/^DKIM_KEY_FILE is not a readable/);
  for (const key of [edwards, short])
    expect(() => assembler(dkimSettings(key))).toThrow(/^DKIM_KEY_FILE must hold an RSA key/);
});

it("puts list mail, and no other, on Postmark's broadcast stream", async () => {
  const assemble = assembler({ SMTP_URL: 'smtp://127.0.0.1', POSTMARK_BROADCAST_STREAM: 'news' });
  expect(String((await assemble(LETTER)).raw)).toContain('\r\nX-PM-Message-Stream: news\r\n');
  const signIn = await assemble({ ...LETTER, unsubscribeUrl: undefined });
  expect(String(signIn.raw)).not.toContain('X-PM-Message-Stream');
});
