import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@offprint/config';
import { runCommand, startCommand } from './command.ts';
import { ABOUT } from './fixtures.ts';
import { startLine } from './line.ts';
import { linkIn, type ReceivedMail, type Relay, startRelay } from './relay.ts';
import { freePort, scratchFolder, until } from './scratch.ts';

// An install of the first release in use, made only through its own commands, pages and mail.

export const OWN_TEMPLATE_LINE = 'Printed at the lab';

/** What people hold when the release is stopped. */
export interface FirstInstall {
  /** Its settings, but for the relay. */
  environment: Environment;
  site: string;
  mails: ReceivedMail[];
  /** Cookies of Ada, and of the operator. */
  cookies: Record<'reader' | 'admin', string>;
  links: Record<
    'confirm' | 'invitation' | 'move' | 'signIn' | 'digest' | 'feed' | 'unsubscribe',
    string
  >;
}

/** Returns the output, and throws if the command fails. `release` is today's unless given. */
export async function succeed(
  args: string[],
  environment: Environment,
  release?: string,
): Promise<string> {
  const { code, stdout, stderr } = await runCommand(args, environment, '', release);
  if (code !== 0) throw new Error(`"offprint ${args.join(' ')}" failed: ${stderr}`);
  return stdout;
}

/** Posts fields as a form does, and anything else as JSON. Throws on a refusal. */
export async function ask(
  method: string,
  url: string,
  { cookie = '', body }: { cookie?: string; body?: object } = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof URLSearchParams);
  const response = await fetch(url, {
    method,
    redirect: 'manual',
    headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (response.status < 400) return response;
  throw new Error(`${method} ${url} answered ${response.status}: ${await response.text()}`);
}

/** Presses the button of the page at `url`, and returns the cookie that this sets, if any. */
export async function press(url: string, fields = {}, cookie = ''): Promise<string> {
  const { headers } = await ask('POST', url, { cookie, body: new URLSearchParams(fields) });
  return headers.getSetCookie()[0]?.split(';')[0] ?? '';
}

const arxivIdOf = (number: number | string): string => `2607.${String(number).padStart(5, '0')}`;

export async function paperId(site: string, number: number): Promise<number> {
  const response = await ask('GET', `${site}/api/v1/papers/${arxivIdOf(number)}`);
  return ((await response.json()) as { paper: { id: number } }).paper.id;
}

/** Each paper's arXiv id ends in its number. */
export function papersFile(papers: Record<number, object>): string {
  const file = join(scratchFolder(), 'papers.jsonl');
  const lines = Object.entries(papers).map(([id, paper]) => {
    return JSON.stringify({ id, arxivId: arxivIdOf(id), authors: [`Author ${id}`], ...paper });
  });
  writeFileSync(file, lines.join('\n'));
  return file;
}

const PAPERS = {
  1: { title: 'Qubit routing', abstract: 'We compile quantum circuits.', authors: ['Kiho Cho'] },
  2: { title: 'Checkers that check', abstract: ABOUT.rlvr },
  3: { title: 'Rewards for sums', abstract: ABOUT.rlvr },
  4: { title: 'Lichens of the north', abstract: ABOUT.nothing },
  5: { title: 'A talking kettle', abstract: ABOUT.speech, venue: 'ICLR 2026 Poster' },
  // With these, there is more than one batch to index again.
  ...Object.fromEntries(
    Array.from({ length: 100 }, (_, n) => [
      100 + n,
      { title: `Note ${n}`, abstract: 'Moths sing.' },
    ]),
  ),
};

async function addOwnFiles(environment: Environment, release: string): Promise<void> {
  const folder = environment.OFFPRINT_DATA_DIR ?? '';
  mkdirSync(join(folder, 'topics'));
  writeFileSync(
    join(folder, 'topics', 'lichens.yaml'),
    'name: Lichens\ndescription: Lichens on walls.\nphrases: [lichens, dry-stone walls]\n',
  );
  await succeed(['templates', 'new', 'lab'], environment, release);
  appendFileSync(
    join(folder, 'templates', 'digests', 'lab', 'body.txt'),
    `\n${OWN_TEMPLATE_LINE}\n`,
  );
}

/** Returns the link that confirms it. The hour is far off, so that only a first digest comes by itself. */
async function signUp(site: string, relay: Relay, email: string): Promise<string> {
  const wishes = { topics: ['rlvr', 'lichens'], hour: (new Date().getUTCHours() + 12) % 24 };
  await ask('POST', `${site}/api/v1/subscriptions`, {
    body: { email, timeZone: 'UTC', ...wishes },
  });
  return linkIn(await relay.next(email), '/confirm/');
}

/** She has had a digest, and has votes, two lots of seed papers, an interest and the operator's template. */
async function addAda(
  site: string,
  relay: Relay,
): Promise<{ cookie: string } & Omit<FirstInstall['links'], 'confirm' | 'invitation'>> {
  const [email, api] = ['ada@example.org', `${site}/api/v1`];
  const cookie = await press(await signUp(site, relay, email));
  const first = await relay.next(email);
  const send = (method: string, path: string, body: object): Promise<Response> =>
    ask(method, api + path, { cookie, body });
  await send('PUT', `/me/votes/${await paperId(site, 2)}`, { vote: 'like' });
  await send('PUT', `/me/votes/${await paperId(site, 5)}`, { vote: 'dislike' });
  await send('POST', '/me/taste', { text: '2607.00003 2607.00004' });
  await send('POST', '/me/taste', { text: '@article{a, title = {Walls}, abstract = {On moss.}}' });
  const saved = await send('PATCH', '/me/preferences', {
    template: 'lab',
    interests: ['Checkers'],
  });
  await send('POST', '/sign-in-links', { email });
  await send('POST', '/me/address-changes', { email: 'moved@example.org' });
  return {
    cookie,
    feed: ((await saved.json()) as { feedUrl: string }).feedUrl,
    digest: linkIn(first, '/digests/'),
    unsubscribe: linkIn(first, '/unsubscribe/'),
    signIn: linkIn(await relay.next(email), '/sign-in/'),
    move: linkIn(await relay.next('moved@example.org'), '/confirm/'),
  };
}

/**
 * Runs the release that is built in `release`, and stops it with digests paused. Beside Ada, these readers
 * are at example.org: `unknown` and `queued`, whose first digests are so; `gone`, who is suppressed; `away`,
 * who has paused; and `asked` and `invited`, who have not confirmed.
 */
export async function useFirstRelease(release: string, store: Environment): Promise<FirstInstall> {
  const [relay, PORT] = [await startRelay(), String(await freePort())];
  const [line, site] = [await startLine(relay.url), `http://127.0.0.1:${PORT}`];
  const environment = { PORT, OFFPRINT_EMBEDDINGS: '0', ...store };
  await addOwnFiles(environment, release);
  const service = startCommand(
    ['start'],
    { ...environment, SMTP_URL: line.url },
    undefined,
    release,
  );
  const [, password = ''] = await service.prints(/Password +(\S+)/);
  await succeed(['ingest', papersFile(PAPERS)], environment, release);
  const admin = await press(`${site}/admin/sign-in`, { password });
  const hasDigest = (cookie: string, state: string): Promise<unknown> =>
    until(`a digest that is ${state}`, async () => {
      const response = await ask('GET', `${site}/api/v1/me`, { cookie });
      return (
        ((await response.json()) as { lastDigest?: { state: string } }).lastDigest?.state === state
      );
    });

  const names = ['unknown', 'queued', 'gone', 'away', 'asked'];
  const [{ cookie, ...ada }, [unknown = '', queued = '', gone = '', away = '', confirm = '']] =
    await Promise.all([
      addAda(site, relay),
      Promise.all(names.map((name) => signUp(site, relay, `${name}@example.org`))),
      press(`${site}/admin/subscribers`, { email: 'invited@example.org' }, admin),
    ]);
  const invitation = linkIn(await relay.next('invited@example.org'), '/confirm/');

  relay.refuse.recipient = (to) => (to.startsWith('gone@') ? '550 5.1.1 No such user' : undefined);
  const traveller = await press(away);
  await Promise.all([hasDigest(await press(gone), 'failed'), hasDigest(traveller, 'submitted')]);
  const pause = {
    cookie: traveller,
    body: { pausedUntil: `${new Date().getFullYear() + 1}-01-03` },
  };
  await ask('PATCH', `${site}/api/v1/me/preferences`, pause);

  // The relay keeps this mail, and its answer is lost.
  relay.refuse.message = () => void line.cut();
  await hasDigest(await press(unknown), 'unknown');
  await press(`${site}/admin/sending/pause`, {}, admin);
  await hasDigest(await press(queued), 'queued');

  service.child.kill();
  await service.finished;
  const links = { ...ada, confirm, invitation };
  return { environment, site, links, mails: relay.mails, cookies: { reader: cookie, admin } };
}
