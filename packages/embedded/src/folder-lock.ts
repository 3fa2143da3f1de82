import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { link, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { errorCode } from '@offprint/errors';

// PGlite takes no lock, and two processes in one folder silently lose each other's rows.
//
// The lock is a listening socket, because the kernel frees that when its process dies, whereas a
// process id may be reused or belong to another container. Claims are numbered files that name their
// socket, and the highest number counts. A dead holder is replaced by creating the next number, which
// only one process can do. The highest claim is never deleted, so a number cannot count twice.

export type Role = 'service' | 'command';

export interface Holder {
  role: Role;
  pid: number;
  /** What `pg` takes as its host. */
  socketFolder: string;
}

interface Claim extends Holder {
  /** Of the lock's folder. A copy of a running instance's folder must not lead to that instance. */
  inode: string;
}

export interface FolderLock extends Holder {
  release(): Promise<void>;
}

const SOCKET_NAME = '.s.PGSQL.5432';
/** macOS allows 104 bytes for a socket's path, and Linux 108. */
const MAX_SOCKET_PATH = 100;

function answers({ socketFolder }: Holder): Promise<boolean> {
  return new Promise((answer, reject) => {
    const socket = connect(join(socketFolder, SOCKET_NAME));
    socket.on('connect', () => {
      socket.destroy();
      answer(true);
    });
    socket.on('error', (error) => {
      const code = errorCode(error) ?? '';
      if (['ECONNREFUSED', 'ENOENT', 'ECONNRESET'].includes(code)) answer(false);
      else if (code === 'EAGAIN') answer(true);
      else reject(error);
    });
  });
}

async function claimNumbers(folder: string): Promise<number[]> {
  const numbers = (await readdir(folder)).map((name) => Number(name.match(/^claim\.(\d+)$/)?.[1]));
  return numbers.filter(Number.isInteger);
}

/** Undefined when a later holder has tidied the claim away, or a power cut damaged it. */
async function readClaim(folder: string, number: number): Promise<Claim | undefined> {
  try {
    const claim: Claim | null = JSON.parse(await readFile(join(folder, `claim.${number}`), 'utf8'));
    if (typeof claim?.socketFolder !== 'string') return undefined;
    return { ...claim, socketFolder: resolve(folder, claim.socketFolder) };
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** The claim appears with its content, or not at all. */
async function createClaim(folder: string, number: number, claim: Claim): Promise<boolean> {
  const draft = join(folder, `draft.${randomBytes(6).toString('hex')}`);
  // Relative when it can be, as another container may see this folder at another path.
  const socketFolder = claim.socketFolder.replace(`${folder}/`, '');
  await writeFile(draft, JSON.stringify({ ...claim, socketFolder }));
  try {
    await link(draft, join(folder, `claim.${number}`));
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  } finally {
    await rm(draft);
  }
}

async function listen(
  folder: string,
  role: Role,
  onConnection: (socket: Socket) => void,
): Promise<FolderLock> {
  const fits = Buffer.byteLength(join(folder, 'offprint-XXXXXX', SOCKET_NAME)) <= MAX_SOCKET_PATH;
  // mkdtemp makes the folder private, which is all the authentication that the database has.
  const socketFolder = await mkdtemp(join(fits ? folder : tmpdir(), 'offprint-'));
  const server = createServer(onConnection).listen(join(socketFolder, SOCKET_NAME));
  await once(server, 'listening');
  const release = async (): Promise<void> => {
    server.close();
    await rm(socketFolder, { recursive: true, force: true });
  };
  return { role, pid: process.pid, socketFolder, release };
}

async function tidyBelow(folder: string, number: number): Promise<void> {
  for (const older of (await claimNumbers(folder)).filter((other) => other < number)) {
    const name = basename((await readClaim(folder, older))?.socketFolder ?? '');
    if (name.startsWith('offprint-'))
      await rm(join(folder, name), { recursive: true, force: true });
    await rm(join(folder, `claim.${older}`), { force: true });
  }
}

async function inodeOf(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return String((await stat(folder, { bigint: true })).ino);
}

/** The claim that counts, and its holder if that is alive. */
export async function readLock(folder: string): Promise<{ highest: number; holder?: Holder }> {
  const inode = await inodeOf(folder);
  const highest = Math.max(0, ...(await claimNumbers(folder)));
  const holder = await readClaim(folder, highest);
  return holder?.inode === inode && (await answers(holder)) ? { highest, holder } : { highest };
}

/** Takes the lock kept in `folder`, or says who holds it. */
export async function lockFolder(
  folder: string,
  role: Role,
  onConnection: (socket: Socket) => void,
): Promise<{ lock: FolderLock } | { holder: Holder }> {
  const inode = await inodeOf(folder);
  for (;;) {
    const { highest, holder } = await readLock(folder);
    if (holder) return { holder };

    const lock = await listen(folder, role, onConnection);
    const claim = { role, pid: lock.pid, socketFolder: lock.socketFolder, inode };
    // After a long stall our number may be one that was already used and tidied away.
    const isOurs =
      (await createClaim(folder, highest + 1, claim)) &&
      Math.max(...(await claimNumbers(folder))) === highest + 1;
    if (isOurs) {
      await tidyBelow(folder, highest + 1);
      return { lock };
    }
    await lock.release();
  }
}
