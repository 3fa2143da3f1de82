import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { atEnd } from '@offprint/testing';

export interface DnsServer {
  resolver: Resolver;
  /** TXT records by name. `broken` answers with a server failure. */
  zone: Record<string, string[] | 'broken'>;
  asked: string[];
}

const HEADER_BYTES = 12;
const RESULT = { found: 0, serverFailure: 2, noSuchName: 3 };

function words(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]));
}

/** RFC 1035 3.3.14: a long text is several strings of at most 255 bytes. */
function txtAnswer(text: string): Buffer {
  const strings = (text.match(/.{1,255}/g) ?? []).map((part) =>
    Buffer.from([part.length, ...Buffer.from(part)]),
  );
  const data = Buffer.concat(strings);
  return Buffer.concat([words(0xc000 + HEADER_BYTES, 16, 1, 0, 0, data.length), data]);
}

/** A DNS server on loopback that knows only TXT records, and a resolver that asks only it. */
export async function startDnsServer(zone: DnsServer['zone'] = {}): Promise<DnsServer> {
  const [socket, asked] = [createSocket('udp4'), [] as string[]];
  socket.on('message', (query, { port, address }) => {
    const labels: string[] = [];
    let end = HEADER_BYTES;
    for (let size = query[end++]; size; end += size, size = query[end++])
      labels.push(query.toString('latin1', end, end + size));
    asked.push(labels.join('.').toLowerCase());
    const records = zone[asked.at(-1) ?? ''];
    const answers = Array.isArray(records) ? records.map(txtAnswer) : [];
    const failure = records ? RESULT.serverFailure : RESULT.noSuchName;
    const result = Array.isArray(records) ? RESULT.found : failure;
    const header = words(query.readUInt16BE(0), 0x8180 + result, 1, answers.length, 0, 0);
    socket.send(
      Buffer.concat([header, query.subarray(HEADER_BYTES, end + 4), ...answers]),
      port,
      address,
    );
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  atEnd(() => socket.close());
  const resolver = new Resolver({ tries: 1 });
  resolver.setServers([`127.0.0.1:${socket.address().port}`]);
  return { resolver, zone, asked };
}
