import type { Socket } from 'node:net';
import type { Bridge } from './bridge.ts';

/**
 * The lock's socket listens for longer than the database is open. Connections that come before it
 * opens wait here, and those that come while it closes are turned away.
 */
export interface Door {
  admit(socket: Socket): void;
  open(bridge: Bridge): void;
  shut(): void;
  isEmpty(): boolean;
}

export function createDoor(): Door {
  const sockets = new Set<Socket>();
  let serve: ((socket: Socket) => void) | undefined;
  const serveAll = (how: (socket: Socket) => void): void => {
    serve = how;
    for (const socket of sockets) how(socket);
  };
  return {
    admit(socket): void {
      sockets.add(socket);
      socket.on('error', () => socket.destroy());
      socket.on('close', () => sockets.delete(socket));
      serve?.(socket);
    },
    open: (bridge) => serveAll(bridge.accept),
    shut: () => serveAll((socket) => socket.destroy()),
    isEmpty: () => sockets.size === 0,
  };
}
