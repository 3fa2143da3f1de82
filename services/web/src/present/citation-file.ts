import type { CitationFile } from '@offprint/papers';
import type { FastifyReply } from 'fastify';

export function sendCitations(reply: FastifyReply, file: CitationFile): FastifyReply {
  reply.header('content-disposition', `attachment; filename="${file.fileName}"`);
  return reply.type(file.contentType).send(file.text);
}
