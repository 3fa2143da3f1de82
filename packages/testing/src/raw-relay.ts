import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { atEnd } from './scratch.ts';

export type SmtpStep = 'greeting' | 'MAIL' | 'RCPT' | 'DATA' | 'body' | 'dot';

/**
 * What to do at a step in place of accepting: give an SMTP reply, `drop` the connection, or, at the
 * dot, `keep and drop`, which takes the mail and loses the answer.
 */
export type Script = (
  step: SmtpStep,
  recipient: string,
) => string | undefined | Promise<string | undefined>;

export interface RawRelay {
  url: string;
  script: Script;
  /** The recipient of each mail that it took, in order. */
  taken: string[];
  /** The size of all of them together. */
  bytes: number;
  sockets: Set<Socket>;
}

const END = '\r\n.\r\n';
const USUAL = { greeting: '220 Ready', MAIL: '250 Ok', RCPT: '250 Ok', DATA: '354 Go on' };

async function converse(socket: Socket, relay: RawRelay, pipelining: boolean): Promise<void> {
  let [recipient, hasRecipient, pending] = ['', false, ''];
  let body: { size: number; tail: string } | undefined;
  let answers = '';
  function answer(reply: string): void {
    if (reply.endsWith('drop')) socket.destroy();
    else answers += `${reply}\r\n`;
  }
  async function onCommand(line: string): Promise<void> {
    const verb = line.slice(0, 4);
    if (verb === 'EHLO') return answer(pipelining ? '250-Hello\r\n250 PIPELINING' : '250 Hello');
    if (verb !== 'MAIL' && verb !== 'RCPT' && verb !== 'DATA')
      return answer(verb === 'QUIT' ? '221 Bye' : '502 Not here');
    if (verb === 'DATA' && !hasRecipient) return answer('554 No recipients');
    if (verb !== 'DATA') recipient = verb === 'RCPT' ? line.slice(9, line.indexOf('>')) : '';
    const reply = (await relay.script(verb, recipient)) ?? USUAL[verb];
    hasRecipient = verb === 'RCPT' && reply.startsWith('2');
    if (reply.startsWith('354')) body = { size: 0, tail: '' };
    answer(reply);
  }
  async function onBody(chunk: Buffer, { size, tail }: NonNullable<typeof body>): Promise<void> {
    const early = size === 0 && (await relay.script('body', recipient));
    if (early) return answer(early);
    const last = chunk.toString('latin1', Math.max(0, chunk.length - END.length));
    body = { size: size + chunk.length, tail: (tail + last).slice(-END.length) };
    if (body.tail !== END) return;
    const reply = (await relay.script('dot', recipient)) ?? '250 Queued';
    if (/^(2|keep)/.test(reply)) {
      relay.taken.push(recipient);
      relay.bytes += body.size;
    }
    body = undefined;
    answer(reply);
  }
  function flush(): void {
    if (answers && socket.writable) socket.write(answers);
    answers = '';
  }

  answer((await relay.script('greeting', '')) ?? USUAL.greeting);
  flush();
  for await (const chunk of socket) {
    if (body) await onBody(chunk, body);
    else {
      const lines = (pending + chunk.toString('latin1')).split('\r\n');
      pending = lines.pop() ?? '';
      for (const line of lines) if (!socket.destroyed) await onCommand(line);
    }
    flush();
  }
}

/** An SMTP server on loopback that can fail at any step. It counts mail and does not parse it. */
export async function startRawRelay(
  script: Script = () => undefined,
  { pipelining = true } = {},
): Promise<RawRelay> {
  const relay: RawRelay = { url: '', script, taken: [], bytes: 0, sockets: new Set() };
  const server = createServer({ noDelay: true }, (socket) => {
    relay.sockets.add(socket);
    socket.on('error', () => undefined).on('close', () => relay.sockets.delete(socket));
    converse(socket, relay, pipelining).catch(() => socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => {
    for (const socket of relay.sockets) socket.destroy();
    server.close();
  });
  relay.url = `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return relay;
}
