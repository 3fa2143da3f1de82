import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { keySentence } from '../packages/digests/src/excerpt/key-sentence.ts';
import { cleanAbstract, cleanTitle } from '../packages/papers/src/text/clean-text.ts';
import { corpusPath, DEFAULT_SHARED } from './corpus.ts';
import { readJsonLines } from './json-lines.ts';
import { type Cell, markdownTable } from './table.ts';

// Usage: npx tsx bench/excerpts.ts [SHARED_FOLDER]

const paper = z.object({ id: z.string(), title: z.string(), abstract: z.string() });

/** `excerpt` is a hash of the text that was judged, as the text itself is its authors'. */
const verdict = z.object({
  excerpt: z.string(),
  standsAlone: z.boolean(),
  addsToTitle: z.boolean(),
});
const label = z.object({
  id: z.string(),
  labeller: z.literal('model'),
  before: verdict,
  after: verdict,
});

function row(name: string, verdicts: z.infer<typeof verdict>[]): Cell[] {
  const alone = verdicts.filter(({ standsAlone }) => standsAlone);
  const adding = verdicts.filter(({ addsToTitle }) => addsToTitle);
  return [name, alone.length, adding.length, alone.filter((each) => adding.includes(each)).length];
}

const sharedDir = process.argv[2] ?? DEFAULT_SHARED;
const labels = readJsonLines(join(import.meta.dirname, 'excerpts', 'labels.jsonl'), label);
const corpus = readJsonLines(corpusPath(sharedDir), paper);
const judged = new Map(labels.map(({ id, after }) => [id, after.excerpt]));
const unchanged = corpus.filter(({ id, title, abstract }) => {
  if (!judged.has(id)) return false;
  const excerpt = keySentence(cleanAbstract(abstract) ?? '', cleanTitle(title));
  return createHash('sha256').update(excerpt).digest('hex').slice(0, 12) === judged.get(id);
});

const [before, after] = [labels.map((each) => each.before), labels.map((each) => each.after)];
const head = [`Of ${labels.length} excerpts`, 'Stand alone', 'Add to the title', 'Both'];
console.log(markdownTable(head, [row('Release 0.1', before), row('Offprint', after)]));
console.log(
  `\nModel-labelled. ${unchanged.length} of today's excerpts are the ones that were judged.`,
);
