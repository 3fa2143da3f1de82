// The little of PostgreSQL's wire protocol (version 3) that the bridge must understand.

export const SSL_REQUEST = 80877103;
export const GSS_REQUEST = 80877104;
export const CANCEL_REQUEST = 80877102;

/** Well above the largest batch that Offprint writes. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
/** PostgreSQL's own limit on messages that carry no data. Past it, PGlite loops for ever. */
const MAX_SMALL_BYTES = 10_000;

export function typeOf(message: Buffer): string {
  return String.fromCharCode(message[0] ?? 0);
}

export interface MessageReader {
  push(chunk: Buffer): void;
  /** A connection's opening packets have no type byte. Undefined until a whole one has arrived. */
  next(shape: 'startup' | 'typed'): Buffer | undefined;
}

/** Cuts a byte stream into messages. Throws on a length that no real client would send. */
export function createMessageReader(): MessageReader {
  let chunks: Buffer[] = [];
  let size = 0;

  function front(length: number): Buffer | undefined {
    if (size < length) return undefined;
    if ((chunks[0]?.length ?? 0) < length) chunks = [Buffer.concat(chunks)];
    return chunks[0];
  }

  return {
    push(chunk): void {
      chunks.push(chunk);
      size += chunk.length;
    },
    next(shape): Buffer | undefined {
      const offset = shape === 'typed' ? 1 : 0;
      const head = front(offset + 4);
      if (!head) return undefined;
      const length = head.readInt32BE(offset);
      const carriesData = shape === 'typed' && 'QPB'.includes(typeOf(head));
      const least = shape === 'typed' ? 4 : 8;
      const most = carriesData ? MAX_MESSAGE_BYTES : MAX_SMALL_BYTES;
      if (length < least || length > most) throw new Error(`invalid message length ${length}`);
      const bytes = front(offset + length);
      if (!bytes) return undefined;
      chunks[0] = bytes.subarray(offset + length);
      size -= offset + length;
      return bytes.subarray(0, offset + length);
    },
  };
}

export function splitMessages(bytes: Buffer): Buffer[] {
  const messages: Buffer[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    messages.push(bytes.subarray(start, end));
    start = end;
  }
  return messages;
}

function packet(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`);
  bytes.writeInt32BE(bytes.length - type.length, type.length);
  return bytes;
}

export const STARTUP = packet('', '\0\x03\0\0user\0postgres\0database\0postgres\0\0');
export const SYNC = packet('S', '');
const COPY_FAIL = packet('f', 'not supported by the embedded database\0');

export function queryMessage(statement: string): Buffer {
  return packet('Q', `${statement}\0`);
}

export function fatalMessage(code: string, text: string): Buffer {
  return packet('E', `SFATAL\0VFATAL\0C${code}\0M${text}\0\0`);
}

/**
 * A COPY that waits for input ends PGlite, so whatever may start one is followed by its refusal. At
 * any other time PostgreSQL ignores that message.
 */
export function withCopyRefused(message: Buffer): Buffer[] {
  return 'QE'.includes(typeOf(message)) ? [message, COPY_FAIL] : [message];
}

/** The `search_path` that a startup packet's `options` ask for. */
export function requestedSearchPath(startup: Buffer): string | undefined {
  const fields = startup.toString('utf8', 8).split('\0');
  const options = fields.find((_, index) => index % 2 === 1 && fields[index - 1] === 'options');
  return options?.match(/search_path=(\S+)/)?.[1];
}

/** The new `search_path`, if this is the server's ParameterStatus for it. */
export function reportedSearchPath(message: Buffer): string | undefined {
  if (typeOf(message) !== 'S') return undefined;
  const [name, value] = message.toString('utf8', 5).split('\0');
  return name === 'search_path' ? value : undefined;
}
