import { addGroup, postNow } from '@offprint/flows';
import { listAlerts, renderMetrics, reviewAlerts } from '@offprint/operations';
import { addPapers, startChat } from '@offprint/testing';
import { expect, it } from 'vitest';
import { adminSite, textOf } from './admin-site.ts';

const GROUP = '/admin/groups/lab';
const CHANNELS = `${GROUP}/channels`;

async function labSite() {
  const site = await adminSite();
  await addGroup(site, 'command', { slug: 'lab', topics: ['rlvr'] });
  return site;
}

it('connects, tests, alerts, resumes and removes a channel, and never shows its address', async () => {
  const site = await labSite();
  expect(await renderMetrics(site, site.queues)).not.toContain('channel');
  const chat = await startChat('slack', site.clock);
  const form = { kind: 'slack', url: chat.url, secret: '' };
  expect(await site.press(CHANNELS, form)).toBe('Connected Slack channel 1 of lab.');
  expect(await site.press(CHANNELS, form)).toContain('connected already');
  expect(await site.press(`${CHANNELS}/1/test`)).toContain('Slack answered 200 OK');
  expect(chat.posts[0].json.text).toBe('A test: papers for lab will be posted here');

  chat.script = () => ({ status: 410, body: 'channel_is_archived' });
  expect(await site.press(`${CHANNELS}/1/test`)).toContain(
    'channel_is_archived. Unarchive the channel',
  );
  await addPapers(site, [{}]);
  await postNow(site);
  await reviewAlerts(site, site.queues);
  expect(await listAlerts(site.db)).toContainEqual(expect.objectContaining({ subject: 'channel' }));
  expect(await renderMetrics(site, site.queues)).toContain(
    'offprint_channel_paused{channel="1"} 1',
  );
  for (const path of [GROUP, '/admin', '/admin/deliveries', '/admin/record']) {
    const page = await site.open(path);
    expect(page).toContain('Slack channel 1 of lab');
    expect(page).not.toContain(chat.token);
  }

  expect(await site.press(`${CHANNELS}/1/resume`)).toContain('Queued 1 failed post again');
  expect(await site.press(`${CHANNELS}/1/remove`)).toContain('Its address is forgotten');
  expect(textOf(await site.open('/admin/deliveries?state=cancelled'))).toContain('removed first');
  expect(await site.press(`${CHANNELS}/1/test`)).toContain('no such channel');
});

it('shows a made secret once, and no secret in a refused form or after the session has ended', async () => {
  const site = await labSite();
  const chat = await startChat('webhook', site.clock);
  const form = { kind: 'webhook', url: chat.url };
  const made = await site.post(CHANNELS, form);
  chat.secret = made.body.match(/whsec_[^"]+/)[0];
  expect(JSON.stringify(made.headers)).not.toContain('whsec_');
  expect((await site.post(CHANNELS, form)).statusCode).toBe(303);
  expect(await site.open(GROUP)).not.toContain('whsec_');
  expect(await site.press(`${CHANNELS}/1/test`)).toContain('204');

  const wrong = [
    { url: `ftp://a.example/${chat.token}` },
    { kind: chat.url },
    { secret: chat.token },
  ];
  for (const change of wrong) {
    const { statusCode, body } = await site.post(CHANNELS, { ...form, ...change });
    expect([statusCode, body.includes(chat.token)]).toEqual([400, false]);
  }
  const { statusCode, body } = await site.app.inject({
    method: 'POST',
    url: CHANNELS,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    payload: new URLSearchParams(form).toString(),
  });
  expect([statusCode, body.includes(chat.token)]).toEqual([401, false]);
});
