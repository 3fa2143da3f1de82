import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(value);
}

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value ?? null, null, 2).replaceAll('\n', `\n${indent}`);
}

async function* jsonOf(data: Record<string, unknown>): AsyncGenerator<string> {
  for (const [place, [name, value]] of Object.entries(data).entries()) {
    yield `${place === 0 ? '{' : ','}\n  ${JSON.stringify(name)}: `;
    if (isAsyncIterable(value)) {
      let count = 0;
      for await (const item of value)
        yield `${count++ === 0 ? '[' : ','}\n    ${indented(item, '    ')}`;
      yield count === 0 ? '[]' : '\n  ]';
    } else yield indented(value, '  ');
  }
  yield '\n}\n';
}

/** Piece by piece, as one with a full library can be larger than the heap. */
export function sendExport(reply: FastifyReply, data: Record<string, unknown>): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(Readable.from(jsonOf(data)));
}
