import { basename } from 'node:path';
import type { TopicTranslations } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { parseArxivId } from '@offprint/sources';
import { z } from 'zod';
import { readYamlFile } from './yaml-file.ts';

export interface TopicDefinition {
  slug: string;
  name: string;
  group: string;
  description: string;
  phrases: string[];
  exclusions: string[];
  /** arXiv ids, without versions, of papers that belong to the topic. */
  examples: string[];
  /** For readers only. They play no part in tagging. */
  translations?: TopicTranslations;
}

const MAX_LIST_LENGTH = 1000;
const MAX_SLUG_LENGTH = 64;
const EXTENSION = /\.ya?ml$/i;

function text(maxLength: number): z.ZodType<string> {
  return z
    .string({ error: (issue) => (issue.input === undefined ? 'is missing' : 'must be text') })
    .overwrite((value) => value.normalize('NFC').replace(/\s+/g, ' ').trim())
    .max(maxLength, `is longer than ${maxLength} characters`);
}

function required(maxLength: number): z.ZodType<string> {
  return text(maxLength).refine((value) => value !== '', 'is empty');
}

/** A key with nothing after it is an empty list, as when all its items are commented out. */
function list(item: z.ZodType<string>): z.ZodType<string[]> {
  const items = z
    .array(item, 'must be a list, with each item on its own line after "- "')
    .max(MAX_LIST_LENGTH, `has more than ${MAX_LIST_LENGTH} items`)
    .transform((values) => [...new Set(values)]);
  return z.preprocess((value) => (value === '' ? [] : value), items).default(() => []);
}

const phrase = text(200).refine((value) => /[\p{L}\p{N}]/u.test(value), 'has no words');

const example = text(300).transform((value, context) => {
  const id = parseArxivId(value)?.id;
  if (id) return id;
  context.addIssue({ code: 'custom', message: `is not an arXiv id or link: "${value}"` });
  return z.NEVER;
});

const translation = z
  .strictObject(
    { name: text(100), group: text(100), description: text(2000) },
    'must be "key: value" lines, with the keys name, group, description',
  )
  .partial();

/** A language that is not on offer is kept, as its catalogue may come later. */
const translations = z.record(z.string().regex(/^[a-z]{2,3}(-[A-Z\d][A-Za-z\d]+)*$/), translation, {
  error: 'must be under a language tag such as zh-CN',
});

const fields = {
  name: required(100),
  group: text(100)
    .optional()
    .transform((group) => group || 'Other'),
  description: required(2000),
  phrases: list(phrase),
  exclusions: list(phrase),
  examples: list(example),
  translations: z.preprocess((value) => value || undefined, translations.optional()),
};
const KEYS = Object.keys(fields).join(', ');
const topicSchema = z.strictObject(fields, `must be "key: value" lines, with the keys ${KEYS}`);

/** The slug that a file stands for, or undefined when it is not a YAML file. */
export function slugOfFile(fileName: string): string | undefined {
  if (!EXTENSION.test(fileName)) return undefined;
  return basename(fileName).replace(EXTENSION, '').toLowerCase();
}

/** Slugs go into URLs, mail headers and comma-separated lists. */
function checkedSlug(fileName: string): string {
  const slug = slugOfFile(fileName) ?? '';
  if (slug.length <= MAX_SLUG_LENGTH && /^[a-z0-9][a-z0-9_-]*$/.test(slug)) return slug;
  throw new UserError(
    `${fileName}:1: name the file like my-topic.yaml, with up to ${MAX_SLUG_LENGTH} letters (a to z), digits and hyphens`,
  );
}

function describePath([key, index]: PropertyKey[]): string {
  if (key === undefined) return 'a topic';
  if (typeof index === 'number') return `item ${index + 1} of "${String(key)}"`;
  return index === undefined ? `"${String(key)}"` : `"${String(index)}" in "${String(key)}"`;
}

/** Reads one topic. A bad file throws a `UserError` of the form `file:line: cause`. */
export function parseTopicFile(fileName: string, bytes: Uint8Array): TopicDefinition {
  const slug = checkedSlug(fileName);
  const file = readYamlFile(fileName, bytes);
  const result = topicSchema.safeParse(file.value);
  if (result.success) return { slug, ...result.data };

  // A misspelt key also leaves the real one missing, and the misspelling is the better clue.
  const { issues } = result.error;
  const [unknownKey] = issues.flatMap((issue) =>
    'keys' in issue && issue.path.length === 0 ? issue.keys : [],
  );
  if (unknownKey !== undefined)
    throw file.errorAt([unknownKey], `unknown key "${unknownKey}"; the keys are ${KEYS}`);
  const { path, message } = issues[0] ?? { path: [], message: 'is not valid' };
  throw file.errorAt(path, `${describePath(path)} ${message}`);
}
