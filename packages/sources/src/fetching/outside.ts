import { VERSION } from '@offprint/assets';
import type { Settings } from '@offprint/config';
import { EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';

const USER_AGENT = `Offprint/${VERSION} (self-hosted papers digest)`;

/** The one way out to the web: it says who is asking, and honours the proxy variables. */
export function createFetch(proxy: Settings['proxy']): typeof fetch {
  const noProxy = proxy.noProxy === '*' ? '*' : `${proxy.noProxy},localhost,127.0.0.1,[::1]`;
  // Plain http is forwarded and not tunnelled, as proxies commonly allow CONNECT to port 443 alone.
  const dispatcher = new EnvHttpProxyAgent({ ...proxy, noProxy, proxyTunnel: false });
  const request = (url: string, init: RequestInit = {}): Promise<unknown> => {
    const headers = { 'user-agent': USER_AGENT, ...Object.fromEntries(new Headers(init.headers)) };
    return undiciFetch(url, { ...(init as object), headers, dispatcher });
  };
  // undici's types and Node's own describe the same interface, but are declared twice.
  return request as typeof fetch;
}
