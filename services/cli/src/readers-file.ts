import { decodeText } from '@offprint/decoding';
import { UserError } from '@offprint/errors';
import { isDay } from '@offprint/time';
import { z } from 'zod';
import { naming, readInput } from './input.ts';

const MAX_MEGABYTES = 20;
/** Twice arXiv's limit for an abstract. */
const MAX_INTEREST_LENGTH = 4_000;

const text = z.string('must be text').trim();
const id = z.string('must be text, in quotes').trim().min(1, 'is empty');
const day = text.refine(isDay, 'must be a date such as 2026-07-31').nullish();
const listOf = (item: z.ZodType<string>): z.ZodType<string[]> =>
  z
    .array(item, 'must be a list')
    .nullish()
    .transform((items) => items ?? []);

/** Unknown fields are refused, as a misspelt "likes" would silently be no likes. */
const reader = z.strictObject({
  id,
  topics: listOf(id),
  interests: listOf(
    text.max(MAX_INTEREST_LENGTH, `is longer than ${MAX_INTEREST_LENGTH} characters`),
  ),
  likes: listOf(id),
  dislikes: listOf(id),
  after: day,
  until: day,
  wanted: z.unknown().optional(),
});

export type FileReader = Omit<z.infer<typeof reader>, 'wanted'> & { line: number };

function parseReader(source: string, line: number): FileReader {
  const refuse = (problem: string): never => {
    throw new UserError(`line ${line}: ${problem}`);
  };
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch {
    refuse('this is not valid JSON. Give one reader on each line');
  }
  const { data, error } = reader.safeParse(value);
  if (!data) {
    const [{ path = [], message = '' } = {}] = error.issues;
    return refuse(path.length > 0 ? `${z.core.toDotPath(path)} ${message}` : message);
  }
  const { wanted: _, ...fields } = data;
  const { after, until, likes } = fields;
  if (after && until && after >= until)
    refuse(`after (${after}) must come before until (${until})`);
  const disliked = new Set(fields.dislikes);
  const torn = likes.find((paper) => disliked.has(paper));
  if (torn) refuse(`the paper "${torn}" is both liked and disliked`);
  return { ...fields, line };
}

/** JSON Lines, with one reader on each. */
export async function readReaders(path: string): Promise<FileReader[]> {
  const bytes = await readInput(path, MAX_MEGABYTES);
  return naming(path, () => {
    const readers = decodeText(bytes)
      .split(/\r\n?|\n/)
      .flatMap((line, at) => (line.trim() ? parseReader(line.trim(), at + 1) : []));
    if (readers.length === 0) throw new UserError('it holds no readers');
    return readers;
  });
}
