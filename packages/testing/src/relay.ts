import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { atEnd, until } from './scratch.ts';

export interface ReceivedMail extends Email {
  recipient: string;
  envelopeFrom: string;
  raw: Buffer;
}

export interface Relay {
  url: string;
  port: number;
  /** What it accepted, in order. */
  mails: ReceivedMail[];
  /** Set any of these to an SMTP reply, such as "550 5.1.1 No such user", to refuse at that step. */
  refuse: {
    sender?: () => string | undefined;
    recipient?: (address: string) => string | undefined;
    message?: (mail: ReceivedMail) => string | undefined | Promise<string | undefined>;
  };
  /** Waits for the next mail to an address that has not been returned before. */
  next(recipient: string): Promise<ReceivedMail>;
}

function refusal(reply: string | undefined): Error | undefined {
  return reply
    ? Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) })
    : undefined;
}

/** A real SMTP server on loopback. */
export async function startRelay(options: SMTPServerOptions = {}): Promise<Relay> {
  const mails: ReceivedMail[] = [];
  const refuse: Relay['refuse'] = {};
  async function receive(
    chunks: Buffer[],
    recipient: string,
    sender: string,
  ): Promise<Error | undefined> {
    const raw = Buffer.concat(chunks);
    const mail = { ...(await PostalMime.parse(raw)), raw, recipient, envelopeFrom: sender };
    const error = refusal(await refuse.message?.(mail));
    if (!error) mails.push(mail);
    return error;
  }
  const server = new SMTPServer({
    authOptional: true,
    // Without a key of its own it would offer a well-known one, and print a warning.
    disabledCommands: options.key ? [] : ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onMailFrom: (_address, _session, done) => done(refusal(refuse.sender?.())),
    onRcptTo: ({ address }, _session, done) => done(refusal(refuse.recipient?.(address))),
    onData(stream, { envelope: { rcptTo, mailFrom } }, done): void {
      const chunks: Buffer[] = [];
      const [recipient, sender] = [rcptTo[0]?.address ?? '', mailFrom ? mailFrom.address : ''];
      stream.on('data', (chunk) => chunks.push(chunk));
      stream.on('end', () => void receive(chunks, recipient, sender).then(done, done));
    },
    ...options,
  }).on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  atEnd(() => new Promise<void>((resolve) => server.close(resolve)));

  const { port } = listener.address() as AddressInfo;
  const returned = new Set<ReceivedMail>();
  async function next(recipient: string): Promise<ReceivedMail> {
    const isNext = (mail: ReceivedMail): boolean =>
      mail.recipient === recipient && !returned.has(mail);
    const mail = await until(`a mail to ${recipient}`, () => mails.find(isNext));
    returned.add(mail);
    return mail;
  }
  return { url: `smtp://127.0.0.1:${port}`, port, mails, refuse, next };
}

/** The first link in a mail's text whose path begins with `path`, such as "/confirm/". */
export function linkIn(mail: Pick<Email, 'text'>, path: string): string {
  const links: string[] = mail.text?.match(/https?:\/\/\S+/g) ?? [];
  const link = links.find((url) => new URL(url).pathname.startsWith(path));
  if (!link) throw new Error(`The mail has no link to ${path}`);
  return link;
}
