import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export interface StoredMessage {
  uid: number;
  text: string;
  received: Date;
}

export interface Folder {
  messages: StoredMessage[];
  /** Sees each command first. It returns a reply to give instead, or `drop` to hang up. */
  intercept?: (command: string) => string | undefined;
}

function search(command: string, messages: StoredMessage[]): StoredMessage[] {
  const since = /SINCE "?([\w-]+)/.exec(command)?.[1];
  if (since) return messages.filter(({ received }) => received >= new Date(`${since} UTC`));
  const first = Number(/UID (\d+):\*/.exec(command)?.[1]);
  return messages.filter((message) => message.uid >= first || message === messages.at(-1));
}

function fetchMessage(command: string, messages: StoredMessage[]): string {
  const index = messages.findIndex(({ uid }) => command.startsWith(`UID FETCH ${uid} `));
  const message = messages[index];
  if (!message) return '';
  const text = message.text.slice(0, Number(/<0\.(\d+)>/.exec(command)?.[1] ?? Infinity));
  return `* ${index + 1} FETCH (UID ${message.uid} BODY[]<0> {${text.length}}\r\n${text})\r\n`;
}

function answer(command: string, { messages }: Folder): [untagged: string, status: string] {
  if (command === 'CAPABILITY')
    return ['* CAPABILITY IMAP4rev1 SASL-IR AUTH=XOAUTH2\r\n', 'OK done'];
  if (command.startsWith('AUTHENTICATE XOAUTH2')) {
    const isRight = atob(command.split(' ')[2] ?? '') === 'user=lab\x01auth=Bearer good\x01\x01';
    return ['', isRight ? 'OK done' : 'NO AUTHENTICATE failed.'];
  }
  if (command.startsWith('LOGIN'))
    return ['', command.includes('secret') ? 'OK done' : 'NO [AUTHENTICATIONFAILED] Wrong'];
  if (command === 'LIST "" ""') return ['* LIST (\\Noselect) "/" ""\r\n', 'OK done'];
  if (command.startsWith('LIST'))
    return [command.includes('INBOX') ? '* LIST () "/" INBOX\r\n' : '', 'OK done'];
  if (/^EXAMINE "?INBOX/.test(command))
    return [`* ${messages.length} EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n`, 'OK [READ-ONLY] done'];
  if (command.startsWith('EXAMINE')) return ['', 'NO [NONEXISTENT] No such folder'];
  if (command.startsWith('UID SEARCH')) {
    const uids = search(command, messages).map(({ uid }) => ` ${uid}`);
    return [`* SEARCH${uids.reverse().join('')}\r\n`, 'OK done'];
  }
  if (command.startsWith('UID FETCH')) return [fetchMessage(command, messages), 'OK done'];
  return command === 'LOGOUT' ? ['* BYE\r\n', 'OK done'] : ['', 'BAD Unknown command'];
}

/** Just enough IMAP, without TLS, on a loopback port until the test ends. */
export async function startImapServer(folder: Folder) {
  const commands: string[] = [];
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket);
    socket.write('* OK ready\r\n');
    const lines = createInterface(socket).on('error', () => socket.destroy());
    socket.on('error', () => socket.destroy());
    lines.on('line', (line) => {
      const [tag] = line.split(' ', 1);
      const command = line.slice(line.indexOf(' ') + 1);
      commands.push(command);
      const instead = folder.intercept?.(command);
      const [untagged, status] = instead ? ['', instead] : answer(command, folder);
      if (instead === 'drop') socket.destroy();
      else socket.write(`${untagged}${tag} ${status}\r\n`);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { port: (server.address() as AddressInfo).port, commands };
}
