import multipart from '@fastify/multipart';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** A box for pasted text, and a file. */
export interface UploadForm {
  text: string;
  file: Uint8Array;
  fileName?: string;
  isTooLong: boolean;
}

/** For a scope of its own, since it changes how bodies are read there. */
export function acceptUploads(app: FastifyInstance, megabytes: number): void {
  const size = megabytes * 2 ** 20;
  app.register(multipart, {
    limits: { fileSize: size, fieldSize: size, parts: 4 },
    throwFileSizeLimit: false,
  });
}

export async function readUploadForm(request: FastifyRequest): Promise<UploadForm> {
  const form: UploadForm = { text: '', file: new Uint8Array(), isTooLong: false };
  for await (const part of request.parts()) {
    if (part.type === 'file')
      Object.assign(form, { file: await part.toBuffer(), fileName: part.filename });
    else form.text = String(part.value).trim();
    form.isTooLong ||= part.type === 'file' ? part.file.truncated : part.valueTruncated;
  }
  return form;
}

export function uploadTooLong(megabytes: number): UserError {
  return new UserError(
    say('That is over {megabytes} MB, so nothing was added. Export a smaller collection', {
      megabytes,
    }),
    { code: 'too-large' },
  );
}
