import { isIP } from 'node:net';
import { findTimeZone } from '@offprint/time';
import ipaddr from 'ipaddr.js';
import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';

export interface Mailbox {
  name: string;
  address: string;
}

/** A variable read by a function that gives undefined for a wrong value. */
function readBy<T>(read: (text: string) => T | undefined, expected: string): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = read(text.trim());
    if (value === undefined) context.addIssue(`must be ${expected}`);
    return value ?? z.NEVER;
  });
}

function whole(min: number, max: number): z.ZodType<number, string> {
  return readBy(
    (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
    `a whole number from ${min} to ${max}`,
  );
}

function oneOf<const T extends string>(...choices: T[]): z.ZodType<T, string> {
  return readBy(
    (text) => choices.find((choice) => choice === text.toLowerCase()),
    `one of ${choices.join(', ')}`,
  );
}

function isEscaped(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function serverUrl(example: string, ...schemes: string[]): z.ZodType<string, string> {
  return readBy((text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !schemes.includes(url.protocol.slice(0, -1)) || url.hash) return undefined;
    const hasHost = url.hostname !== '' || url.searchParams.has('host');
    return hasHost && [url.username, url.password, url.pathname].every(isEscaped)
      ? text
      : undefined;
  }, `an address such as ${example}, with special characters in a password percent-encoded`);
}

function listOf(isItem: (item: string) => boolean, what: string): z.ZodType<string[], string> {
  return readBy((text) => {
    const items = text.toLowerCase().match(/[^\s,;]+/g) ?? [];
    return items.every(isItem) ? items : undefined;
  }, `${what}, separated by commas`);
}

function isAddressRange(text: string): boolean {
  const [address = '', bits] = text.split('/');
  return isIP(address) > 0 && (bits === undefined || (ipaddr.isValidCIDR(text) && +bits > 0));
}

const BOOLEANS = new Map<string, boolean>([
  ...['1', 'true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['0', 'false', 'no', 'off'].map((word) => [word, false] as const),
]);
const flag = readBy((text) => BOOLEANS.get(text.toLowerCase()), '1 or 0');
const text = z.string().trim();
const secret = (length: number): z.ZodString =>
  z.string().min(length, `must have at least ${length} characters`);
const isDomain = (name: string): boolean => /^[a-z\d-]+(\.[a-z\d-]+)+$/i.test(name);
const isHost = (name: string): boolean =>
  isIP(name) === 6 ? !name.includes('%') : /^[\w.-]+$/.test(name) && URL.canParse(`http://${name}`);

const webUrl = readBy((value) => {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  const isPlain = url && /^https?:$/.test(url.protocol) && !url.search && !url.hash;
  return isPlain ? url.href.replace(/\/+$/, '') : undefined;
}, 'an http or https address such as https://papers.example.org');

const siteUrl = webUrl.refine(
  (url) => url === new URL(url).origin,
  'must be the root of a host, such as https://papers.example.org, with no path',
);

const mailbox = readBy((value): Mailbox | undefined => {
  const [first, ...others] = addressparser(value, { flatten: true });
  const isOne = first && others.length === 0 && !/\p{Cc}/u.test(value);
  return isOne && /^[\w.+=-]+@[a-z\d.-]+$/i.test(first.address) ? first : undefined;
}, 'one mail address, such as "Offprint <papers@example.org>"');

/** Every setting, by its name in the environment. docs/settings.md describes each. */
export const variables = z.object({
  DATABASE_URL: serverUrl(
    'postgres://user:password@host/name',
    'postgres',
    'postgresql',
  ).optional(),
  REDIS_URL: serverUrl('redis://host:6379', 'redis', 'rediss').optional(),
  OFFPRINT_DATA_DIR: text.optional(),
  OFFPRINT_TOPICS_DIR: text.optional(),
  OFFPRINT_TEMPLATES_DIR: text.optional(),
  OFFPRINT_SECRET: secret(8).optional(),
  OFFPRINT_ADMIN_PASSWORD: z.string().optional(),
  OFFPRINT_OFFLINE: flag.default(false),
  OFFPRINT_LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  OFFPRINT_LOG_FORMAT: oneOf('text', 'json').default('text'),
  OFFPRINT_METRICS_TOKEN: secret(12).optional(),
  OFFPRINT_ALERT_EMAIL: mailbox.optional(),
  OFFPRINT_ALERT_WEBHOOK_URL: serverUrl(
    'https://chat.example.org/hook',
    'http',
    'https',
  ).optional(),
  OFFPRINT_HEARTBEAT_FILE: text.optional(),

  HOST: text
    .refine(isHost, 'must be a name or an IP address such as 0.0.0.0, with no port')
    .default('127.0.0.1'),
  PORT: whole(0, 65535).default(3000),
  PUBLIC_URL: siteUrl.optional(),
  OFFPRINT_TRUSTED_PROXIES: listOf(isAddressRange, 'IP addresses or CIDR ranges').default([]),

  OFFPRINT_NAME: text
    .regex(/^\P{Cc}{1,60}$/u, 'must be one line of up to 60 characters')
    .default('Offprint'),
  OFFPRINT_ACCENT: text
    .regex(/^#[\da-f]{6}$/i, 'must be a colour such as "#9a3412", in quotes')
    .default('#9a3412'),
  OFFPRINT_DEFAULT_TEMPLATE: text.default('standard'),

  OFFPRINT_SIGNUP: oneOf('open', 'domains', 'invitation').optional(),
  OFFPRINT_SIGNUP_DOMAINS: listOf(isDomain, 'domains such as example.edu').default([]),
  OFFPRINT_SIGNUPS_PER_CLIENT: whole(1, 1e6).default(30),
  OFFPRINT_SIGNUPS_PER_HOUR: whole(1, 1e6).default(300),
  OFFPRINT_DEFAULT_TOPICS: listOf((slug) => /^[a-z\d_-]+$/.test(slug), 'topic slugs').default([
    'rlvr',
    'credit-assignment',
    'multimodal-agents',
  ]),
  OFFPRINT_DEFAULT_HOUR: whole(0, 23).default(7),
  OFFPRINT_DEFAULT_TIME_ZONE: readBy(findTimeZone, 'a zone such as Europe/Paris').default('UTC'),

  MAIL_FROM: mailbox.optional(),
  MAIL_REPLY_TO: mailbox.optional(),
  MAIL_BOUNCE_ADDRESS: mailbox.optional(),
  MAIL_POSTAL_ADDRESS: text.optional(),
  SMTP_URL: serverUrl('smtp://user:password@host:587', 'smtp', 'smtps').optional(),
  SMTP_USER: text.optional(),
  SMTP_PASSWORD: z.string().optional(),
  SMTP_TLS: oneOf('required', 'off').optional(),
  SMTP_EHLO_NAME: text
    .refine(isDomain, 'must be a host name such as papers.example.org')
    .optional(),
  SMTP_CA_FILE: text.optional(),
  SMTP_OAUTH_TOKEN_URL: webUrl.optional(),
  SMTP_OAUTH_CLIENT_ID: text.optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SMTP_OAUTH_REFRESH_TOKEN: z.string().optional(),
  SMTP_OAUTH_SCOPE: text.default('https://outlook.office365.com/.default'),
  SMTP_CONNECTIONS: whole(1, 64).default(3),
  SMTP_MAX_PER_SECOND: readBy(
    (value) => (Number.isFinite(+value) && +value >= 0.1 ? +value : undefined),
    'a number, 0.1 or more',
  ).optional(),
  SMTP_MAX_PER_DAY: whole(1, 1e9).optional(),
  DKIM_KEY_FILE: text.optional(),
  DKIM_SELECTOR: text.regex(/^[\w.-]+$/, 'must be a DNS label such as offprint').optional(),
  DKIM_DOMAIN: text.refine(isDomain, 'must be a domain such as example.org').optional(),

  IMAP_URL: serverUrl('imaps://user:password@host/INBOX', 'imap', 'imaps').optional(),
  IMAP_USER: text.optional(),
  IMAP_PASSWORD: z.string().optional(),
  IMAP_OAUTH_TOKEN_URL: webUrl.optional(),
  IMAP_OAUTH_CLIENT_ID: text.optional(),
  IMAP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SES_TOPIC_ARN: text.startsWith('arn:', 'must be the ARN of an SNS topic').optional(),
  POSTMARK_BROADCAST_STREAM: text
    .regex(/^[\w-]+$/, 'must be the ID of a stream, such as broadcast')
    .optional(),
  POSTMARK_WEBHOOK_PASSWORD: secret(12).optional(),

  OFFPRINT_HUGGINGFACE_URL: webUrl.default('https://huggingface.co'),
  OFFPRINT_ARXIV_URL: webUrl.default('https://arxiv.org'),
  OFFPRINT_ARXIV_FEED_URL: webUrl.default('https://rss.arxiv.org'),
  OFFPRINT_ARXIV_API_URL: webUrl.default('https://export.arxiv.org'),
  OFFPRINT_OPENREVIEW_URL: webUrl.default('https://api2.openreview.net'),
  OFFPRINT_ACL_URL: webUrl.default(
    'https://raw.githubusercontent.com/acl-org/acl-anthology/master/data/xml',
  ),
  HUGGINGFACE_TOKEN: text.optional(),
  OPENREVIEW_USER: text.optional(),
  OPENREVIEW_PASSWORD: z.string().optional(),

  OFFPRINT_LLM_URL: webUrl
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'must hold no password: use OFFPRINT_LLM_KEY')
    .optional(),
  OFFPRINT_LLM_MODEL: text
    .regex(/^\P{Cc}{1,200}$/u, 'must be one line of up to 200 characters')
    .optional(),
  OFFPRINT_LLM_KEY: text.regex(/^[!-~]+$/, 'must be plain ASCII, with no spaces').optional(),
  OFFPRINT_LLM_MAX_PER_DAY: whole(1, 1e6).default(500),
  OFFPRINT_LLM_TIMEOUT: whole(1, 300).default(120),

  OFFPRINT_EMBEDDINGS: flag.default(true),
  OFFPRINT_MODEL_DIR: text.optional(),
  OFFPRINT_MODEL_HUB_URL: webUrl.default('https://huggingface.co'),
});

export type Variables = z.output<typeof variables>;
