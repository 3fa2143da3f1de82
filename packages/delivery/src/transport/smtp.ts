import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { RelaySettings } from '@offprint/config';
import { describeError, UserError } from '@offprint/errors';
import { type Clock, MINUTE, SECOND } from '@offprint/time';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import XOAuth2 from 'nodemailer/lib/xoauth2';
import { outcomeOfOpening, outcomeOfSending } from './failures.ts';
import { type AccessTokens, createAccessTokens } from './oauth.ts';
import type { Message, Outcome, Session, Transport } from './transport.ts';

/** Many relays close a connection after about this many mails. */
const MAILS_PER_CONNECTION = 100;

function connectionOptions(relay: RelaySettings): SMTPConnection.Options {
  let ca: Buffer | undefined;
  try {
    ca = relay.caFile ? readFileSync(relay.caFile) : undefined;
  } catch (error) {
    throw new UserError(`Cannot read SMTP_CA_FILE: ${describeError(error)}`);
  }
  return {
    host: relay.host,
    port: relay.port,
    name: relay.ehloName,
    secure: relay.tls === 'implicit',
    requireTLS: relay.tls === 'starttls',
    ignoreTLS: relay.tls === 'off',
    tls: { ca },
    allowInternalNetworkInterfaces: true,
    connectionTimeout: 20 * SECOND,
    greetingTimeout: 20 * SECOND,
    // RFC 5321 4.5.3.2.6: giving up sooner on the answer to the final dot invites duplicates.
    socketTimeout: 10 * MINUTE,
  };
}

/** Runs one of nodemailer's commands, which reports a lost connection by event and not by callback. */
function command<T>(
  connection: SMTPConnection,
  start: (done: (error?: Error | null, result?: T) => void) => void,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    // nodemailer may close first and give the relay's refusal just after, which says more.
    const onEnd = (): void =>
      queueMicrotask(() => done(new Error('Connection closed unexpectedly')));
    function done(error?: Error | null, result?: T): void {
      connection.off('error', done).off('end', onEnd);
      if (error) reject(error);
      else resolve(result);
    }
    connection.on('error', done).on('end', onEnd);
    start(done);
  });
}

async function connect(
  options: SMTPConnection.Options,
  { user, password: pass }: RelaySettings,
  tokens: AccessTokens | undefined,
): Promise<SMTPConnection> {
  const accessToken = await tokens?.get();
  const connection = new SMTPConnection(options).on('error', () => undefined);
  try {
    await command(connection, (done) => connection.connect(done));
    const account = accessToken
      ? { type: 'OAUTH2', method: 'XOAUTH2', user, oauth2: new XOAuth2({ user, accessToken }) }
      : { user, pass };
    if (user) await command(connection, (done) => connection.login(account, done));
    return connection;
  } catch (error) {
    connection.close();
    tokens?.forget();
    throw error;
  }
}

/**
 * nodemailer reads the stream only after the relay's 354, and writes the final dot only when the
 * stream ends. Holding back the end leaves `mayFinish` the last word, and tells exactly whether a
 * failed mail can have been taken.
 */
async function transmit(
  connection: SMTPConnection,
  { from, to, raw }: Message,
  mayFinish: () => Promise<boolean>,
): Promise<Outcome> {
  let asking: Promise<void> | undefined;
  let [dotSent, isWithheld, hasFailed] = [false, false, false];
  async function finish(): Promise<void> {
    isWithheld = !(await mayFinish());
    if (isWithheld || hasFailed) throw new Error('The final dot was held back');
    dotSent = true;
    body.push(null);
  }
  const body: Readable = new Readable({
    read(): void {
      if (asking !== undefined) return;
      asking = finish().catch((error) => void body.destroy(error));
      body.push(raw);
    },
  }).on('error', () => undefined);

  try {
    const info = await command<SMTPConnection.SentMessageInfo>(connection, (done) =>
      connection.send({ from, to: [to] }, body, (error, result) => {
        hasFailed ||= Boolean(error);
        done(error, result);
      }),
    );
    const reply = info?.response ?? '';
    // SES and Postmark end the line with the id by which their webhooks name the mail.
    return { kind: 'submitted', reply, relayMessageId: reply.match(/ <?([\w-]{30,80})>?$/)?.[1] };
  } catch (error) {
    hasFailed = true;
    // The commit may still be under way, and must not land after the record of this failure.
    await asking;
    return isWithheld ? { kind: 'withheld' } : outcomeOfSending(error, dotSent);
  }
}

/** Connects and signs in as for a mail, and sends none. Throws a `UserError` that says what to change. */
export async function checkRelay(
  relay: RelaySettings,
  outside: { fetch: typeof fetch; clock: Clock },
): Promise<void> {
  const tokens = relay.oauth && createAccessTokens(relay.oauth, outside);
  try {
    (await connect(connectionOptions(relay), relay, tokens)).quit();
  } catch (error) {
    const outcome = outcomeOfOpening(error, relay);
    throw new UserError('reply' in outcome ? outcome.reply : describeError(error));
  }
}

export function createSmtpTransport(
  relay: RelaySettings,
  outside: { fetch: typeof fetch; clock: Clock },
): Transport {
  const options = connectionOptions(relay);
  const tokens = relay.oauth && createAccessTokens(relay.oauth, outside);

  function open(): Session {
    let connection: SMTPConnection | undefined;
    let uses = 0;
    function close(): void {
      const ending = connection;
      connection = undefined;
      if (!ending || ending.destroyed) return;
      ending.quit();
      // A relay that never answers QUIT must not keep a command from ending.
      setTimeout(() => ending.close(), 2 * SECOND).unref();
    }
    async function submit(message: Message, mayFinish: () => Promise<boolean>): Promise<Outcome> {
      if (!connection || connection.destroyed || uses >= MAILS_PER_CONNECTION) {
        close();
        try {
          [connection, uses] = [await connect(options, relay, tokens), 0];
        } catch (error) {
          return outcomeOfOpening(error, relay);
        }
      }
      uses++;
      const outcome = await transmit(connection, message, mayFinish);
      // Closing is the one way out of a half-sent mail, and the sure way out of any other failure.
      if (outcome.kind !== 'submitted') connection.close();
      return outcome;
    }
    return { submit, close };
  }
  return { open };
}
