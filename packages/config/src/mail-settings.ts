import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import { UserError } from '@offprint/errors';
import { isLoopback } from './loopback.ts';
import type { Mailbox, Variables } from './variables.ts';

export interface OAuthSettings {
  /** Of the variables that these came from. */
  prefix: 'SMTP' | 'IMAP';
  tokenUrl: string;
  clientId: string;
  clientSecret: string | undefined;
  refreshToken: string | undefined;
  scope: string;
}

export interface MailServer {
  host: string;
  port: number;
  tls: 'implicit' | 'starttls' | 'off';
  user: string | undefined;
  password: string | undefined;
}

export interface RelaySettings extends MailServer {
  /** The name that we greet the relay with. */
  ehloName: string;
  caFile: string | undefined;
  oauth: OAuthSettings | undefined;
}

export interface MailSettings {
  from: Mailbox;
  replyTo: Mailbox | undefined;
  bounceAddress: string;
  /** Undefined when mail goes to the local outbox. */
  relay: RelaySettings | undefined;
  connections: number;
  limits: { perSecond: number | undefined; perDay: number | undefined };
  /** In milliseconds. Only tests set it, so as not to wait long for a killed mailer's claims. */
  claimTime?: number;
  dkim: { keyFile: string; selector: string; domain: string } | undefined;
  mailbox: (MailServer & { folder: string; oauth?: OAuthSettings }) | undefined;
  sesTopicArn: string | undefined;
  postmarkPassword: string | undefined;
  /** For list mail. The rest keeps to Postmark's default stream, which is transactional. */
  postmarkStream: string | undefined;
}

/** Each of these is useless without the setting beside it, and ignoring it would hide a mistake. */
const NEEDS: [keyof Variables, keyof Variables][] = [
  ['SMTP_USER', 'SMTP_URL'],
  ['SMTP_PASSWORD', 'SMTP_URL'],
  ['SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID'],
  ['SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_TOKEN_URL'],
  ['SMTP_OAUTH_CLIENT_SECRET', 'SMTP_OAUTH_CLIENT_ID'],
  ['SMTP_OAUTH_REFRESH_TOKEN', 'SMTP_OAUTH_CLIENT_ID'],
  ['SMTP_OAUTH_CLIENT_ID', 'SMTP_USER'],
  ['DKIM_KEY_FILE', 'DKIM_SELECTOR'],
  ['DKIM_SELECTOR', 'DKIM_KEY_FILE'],
  ['DKIM_DOMAIN', 'DKIM_KEY_FILE'],
  ['IMAP_USER', 'IMAP_URL'],
  ['IMAP_PASSWORD', 'IMAP_URL'],
  ['IMAP_OAUTH_TOKEN_URL', 'IMAP_OAUTH_CLIENT_ID'],
  ['IMAP_OAUTH_CLIENT_ID', 'IMAP_OAUTH_CLIENT_SECRET'],
  ['IMAP_OAUTH_CLIENT_SECRET', 'IMAP_OAUTH_TOKEN_URL'],
  ['IMAP_OAUTH_CLIENT_ID', 'IMAP_URL'],
  ['SMTP_EHLO_NAME', 'SMTP_URL'],
  ['POSTMARK_BROADCAST_STREAM', 'SMTP_URL'],
  ['OFFPRINT_ALERT_EMAIL', 'SMTP_URL'],
];

/** TLS is required unless the server is on this machine, where there is no wire to protect. */
function readServer(
  url: URL,
  ports: { plain: number; implicit: number },
  given: { user?: string; password?: string; tls?: 'required' | 'off' },
): MailServer {
  const isImplicit = url.protocol.endsWith('s:');
  const tls = given.tls ?? (isLoopback(url.hostname) ? 'off' : 'required');
  const upgrade = tls === 'off' ? 'off' : 'starttls';
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || (isImplicit ? ports.implicit : ports.plain)),
    tls: isImplicit ? 'implicit' : upgrade,
    user: given.user ?? (decodeURIComponent(url.username) || undefined),
    password: given.password ?? (decodeURIComponent(url.password) || undefined),
  };
}

function readOAuth(values: Variables, prefix: OAuthSettings['prefix']): OAuthSettings | undefined {
  const tokenUrl = values[`${prefix}_OAUTH_TOKEN_URL`];
  const clientId = values[`${prefix}_OAUTH_CLIENT_ID`];
  if (!tokenUrl || !clientId) return undefined;
  if (!tokenUrl.startsWith('https:') && !isLoopback(new URL(tokenUrl).hostname))
    throw new UserError(`${prefix}_OAUTH_TOKEN_URL must be an https address`);
  return {
    prefix,
    tokenUrl,
    clientId,
    clientSecret: values[`${prefix}_OAUTH_CLIENT_SECRET`],
    refreshToken: prefix === 'SMTP' ? values.SMTP_OAUTH_REFRESH_TOKEN : undefined,
    scope: values.SMTP_OAUTH_SCOPE,
  };
}

/**
 * Left to itself nodemailer says `[127.0.0.1]` on a machine whose name has no dot, as in a container.
 * Google's relay answers that with 421.
 */
function readEhloName(values: Variables, from: Mailbox): string {
  const site = values.PUBLIC_URL ? new URL(values.PUBLIC_URL).hostname : '';
  const isNamed = site.includes('.') && !isIP(site) && !isLoopback(site);
  return domainToASCII(values.SMTP_EHLO_NAME ?? (isNamed ? site : from.address.replace(/.*@/, '')));
}

function readRelay(values: Variables): Omit<RelaySettings, 'ehloName'> | undefined {
  if (!values.SMTP_URL) return undefined;
  const server = readServer(
    new URL(values.SMTP_URL),
    { plain: 587, implicit: 465 },
    { user: values.SMTP_USER, password: values.SMTP_PASSWORD, tls: values.SMTP_TLS },
  );
  const oauth = readOAuth(values, 'SMTP');
  if (server.user && !server.password && !oauth)
    throw new UserError('SMTP_PASSWORD must be set, as the relay has a user name');
  if (server.password && !server.user)
    throw new UserError('SMTP_USER must be set, as the relay has a password');
  return { ...server, caFile: values.SMTP_CA_FILE, oauth };
}

function readMailbox(values: Variables): MailSettings['mailbox'] {
  if (!values.IMAP_URL) return undefined;
  const url = new URL(values.IMAP_URL);
  const given = { user: values.IMAP_USER, password: values.IMAP_PASSWORD };
  const server = readServer(url, { plain: 143, implicit: 993 }, given);
  const oauth =
    readOAuth(values, 'IMAP') ?? (server.password ? undefined : readOAuth(values, 'SMTP'));
  if (!server.user || !(server.password || oauth))
    throw new UserError(
      'IMAP_URL needs a user and password, or IMAP_USER with IMAP_PASSWORD or IMAP_OAUTH_CLIENT_ID',
    );
  return { ...server, oauth, folder: decodeURIComponent(url.pathname.slice(1)) || 'INBOX' };
}

function readSender(values: Variables, relay: MailServer | undefined): Mailbox {
  if (values.MAIL_FROM) return values.MAIL_FROM;
  if (relay?.user?.includes('@')) return { name: values.OFFPRINT_NAME, address: relay.user };
  if (relay && !isLoopback(relay.host))
    throw new UserError('MAIL_FROM must be set to an address that the relay lets you send from');
  return { name: values.OFFPRINT_NAME, address: 'offprint@localhost.localdomain' };
}

export function readMailSettings(values: Variables): MailSettings {
  for (const [given, needed] of NEEDS)
    if (values[given] !== undefined && values[needed] === undefined)
      throw new UserError(`${needed} must be set, as ${given} is`);
  const relay = readRelay(values);
  const from = readSender(values, relay);
  const { DKIM_KEY_FILE: keyFile, DKIM_SELECTOR: selector } = values;
  const domain = values.DKIM_DOMAIN ?? from.address.replace(/.*@/, '');
  return {
    from,
    bounceAddress: (values.MAIL_BOUNCE_ADDRESS ?? from).address,
    replyTo: values.MAIL_REPLY_TO,
    relay: relay && { ...relay, ehloName: readEhloName(values, from) },
    connections: values.SMTP_CONNECTIONS,
    limits: { perSecond: values.SMTP_MAX_PER_SECOND, perDay: values.SMTP_MAX_PER_DAY },
    dkim: keyFile && selector ? { keyFile, selector, domain } : undefined,
    mailbox: readMailbox(values),
    sesTopicArn: values.SES_TOPIC_ARN,
    postmarkPassword: values.POSTMARK_WEBHOOK_PASSWORD,
    postmarkStream: values.POSTMARK_BROADCAST_STREAM,
  };
}
