import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

function unbracketed(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

/** Whether a host name, as `URL` gives it, can only mean this machine. */
export function isLoopback(hostname: string): boolean {
  const host = unbracketed(hostname);
  return isIP(host)
    ? ipaddr.process(host).range() === 'loopback'
    : /^(.+\.)?localhost$/i.test(host);
}

/** Whether it can mean the same machine from anywhere, and not only on one network. */
export function isPublicHost(hostname: string): boolean {
  const host = unbracketed(hostname);
  if (isIP(host)) return ipaddr.process(host).range() === 'unicast';
  return /\.(?!(local|localhost|localdomain|internal|lan)\.?$)[^.]+\.?$/i.test(host);
}
