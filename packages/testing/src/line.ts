import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { need } from './needs.ts';
import { atEnd, scratchFolder } from './scratch.ts';
import { findProgram } from './servers.ts';

export interface Line {
  url: string;
  /** Connections, new ones too, stay open and carry nothing. */
  freeze(): void;
  cut(): void;
  mend(): void;
}

/** Passes connections on to a server on loopback, and can freeze or cut them as a network would. */
export async function startLine(
  target: string,
  greet: (near: Socket) => Promise<Socket> = async (near) => near,
): Promise<Line> {
  const url = new URL(target);
  const port = Number(url.port);
  const ends = new Map<Socket, Socket>();
  let state: 'open' | 'frozen' | 'cut' = 'open';
  const server = createServer(async (socket) => {
    if (state === 'cut') return void socket.destroy();
    const near = await greet(socket.on('error', () => undefined));
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [[near, far] as const, [far, near] as const]) {
      from.on('error', () => undefined).on('close', () => to.end());
      ends.set(from, to);
      if (state === 'open') from.pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function cut(): void {
    state = 'cut';
    for (const socket of ends.keys()) socket.destroy();
    ends.clear();
  }
  atEnd(() => server.close() && cut());
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    cut,
    freeze(): void {
      state = 'frozen';
      for (const socket of ends.keys()) socket.unpipe();
    },
    mend(): void {
      if (state === 'frozen') for (const [from, to] of ends) from.pipe(to);
      state = 'open';
    },
  };
}

/** A key and a certificate for `localhost`, which no trusted authority has signed. */
export function privateCertificate(context: TestContext): {
  key: Buffer;
  cert: Buffer;
  file: string;
} {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout key -out cert';
  const openssl = need(context, findProgram('openssl'), 'openssl');
  execFileSync(openssl, request.split(' '), { cwd, stdio: 'ignore' });
  const file = join(cwd, 'cert');
  return { key: readFileSync(join(cwd, 'key')), cert: readFileSync(file), file };
}
