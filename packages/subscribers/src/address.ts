import { domainToASCII } from 'node:url';
import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import { type RawBuilder, sql } from 'kysely';

// RFC 5322's dot-atom. Quoted local parts are legal but unused, and a comma in one would become two
// recipients.
const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

/** One mail address as it will be sent to: its name as typed, its domain in lower-case ASCII. */
export function parseAddress(text: string): string {
  const typed = text.trim();
  const refuse = (why: Message): UserError =>
    new UserError(say('"{text}" is not a mail address: {why}', { text: oneLine(typed, 80), why }));
  if (typed.length > 254) throw refuse(say('it is longer than 254 characters'));
  const [name, host, ...rest] = typed.split('@');
  if (!name || !host || rest.length > 0) throw refuse(say('it should look like name@example.org'));
  // Such an address needs SMTPUTF8, which many relays lack.
  if (/\P{ASCII}/u.test(name)) throw refuse(say('the part before the @ must be plain ASCII'));
  if (name.length > 64 || !LOCAL_PART.test(name)) throw refuse(say('check the part before the @'));
  const domain = /[\s/?#%\\:]/.test(host) ? '' : domainToASCII(host);
  if (!DOMAIN.test(domain) || name.length + domain.length > 253)
    throw refuse(say('check the part after the @'));
  return `${name}@${domain}`;
}

/** Addresses are sent as typed, but compared without regard to case. */
export function sameAddress(column: string, email: string): RawBuilder<boolean> {
  return sql`lower(${sql.ref(column)}) = ${email.toLowerCase()}`;
}
