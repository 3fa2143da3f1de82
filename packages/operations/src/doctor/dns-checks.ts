import { createPublicKey, type KeyObject } from 'node:crypto';
import type { MailSettings, Settings } from '@offprint/config';
import { readDkimKey } from '@offprint/delivery';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { type CheckResult, failed, ok, skipped, warning } from './finding.ts';

/** The part of Node's `dns.promises.Resolver` that is used. */
export interface TxtResolver {
  resolveTxt(name: string): Promise<string[][]>;
}

/** RFC 7208 4.6.4: a record that takes more is an error. */
const MAX_SPF_LOOKUPS = 10;

function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1).toLowerCase();
}

/** A server that fails says nothing about a record, so only "no such name" and "no data" give none. */
async function records(resolver: TxtResolver, name: string, kind = /^/): Promise<string[]> {
  try {
    const texts = (await resolver.resolveTxt(name)).map((strings) => strings.join(''));
    return texts.filter((text) => kind.test(text));
  } catch (error) {
    if (['ENOTFOUND', 'ENODATA'].includes(errorCode(error) ?? '')) return [];
    throw new UserError(`Cannot look up ${name}: ${describeError(error)}`);
  }
}

/** The `name=value;` list of DKIM and DMARC (RFC 6376 3.2). */
function tagsOf(record: string): Map<string, string> {
  const pairs = record
    .replace(/\s+/g, '')
    .split(';')
    .map((tag) => tag.split('='));
  return new Map(pairs.map(([name = '', ...value]) => [name.toLowerCase(), value.join('=')]));
}

function reasonToSkip({ mail, offline }: Settings): CheckResult | undefined {
  if (!mail.relay) return skipped('SMTP_URL is not set, so no mail leaves this machine');
  if (/(^|\.)local(host|domain)$/.test(domainOf(mail.from.address)))
    return skipped('MAIL_FROM is not at a public domain');
  return offline ? skipped('OFFPRINT_OFFLINE is set, so DNS is not asked') : undefined;
}

function spfTerms(record: string): string[] {
  return record.toLowerCase().split(/\s+/).slice(1);
}

/** Follows includes, and stops once past the limit, which also ends a loop. */
async function countLookups(resolver: TxtResolver, record: string): Promise<number> {
  let lookups = 0;
  const terms = spfTerms(record);
  while (terms.length > 0 && lookups <= MAX_SPF_LOOKUPS) {
    const term = terms.shift() ?? '';
    if (/^[+?~-]?(a|mx|ptr|exists|include|redirect)\b/.test(term)) lookups++;
    const target = term.match(/^[+?~-]?(?:include:|redirect=)([\w.-]+)$/)?.[1];
    if (target) terms.push(...(await records(resolver, target, /^v=spf1( |$)/i)).flatMap(spfTerms));
  }
  return lookups;
}

/** Which addresses the relay sends from is known only to it, so this checks the record's form. */
export async function checkSpf(settings: Settings, resolver: TxtResolver): Promise<CheckResult> {
  const skip = reasonToSkip(settings);
  if (skip) return skip;
  const domain = domainOf(settings.mail.bounceAddress);
  const [record, second] = await records(resolver, domain, /^v=spf1( |$)/i);
  const example = `"v=spf1 include:RELAY ~all", with the name that your relay's guide gives`;
  if (!record)
    return failed(`${domain} has no SPF record`, `Add a TXT record at ${domain}: ${example}`);
  if (second)
    return failed(`${domain} has several SPF records, which voids them all`, 'Merge them into one');
  const terms = spfTerms(record);
  if (terms.some((term) => /^\+?all$/.test(term)))
    return failed(`The SPF record of ${domain} lets anyone send`, 'End it with ~all or -all');
  if (!terms.some((term) => /^\+?(a|mx|ptr|ip4|ip6|exists|include|redirect)\b/.test(term)))
    return failed(`The SPF record of ${domain} lets nobody send`, `Change it to ${example}`);
  if ((await countLookups(resolver, record)) > MAX_SPF_LOOKUPS)
    return failed(
      `The SPF record of ${domain} takes more than ${MAX_SPF_LOOKUPS} look-ups, which voids it`,
      'Remove the includes of services that you no longer send through',
    );
  return ok(`${domain} publishes ${record}`);
}

/** Keys are published in either of two encodings (RFC 6376 3.6.1, and its errata). */
function encodingsOf(privateKey: KeyObject): string[] {
  const key = createPublicKey(privateKey);
  return (['spki', 'pkcs1'] as const).map((type) =>
    key.export({ type, format: 'der' }).toString('base64'),
  );
}

function isAligned({ from }: MailSettings, signingDomain: string): boolean {
  const [one, other] = [`.${domainOf(from.address)}`, `.${signingDomain.toLowerCase()}`];
  return one.endsWith(other) || other.endsWith(one);
}

export async function checkDkim(settings: Settings, resolver: TxtResolver): Promise<CheckResult> {
  const { dkim } = settings.mail;
  let encodings: string[];
  try {
    encodings = dkim ? encodingsOf(readDkimKey(dkim.keyFile)) : [];
  } catch (error) {
    return failed(describeError(error), 'Make a key with: openssl genrsa -out dkim.pem 2048');
  }
  const skip = reasonToSkip(settings);
  if (skip) return skip;
  if (!dkim)
    return warning(
      'Offprint does not sign mail, and cannot see whether the relay does',
      'Turn DKIM on at the relay, or set DKIM_KEY_FILE and DKIM_SELECTOR',
    );
  const name = `${dkim.selector}._domainkey.${dkim.domain}`;
  const keys = (await records(resolver, name)).flatMap((record) => tagsOf(record).get('p') ?? []);
  const fix = `Make this the one TXT record at ${name}: v=DKIM1; k=rsa; p=${encodings[0]}`;
  if (keys.length === 0) return failed(`${name} has no DKIM key`, fix);
  if (!keys.every((key) => encodings.includes(key)))
    return failed(`The key at ${name} is not the one in DKIM_KEY_FILE`, fix);
  if (!isAligned(settings.mail, dkim.domain))
    return warning(
      `The signature is for ${dkim.domain}, which DMARC may not count for MAIL_FROM`,
      'Set DKIM_DOMAIN to the domain of MAIL_FROM, and publish the key there',
    );
  return ok(`${name} publishes our key`);
}

/** A parent domain's policy covers its subdomains, so the search goes up to the last two labels. */
export async function checkDmarc(settings: Settings, resolver: TxtResolver): Promise<CheckResult> {
  const skip = reasonToSkip(settings);
  if (skip) return skip;
  const domain = domainOf(settings.mail.from.address);
  for (const labels = domain.split('.'); labels.length >= 2; labels.shift()) {
    const name = `_dmarc.${labels.join('.')}`;
    const [record, second] = await records(resolver, name, /^v\s*=\s*DMARC1\s*(;|$)/);
    if (!record) continue;
    if (second)
      return failed(`${name} has several DMARC records, which voids them all`, 'Keep one');
    return /^(none|quarantine|reject)$/i.test(tagsOf(record).get('p') ?? '')
      ? ok(`${name} publishes ${record}`)
      : failed(
          `The record at ${name} has no valid policy`,
          'Give it p=none, p=quarantine or p=reject',
        );
  }
  return failed(
    `${domain} has no DMARC record, which large mail providers require`,
    `Add a TXT record at _dmarc.${domain}: "v=DMARC1; p=none"`,
  );
}
