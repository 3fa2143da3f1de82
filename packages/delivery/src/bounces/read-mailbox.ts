import type { MailSettings } from '@offprint/config';
import { describeError, UserError } from '@offprint/errors';
import { DAY, SECOND } from '@offprint/time';
import type { ImapFlow, ImapFlowError } from 'imapflow';
import { MAX_BOUNCE_BYTES } from './parse-mail.ts';

type MailboxServer = NonNullable<MailSettings['mailbox']> & { accessToken?: string };

/** The last message read. A UID means nothing once the folder's UIDVALIDITY has changed. */
export interface MailboxPosition {
  uidValidity: string;
  lastUid: number;
}

const LOOK_BACK = 14 * DAY;
const CONNECT_TIMEOUT = 30 * SECOND;
const SILENCE_TIMEOUT = 120 * SECOND;

async function createClient(server: MailboxServer): Promise<ImapFlow> {
  // Loaded late, as most instances have no bounce mailbox.
  const imap = await import('imapflow');
  const client = new imap.ImapFlow({
    host: server.host,
    port: server.port,
    secure: server.tls === 'implicit',
    // Left unset, this would go on in the clear when the server offers no STARTTLS.
    doSTARTTLS: server.tls === 'starttls',
    auth: { user: server.user ?? '', pass: server.password, accessToken: server.accessToken },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: CONNECT_TIMEOUT,
    greetingTimeout: CONNECT_TIMEOUT,
    socketTimeout: SILENCE_TIMEOUT,
  });
  // The command in progress, or the next, fails too. Unheard, the event would end the process.
  client.on('error', () => undefined);
  return client;
}

function describeCause(error: ImapFlowError, server: MailboxServer): string {
  const said = error.responseText ?? describeError(error);
  if (error.authenticationFailed && server.accessToken)
    return `it refused the OAuth2 token, so check that the application may read this mailbox (${said})`;
  if (error.authenticationFailed && /office365|outlook/.test(server.host))
    return `Microsoft 365 takes no password, only OAuth2: see docs/delivery.md (${said})`;
  if (error.authenticationFailed) return `it refused the user name or password (${said})`;
  if (error.mailboxMissing) return `it has no folder "${server.folder}"`;
  if (/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/.test(error.code ?? ''))
    return 'this port does not start with TLS, so use imap:// or port 993';
  if (/CERT|_SIGNATURE/.test(error.code ?? '')) return `its certificate is not trusted (${said})`;
  if (error.tlsFailed) return `TLS could not be started, so no password was sent (${said})`;
  if (error.code === 'GREETING_TIMEOUT' && server.tls !== 'implicit')
    return 'it sent no greeting, so the port may need imaps://';
  return said;
}

async function listUnread(client: ImapFlow, lastUid: number | undefined): Promise<number[]> {
  const query =
    lastUid === undefined
      ? { since: new Date(Date.now() - LOOK_BACK) }
      : { uid: `${lastUid + 1}:*` };
  const uids = await client.search(query, { uid: true });
  if (!uids) throw new Error('it refused to search the folder');
  // `N:*` includes the newest message even when its UID is below N (RFC 9051 section 6.4.9).
  return uids.filter((uid) => uid > (lastUid ?? 0)).sort((a, b) => a - b);
}

/** A generator, so that the consumer's own errors are never mistaken for the server's. */
async function* fetchUnread(
  client: ImapFlow,
  server: MailboxServer,
  position: MailboxPosition | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<[Uint8Array, MailboxPosition]> {
  try {
    await client.connect();
    const folder = await client.mailboxOpen(server.folder, { readOnly: true });
    const uidValidity = String(folder.uidValidity);
    const lastUid = position?.uidValidity === uidValidity ? position.lastUid : undefined;
    for (const uid of folder.exists > 0 ? await listUnread(client, lastUid) : []) {
      const query = { source: { start: 0, maxLength: MAX_BOUNCE_BYTES } };
      const { source } = (await client.fetchOne(String(uid), query, { uid: true })) || {};
      if (source) yield [source, { uidValidity, lastUid: uid }];
      // Nothing comes back for a message deleted since the search, but nor on a dead connection.
      else if (!client.usable) throw new Error('it closed the connection');
    }
    await client.logout();
  } catch (error) {
    if (signal?.aborted) return;
    const cause = error instanceof Error ? describeCause(error, server) : String(error);
    throw new UserError(`Cannot read bounces from ${server.host}:${server.port}: ${cause}`);
  }
}

/**
 * Passes on each message after `position`, oldest first and cut to `MAX_BOUNCE_BYTES`, with the
 * position to store once it is dealt with. With no usable position it reads the last 14 days.
 * Nothing is deleted or flagged. Aborting stops it early without an error.
 */
export async function readMailbox(
  server: MailboxServer,
  position: MailboxPosition | undefined,
  onMessage: (bytes: Uint8Array, position: MailboxPosition) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  if (signal?.aborted) return;
  const client = await createClient(server);
  const close = (): void => client.close();
  signal?.addEventListener('abort', close);
  try {
    for await (const [bytes, next] of fetchUnread(client, server, position, signal))
      await onMessage(bytes, next);
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}
