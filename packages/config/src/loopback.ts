import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Whether a host name, as `URL` gives it, can only mean this machine. */
export function isLoopback(hostname: string): boolean {
  const host = hostname.replace(/^\[(.*)\]$/, '$1');
  return isIP(host)
    ? ipaddr.process(host).range() === 'loopback'
    : /^(.+\.)?localhost$/i.test(host);
}
