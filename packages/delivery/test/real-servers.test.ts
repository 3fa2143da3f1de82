import { type Environment, readSettings } from '@offprint/config';
import { listSuppressions } from '@offprint/subscribers';
import { MAIL_DOMAIN, MAIL_PASSWORD, startMailServers, until } from '@offprint/testing';
import { expect, it } from 'vitest';
import { readBounceMailbox } from '../src/apply-reports.ts';
import { readMailbox } from '../src/bounces/read-mailbox.ts';
import { createAssembler, encodeParts } from '../src/message/assemble.ts';
import { submitDirectly } from '../src/submit-directly.ts';
import { postRoom } from './sending/post-room.ts';

const at = (name: string): string => `${name}@${MAIL_DOMAIN}`;

it("sends through Postfix, and suppresses by its bounce in Dovecot's mailbox", async (context) => {
  const servers = await startMailServers(context, ['papers', 'ada']);
  const environment = {
    SMTP_URL: servers.smtpUrl,
    SMTP_TLS: 'required',
    SMTP_CA_FILE: servers.caFile,
    SMTP_USER: at('papers'),
    SMTP_PASSWORD: MAIL_PASSWORD,
    IMAP_URL: servers.imapUrl,
    IMAP_USER: at('papers'),
    IMAP_PASSWORD: MAIL_PASSWORD,
  };
  const room = await postRoom(environment);
  const { mailbox } = room.settings.mail;
  if (!mailbox) throw new Error('There is no mailbox');
  const assemble = createAssembler(room.settings, room.tokens, room.clock);
  const parts = encodeParts({ text: ['Three papers'], html: ['<p>One</p>'] });
  await room.queue([at('ada'), at('gone')]);
  await room.send({
    prepare:
      async () =>
      ({ id, recipient }) =>
        assemble({ deliveryId: id, to: recipient, subject: 'Papers', parts }),
  });
  expect(await room.states()).toEqual(['submitted', 'submitted']);

  const results = await until('the bounce', async () => {
    const found = await readBounceMailbox(room, mailbox);
    return found.length > 0 ? found : undefined;
  });
  expect(results).toEqual(['suppressed']);
  expect(await listSuppressions(room.db)).toMatchObject([
    { email: at('gone'), reason: 'bounce', evidence: expect.stringContaining('unknown user') },
  ]);
  expect(await readBounceMailbox(room, mailbox)).toEqual([]);

  let arrived = '';
  await until('the mail to the live reader', async () => {
    await readMailbox({ ...mailbox, user: at('ada') }, undefined, async (bytes) => {
      arrived = Buffer.from(bytes).toString();
    });
    return arrived;
  });
  // The S stands for TLS, and the A for a sign-in (RFC 3848).
  expect(arrived).toMatch(/Received: from lab\.test .*with ESMTPSA/s);
  expect(arrived).toContain('Three papers');

  const testMail = (changes: Environment) =>
    submitDirectly(
      { ...room, settings: readSettings({ ...environment, ...changes }) },
      { to: at('ada'), subject: 'Test', text: 'Test' },
    );
  await expect(testMail({ SMTP_TLS: 'off' })).rejects.toThrow('STARTTLS');
  await expect(testMail({ SMTP_CA_FILE: undefined })).rejects.toThrow('set SMTP_CA_FILE');
  await expect(testMail({ SMTP_PASSWORD: 'wrong' })).rejects.toThrow('Check SMTP_USER');
});
