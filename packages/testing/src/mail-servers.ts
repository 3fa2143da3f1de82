import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { need } from './needs.ts';
import { atEnd, freePort, scratchFolder, until } from './scratch.ts';
import { findProgram } from './servers.ts';

// Debian's Postfix and Dovecot, each from a scratch folder and on a loopback port of its own.

export interface MailServers {
  /** Requires STARTTLS and a sign-in. It takes any address at `MAIL_DOMAIN`, and no other. */
  smtpUrl: string;
  caFile: string;
  imapUrl: string;
}

export const MAIL_DOMAIN = 'lab.test';
export const MAIL_PASSWORD = 'open sesame';

const NOBODY = 65534;
const [POSTFIX, DOVECOT] = ['/usr/sbin/postfix', '/usr/sbin/dovecot'];

/** Postfix starts only as root. Gives the words to put before a command, if root can be had. */
function rootPrefix(): string[] | undefined {
  if (process.getuid?.() === 0) return [];
  return process.env.OFFPRINT_TEST_SUDO ? ['sudo', '-n'] : undefined;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

function dovecotConfig(folder: string, port: number): string {
  return `
base_dir = ${folder}/dovecot
state_dir = ${folder}/dovecot-state
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
auth_mechanisms = plain login
auth_failure_delay = 0
mail_location = maildir:${folder}/mail/%n
passdb {
  driver = passwd-file
  args = ${folder}/passwords
}
userdb {
  driver = static
  args = uid=${NOBODY} gid=${NOBODY}
}
service imap-login {
  inet_listener imap {
    port = ${port}
  }
}
service auth {
  unix_listener ${folder}/auth {
    mode = 0666
  }
}
`;
}

function postfixConfig(folder: string, users: string[]): string {
  return `
compatibility_level = 3.6
queue_directory = ${folder}/queue
data_directory = ${folder}/postfix-data
maillog_file_prefixes = ${folder}
maillog_file = ${folder}/log
myhostname = relay.${MAIL_DOMAIN}
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mydestination =
alias_maps =
default_transport = error:Nothing leaves this machine
relay_transport = $default_transport
virtual_mailbox_domains = ${MAIL_DOMAIN}
virtual_mailbox_base = ${folder}/mail
virtual_mailbox_maps = inline:{${users.map((user) => `${user}@${MAIL_DOMAIN}=${user}/`).join()}}
virtual_uid_maps = static:${NOBODY}
virtual_gid_maps = static:${NOBODY}
# As a relay does, it takes the mail first and bounces it afterwards.
smtpd_reject_unlisted_recipient = no
smtpd_peername_lookup = no
smtpd_tls_security_level = encrypt
smtpd_tls_chain_files = ${folder}/key.pem, ${folder}/cert.pem
smtpd_sasl_auth_enable = yes
smtpd_sasl_type = dovecot
smtpd_sasl_path = ${folder}/auth
smtpd_helo_restrictions = check_helo_access inline:{[127.0.0.1]=REJECT}, reject_non_fqdn_helo_hostname
smtpd_relay_restrictions = reject_unauth_destination, permit_sasl_authenticated, reject
`;
}

/** There is no SMTP client among them, so mail has no way out. */
function postfixServices(port: number): string {
  return `
127.0.0.1:${port} inet n - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
anvil unix - - n - 1 anvil
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
postlog unix-dgram n - n - 1 postlogd
`;
}

/** Each of `users` has a mailbox at `MAIL_DOMAIN`, and signs in by that address with `MAIL_PASSWORD`. */
export async function startMailServers(
  context: TestContext,
  users: string[],
): Promise<MailServers> {
  const isInstalled = [POSTFIX, DOVECOT, '/usr/lib/dovecot/imap'].every(existsSync);
  need(context, isInstalled || undefined, "Debian's postfix and dovecot-imapd");
  const openssl = need(context, findProgram('openssl'), 'openssl');
  const prefix = need(context, rootPrefix(), 'root, or OFFPRINT_TEST_SUDO=1, to start Postfix');
  const [folder, smtpPort, imapPort] = [scratchFolder(), await freePort(), await freePort()];
  const asRoot = (...words: string[]): [string, string[]] => {
    const [program = '', ...rest] = [...prefix, ...words];
    return [program, rest];
  };
  const run = (...words: string[]): unknown =>
    execFileSync(...asRoot(...words), { cwd: folder, stdio: 'pipe' });

  chmodSync(folder, 0o755);
  for (const name of ['postfix', 'queue', 'mail']) mkdirSync(join(folder, name));
  const files = {
    passwords: users.map((user) => `${user}@${MAIL_DOMAIN}:{PLAIN}${MAIL_PASSWORD}\n`).join(''),
    log: '',
    'dovecot.conf': dovecotConfig(folder, imapPort),
    'postfix/main.cf': postfixConfig(folder, users),
    'postfix/master.cf': postfixServices(smtpPort),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=relay -keyout key.pem';
  const flags = [
    ...request.split(' '),
    '-out',
    'cert.pem',
    '-addext',
    'subjectAltName=IP:127.0.0.1',
  ];
  execFileSync(openssl, flags, { cwd: folder, stdio: 'ignore' });
  // Handed back, so that the folder can be removed.
  atEnd(() => run('chown', '-R', `${process.getuid?.()}`, folder));
  run('chown', '-R', 'root', 'postfix', 'queue');
  run('chown', `${NOBODY}:${NOBODY}`, 'mail');

  async function start(port: number, command: string[], begin: string, end: string): Promise<void> {
    const server = spawn(...asRoot(...command, begin), { stdio: 'ignore' });
    const ended = once(server, 'exit');
    atEnd(async () => {
      if (server.exitCode === null) run(...command, end);
      await ended;
    });
    await until(`${command[0]} to listen`, () => {
      if (server.exitCode === null) return isListening(port);
      throw new Error(`${command[0]} ended. ${readFileSync(join(folder, 'log'))}`);
    });
  }
  await start(imapPort, [DOVECOT, '-c', join(folder, 'dovecot.conf')], '-F', 'stop');
  await start(smtpPort, [POSTFIX, '-c', join(folder, 'postfix')], 'start-fg', 'stop');
  return {
    smtpUrl: `smtp://127.0.0.1:${smtpPort}`,
    caFile: join(folder, 'cert.pem'),
    imapUrl: `imap://127.0.0.1:${imapPort}/INBOX`,
  };
}
