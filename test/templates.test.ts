import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { type Environment, readSettings } from '@offprint/config';
import { newsletterView, openTemplates } from '@offprint/digests';
import { sendNow } from '@offprint/flows';
import { openInstance } from '@offprint/instance';
import { listAlerts } from '@offprint/operations';
import {
  accessibilityFaults,
  addPapers,
  addSubscriber,
  blankDataFolder,
  newPage,
  runCommand,
  scratchFolder,
  silentLog,
  startCommand,
  startRelay,
  testInstance,
} from '@offprint/testing';
import { expect, test } from 'vitest';
import { sampleDigests, sampleNotices } from '../packages/digests/src/views/samples.ts';
import { labFiles, writeFiles } from '../packages/digests/test/templates/operator-folder.ts';
import { htmlAsSeen } from '../services/cli/src/preview/page.ts';
import { createPreviewServer } from '../services/cli/src/preview/server.ts';
import { createWorkbench } from '../services/cli/src/preview/workbench.ts';

const READER = 'you@example.org';
const MAIL_FROM = 'digest@example.org';

/** The code blocks of the five-minute guide, in order. */
function documentedSteps(): string[] {
  const page = readFileSync(assetPath('docs', 'templates.md'), 'utf8');
  const guide = page.split('\n## ').find((section) => section.startsWith('Add a template')) ?? '';
  return [...guide.matchAll(/```\w+\n(.+)\n *```/g)].map(([, line = '']) => line.trim());
}

function asTyped(line: string | undefined, environment: Environment): [string[], Environment] {
  const [settings = '', args = ''] = line?.split('offprint ') ?? [];
  const given = Object.fromEntries(new URLSearchParams(settings.trim()));
  return [args.split(' '), { ...environment, ...given }];
}

test('a new template goes from scaffold to a received mail by the documented steps', async (context) => {
  const [scaffold, preview, addition, check, send, ...others] = documentedSteps();
  expect(others).toEqual([]);
  const page = await newPage(context);
  const relay = await startRelay();
  const dataDir = blankDataFolder();
  const environment = { OFFPRINT_DATA_DIR: dataDir, SMTP_URL: relay.url, MAIL_FROM };
  const settings = readSettings({ ...environment, OFFPRINT_OFFLINE: '1' });
  const seeding = await openInstance(settings, 'command', { log: silentLog });
  await addPapers(seeding, [{ title: 'A Stored Paper' }]);
  await addSubscriber(seeding, READER);
  await seeding.close();

  const folder = (await runCommand(...asTyped(scaffold, environment))).stdout.trim();
  expect(folder).toBe(join(dataDir, 'templates', 'digests', 'lab'));
  const previewing = startCommand(...asTyped(preview, environment));
  const [url] = await previewing.prints(/http:\/\/127\.0\.0\.1:\d+/);
  await page.goto(url);
  const shown = page.frameLocator('iframe');
  await shown.getByRole('link', { name: 'A Stored Paper' }).waitFor();

  const body = join(folder, 'body.mjml');
  const original = readFileSync(body, 'utf8');
  writeFileSync(body, original.replace(/notes\.mjml.*\n/, '$&{% if best %}\n'));
  expect(await page.getByRole('alert').innerText()).toMatch(/body.mjml:\d+: MJML would drop/);
  writeFileSync(body, original.replace(/notes\.mjml.*\n/, `$&${addition}\n`));
  await shown.getByText("For Friday's reading group: A Stored Paper").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel('Address').fill(READER);
  await page.getByRole('button', { name: 'Send a test' }).click();
  await page.getByText(`The relay took a mail for ${READER}`).waitFor();
  const trial = await relay.next(READER);
  expect(trial.subject).toMatch(/^\[Test\] A Stored Paper/);
  expect(trial.html).toContain('reading group: <b>A Stored Paper</b>');
  expect(await runCommand(...asTyped(check, environment))).toMatchObject({ code: 0 });

  // A service waits for any command that holds the database, so this shows that the preview does not.
  const service = await openInstance(settings, 'service', { log: silentLog });
  const sent = await runCommand(...asTyped(send, environment)).finally(service.close);
  expect(sent.stdout).toContain('1 submitted');
  expect((await relay.next(READER)).html).toContain('reading group: <b>A Stored Paper</b>');
  previewing.child.kill('SIGINT');
  expect((await previewing.finished).code).toBe(0);
}, 300_000);

test('the shipped templates pass the check with room to spare, and without a database', async () => {
  const dataDir = scratchFolder();
  const { code, stdout } = await runCommand(['templates', 'check'], { OFFPRINT_DATA_DIR: dataDir });
  expect(code, stdout).toBe(0);
  expect(Number(stdout.match(/digests\/standard is fine, at up to ([\d.]+) kB/)?.[1])).toBeLessThan(
    75,
  );
  expect(readdirSync(dataDir)).toEqual([]);
});

test('the commands name what is wrong, and never overwrite', async () => {
  const folder = scratchFolder();
  const run = (...args: string[]) =>
    runCommand(['templates', ...args], { OFFPRINT_TEMPLATES_DIR: folder });
  const heavy = '<mj-button href="{{ item.likeUrl }}">More</mj-button>'.repeat(5);
  const files = labFiles(
    `<mj-raw>{% for item in items %}</mj-raw>${heavy}<mj-raw>{% endfor %}</mj-raw>`,
  );
  writeFiles(folder, {
    ...files,
    'digests/My Lab/body.mjml': '',
    'notices/quiet/subject.txt': '{{ x }}',
  });

  const checked = await run('check');
  expect(checked).toMatchObject({ code: 1, stderr: 'offprint: Found 3 problems\n' });
  expect(checked.stdout).toMatch(
    /lab\/body.mjml:1: A digest of 30 papers is \d+\.\d kB encoded, over/,
  );
  expect(checked.stdout).toContain('My Lab/body.mjml:1: It is ignored');
  expect(checked.stdout).toContain(`${folder}/notices/quiet/subject.txt:1: Unknown variable x`);

  expect((await run('new', 'lab')).stderr).toMatch(/already a template "lab"/);
  expect(readFileSync(join(folder, 'digests/lab/body.mjml'), 'utf8')).toContain(heavy);
  expect((await run('new', '../out')).code).toBe(1);
  expect(existsSync(join(folder, 'out'))).toBe(false);
  expect(JSON.parse((await run('list', '--json')).stdout)).toContainEqual({
    name: 'lab',
    kind: 'digest',
    default: false,
    origin: 'yours',
    description: 'Ours.',
  });
  expect((await run('list')).stdout).toMatch(
    /lab +digest +yours +Ours\..*standard +digest \(default\) +shipped.*quiet +notice +overridden/s,
  );
});

test('the preview answers only its own page, and explains a send that cannot go', async () => {
  const settings = readSettings({ OFFPRINT_DATA_DIR: scratchFolder() });
  const server = createPreviewServer(
    settings,
    createWorkbench(settings, undefined),
    'digests/compact',
  );
  const host = '127.0.0.1:4000';
  const post = (to: string, headers: Record<string, string>) =>
    server.inject({ method: 'POST', url: '/send', payload: { to }, headers: { host, ...headers } });
  const strangers: Record<string, string>[] = [
    {},
    { origin: 'null' },
    { origin: 'http://127.0.0.1:4001' },
    { host: 'other.example', origin: 'http://other.example' },
  ];
  for (const headers of strangers) expect((await post(READER, headers)).statusCode).toBe(403);
  expect((await server.inject({ url: '/', headers: { host: 'other.example' } })).statusCode).toBe(
    403,
  );
  expect((await post(READER, { origin: `http://${host}` })).body).toMatch(/SMTP_URL is not set/);
  expect((await post('nobody', { origin: `http://${host}` })).statusCode).toBe(422);

  const text = await server.inject('/mail?view=text&data=awkward');
  expect(text.headers['content-type']).toMatch(/^text\/plain/);
  expect(text.body).toContain('* Markup Stays Text: <script>');
  const { body } = await server.inject('/?data=awkward');
  expect(body).toMatch(/<h1>Markup Stays Text: &lt;script.*\d kB of 90.0 kB/s);
});

test('a template that breaks in a send gives way to the standard one, and raises an alert', async () => {
  const relay = await startRelay();
  const instance = await testInstance({ SMTP_URL: relay.url, MAIL_FROM });
  const trap = "<mj-text>{% if best.title == 'Rare' %}\n{{ items[9].why }}{% endif %}</mj-text>";
  writeFiles(instance.settings.templatesDir, labFiles(trap));
  await addPapers(instance, [{ title: 'Rare' }]);
  await addSubscriber(instance, READER, { template: 'lab' });

  expect(await sendNow(instance)).toMatchObject({ submitted: 1 });
  expect((await relay.next(READER)).subject).toBe('Rare · 31 Jul');
  expect((await listAlerts(instance.db)).map(({ message }) => message)).toEqual([
    expect.stringMatching(/digests\/standard stood in: .*lab\/body.mjml:3: undefined variable/),
  ]);
});

test('mails fit a phone and can be read, in the dark, unstyled and with a pale accent', async (context) => {
  const page = await newPage(context, { viewport: { width: 320, height: 700 } });
  const settings = readSettings({ OFFPRINT_DATA_DIR: scratchFolder(), OFFPRINT_ACCENT: '#ffd000' });
  const library = await openTemplates(settings);
  const newsletter = newsletterView(settings.newsletter);
  const { awkward } = sampleDigests(newsletter);
  const mails = [
    ...library.choices().map(({ slug }) => library.renderDigest(slug, awkward)),
    library.renderNotice('quiet', sampleNotices(newsletter, 'quiet').awkward),
  ];
  for (const mail of mails)
    for (const view of ['dark', 'unstyled'] as const) {
      await page.setContent(htmlAsSeen(mail, view));
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
      expect(
        await page.evaluate(
          "getComputedStyle(document.querySelector('[role=article]')).backgroundColor",
        ),
      ).toBe(view === 'dark' ? 'rgb(25, 22, 20)' : 'rgb(250, 247, 242)');
    }
});
