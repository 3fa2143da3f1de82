import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { UserError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import type { Environment } from './environment.ts';
import { isLoopback } from './loopback.ts';
import { type MailSettings, readMailSettings } from './mail-settings.ts';
import { type Variables, variables } from './variables.ts';

export interface SourceSettings {
  huggingfaceUrl: string;
  huggingfaceToken: string | undefined;
  arxivUrl: string;
  arxivFeedUrl: string;
  arxivApiUrl: string;
  openreviewUrl: string;
  openreviewAccount: { user: string; password: string } | undefined;
  aclUrl: string;
}

export interface SignupSettings {
  policy: 'open' | 'domains' | 'invitation';
  domains: string[];
  perClient: number;
  perHour: number;
  defaults: { topics: string[]; hour: number; timeZone: string };
}

/** The OpenAI-compatible server that writes summaries. */
export interface LlmSettings {
  url: string;
  model: string;
  key: string | undefined;
  maxPerDay: number;
  /** Milliseconds for one request. */
  timeout: number;
}

/** How the instance presents itself, on the site and in mail. */
export interface Newsletter {
  name: string;
  /** A colour of the form #rrggbb. */
  accent: string;
  url: string;
  postalAddress: string | null;
}

/** Those named in stored.ts change while a process runs, so read them where they are used. */
export interface Settings {
  /** The variables that these were read from, without the blank ones. */
  environment: Environment;
  /** What the database held when it was last asked. The environment wins over it. */
  stored: Record<string, string | undefined>;
  databaseUrl: string | undefined;
  redisUrl: string | undefined;
  dataDir: string;
  topicsDir: string;
  templatesDir: string;
  defaultTemplate: string;
  secret: string | undefined;
  adminPassword: string | undefined;
  /** A bearer token for /metrics, which also takes the admin password. */
  metricsToken: string | undefined;
  alerts: { email: string | undefined; webhookUrl: string | undefined };
  /** Touched at each heartbeat, for the health check of a service that has no port. */
  heartbeatFile: string | undefined;
  offline: boolean;
  log: { level: Variables['OFFPRINT_LOG_LEVEL']; format: Variables['OFFPRINT_LOG_FORMAT'] };
  web: { host: string; port: number; trustedProxies: string[] };
  publicUrl: string;
  newsletter: Newsletter;
  /** Shown at the top of every page. Only the demo has one. */
  siteNotice?: string;
  signup: SignupSettings;
  mail: MailSettings;
  sources: SourceSettings;
  proxy: { httpProxy: string; httpsProxy: string; noProxy: string };
  model: { enabled: boolean; folder: string; hubUrl: string };
  /** Undefined while summaries are off. */
  llm: LlmSettings | undefined;
}

function readVariables(environment: Environment): Variables {
  const result = variables.safeParse(environment);
  if (result.success) return result.data;
  // The wrong value is left out of the message: it may hold a password.
  const problems = result.error.issues.map(({ path, message }) => `${path.join('')} ${message}`);
  throw new UserError(problems.join('\n'));
}

function folderAt(path: string): string {
  return resolve(path.replace(/^~(?=\/|$)/, homedir()));
}

function readSignup(values: Variables): SignupSettings {
  const domains = values.OFFPRINT_SIGNUP_DOMAINS;
  const policy = values.OFFPRINT_SIGNUP ?? (domains.length > 0 ? 'domains' : 'open');
  if (policy === 'domains' && domains.length === 0)
    throw new UserError('OFFPRINT_SIGNUP_DOMAINS must be set, as OFFPRINT_SIGNUP is "domains"');
  return {
    policy,
    domains,
    perClient: values.OFFPRINT_SIGNUPS_PER_CLIENT,
    perHour: values.OFFPRINT_SIGNUPS_PER_HOUR,
    defaults: {
      topics: values.OFFPRINT_DEFAULT_TOPICS,
      hour: values.OFFPRINT_DEFAULT_HOUR,
      timeZone: values.OFFPRINT_DEFAULT_TIME_ZONE,
    },
  };
}

function readSources(values: Variables): SourceSettings {
  const { OPENREVIEW_USER: user, OPENREVIEW_PASSWORD: password } = values;
  if (!user !== !password)
    throw new UserError('OPENREVIEW_USER and OPENREVIEW_PASSWORD must be set together');
  return {
    huggingfaceUrl: values.OFFPRINT_HUGGINGFACE_URL,
    huggingfaceToken: values.HUGGINGFACE_TOKEN,
    arxivUrl: values.OFFPRINT_ARXIV_URL,
    arxivFeedUrl: values.OFFPRINT_ARXIV_FEED_URL,
    arxivApiUrl: values.OFFPRINT_ARXIV_API_URL,
    openreviewUrl: values.OFFPRINT_OPENREVIEW_URL,
    openreviewAccount: user && password ? { user, password } : undefined,
    aclUrl: values.OFFPRINT_ACL_URL,
  };
}

function readLlm(values: Variables): LlmSettings | undefined {
  const { OFFPRINT_LLM_URL: url, OFFPRINT_LLM_MODEL: model } = values;
  if (!url) return undefined;
  if (!model) throw new UserError('OFFPRINT_LLM_MODEL must be set, as OFFPRINT_LLM_URL is');
  return {
    url,
    model,
    key: values.OFFPRINT_LLM_KEY,
    maxPerDay: values.OFFPRINT_LLM_MAX_PER_DAY,
    timeout: values.OFFPRINT_LLM_TIMEOUT * SECOND,
  };
}

function readProxy(environment: Environment): Settings['proxy'] {
  const read = (name: string): string => environment[name.toLowerCase()] ?? environment[name] ?? '';
  const address = (name: string): string => {
    const value = read(name).replace(/^(?=.)(?!\w+:\/\/)/, 'http://');
    if (value && !URL.canParse(value))
      throw new UserError(`${name} must be an address such as http://proxy.example.org:3128`);
    return value;
  };
  return {
    httpProxy: address('HTTP_PROXY'),
    httpsProxy: address('HTTPS_PROXY'),
    noProxy: read('NO_PROXY'),
  };
}

/** The address at which a browser on this machine reaches the site. */
export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

/** Throws a `UserError` that names each wrong variable. */
export function readSettings(environment: Environment): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, text]) => text?.trim()));
  const values = readVariables(given);
  const dataHome = environment.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  const dataDir = folderAt(values.OFFPRINT_DATA_DIR ?? join(dataHome, 'offprint'));
  const publicUrl = values.PUBLIC_URL ?? localUrl(values.HOST, values.PORT);
  return {
    environment: given,
    stored: {},
    databaseUrl: values.DATABASE_URL,
    redisUrl: values.REDIS_URL,
    dataDir,
    topicsDir: folderAt(values.OFFPRINT_TOPICS_DIR ?? join(dataDir, 'topics')),
    templatesDir: folderAt(values.OFFPRINT_TEMPLATES_DIR ?? join(dataDir, 'templates')),
    defaultTemplate: values.OFFPRINT_DEFAULT_TEMPLATE,
    secret: values.OFFPRINT_SECRET,
    adminPassword: values.OFFPRINT_ADMIN_PASSWORD,
    metricsToken: values.OFFPRINT_METRICS_TOKEN,
    alerts: {
      email: values.OFFPRINT_ALERT_EMAIL?.address,
      webhookUrl: values.OFFPRINT_ALERT_WEBHOOK_URL,
    },
    heartbeatFile: values.OFFPRINT_HEARTBEAT_FILE,
    offline: values.OFFPRINT_OFFLINE,
    log: { level: values.OFFPRINT_LOG_LEVEL, format: values.OFFPRINT_LOG_FORMAT },
    web: { host: values.HOST, port: values.PORT, trustedProxies: values.OFFPRINT_TRUSTED_PROXIES },
    publicUrl,
    newsletter: {
      name: values.OFFPRINT_NAME,
      accent: values.OFFPRINT_ACCENT,
      url: publicUrl,
      postalAddress: values.MAIL_POSTAL_ADDRESS ?? null,
    },
    signup: readSignup(values),
    mail: {
      ...readMailSettings(values),
      claimTime: Number(environment.OFFPRINT_TEST_CLAIM_MS) || undefined,
    },
    sources: readSources(values),
    proxy: readProxy(environment),
    llm: readLlm(values),
    model: {
      enabled: values.OFFPRINT_EMBEDDINGS,
      folder: folderAt(values.OFFPRINT_MODEL_DIR ?? join(dataDir, 'model')),
      hubUrl: values.OFFPRINT_MODEL_HUB_URL,
    },
  };
}

/** Says why links in mail would not work for readers, when mail really leaves this machine. */
export function deadLinkWarning({ mail, publicUrl }: Settings): string | undefined {
  if (!mail.relay || isLoopback(mail.relay.host)) return undefined;
  const fix = 'Put the site behind HTTPS and set PUBLIC_URL to its address.';
  if (isLoopback(new URL(publicUrl).hostname))
    return `Links in mail will be dead on any other machine, as they point to ${publicUrl}. ${fix}`;
  if (!publicUrl.startsWith('https:'))
    return `One-click unsubscribe links will be dead, as ${publicUrl} is not HTTPS. ${fix}`;
  return undefined;
}
