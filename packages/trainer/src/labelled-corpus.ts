import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { assetPath } from '@offprint/assets';
import { decodeText } from '@offprint/decoding';
import { describeError, UserError } from '@offprint/errors';
import { cleanAbstract, cleanTitle } from '@offprint/papers';
import type { PaperText } from '@offprint/topics';
import { z } from 'zod';
import { UNSURE } from './train-topic.ts';

export interface Labels {
  topics: string[];
  unsure: string[];
  /** The only topics that the labeller considered, when that was not all of them. */
  considered?: string[];
}

export interface CorpusPaper extends PaperText {
  id: string;
  labels?: Labels;
}

export interface LabelledCorpus {
  /** The training days, labelled in part, without the papers of `dev`. */
  training: CorpusPaper[];
  /** The part of `training` that was drawn uniformly, and so looks like a real day. */
  uniform: CorpusPaper[];
  /** topics-dev.jsonl, which is labelled for `DEV_TOPICS` only. */
  dev: CorpusPaper[];
  /** The days kept for judging, with the judges' labels. Nothing may be fitted to them. */
  heldOut: CorpusPaper[];
}

export const DEV_TOPICS = ['rlvr', 'credit-assignment', 'multimodal-agents'];
const FIRST_HELD_OUT_DAY = '2026-08-05';

const labelFields = { topics: z.array(z.string()), unsure: z.array(z.string()) };
const labelLine = z.object({ id: z.string(), random: z.boolean().optional(), ...labelFields });
const paperLine = z.object({
  arxivId: z.string(),
  title: z.string(),
  abstract: z.string(),
  publishedAt: z.string().nullable(),
});

/** 1, 0 or `UNSURE`; undefined when nobody judged this paper for this topic. */
export function targetOf({ labels }: CorpusPaper, slug: string): number | undefined {
  if (!labels || labels.considered?.includes(slug) === false) return undefined;
  return labels.unsure.includes(slug) ? UNSURE : Number(labels.topics.includes(slug));
}

async function readLines<T>(path: string, schema: z.ZodType<T>): Promise<T[]> {
  const lines = await readFile(path)
    .then((bytes) => decodeText(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).split(/\r\n?|\n/))
    .catch((error: unknown) => {
      throw new UserError(`Cannot read ${path}: ${describeError(error)}`);
    });
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [schema.parse(JSON.parse(line))] : [];
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : describeError(error);
      throw new UserError(`${path}:${index + 1}: ${cause.replace(/\s+/g, ' ')}`);
    }
  });
}

function cleaned(line: z.infer<typeof paperLine>, labels: Labels | undefined): CorpusPaper {
  const { arxivId: id, title, abstract } = line;
  return { id, title: cleanTitle(title), abstract: cleanAbstract(abstract), labels };
}

/** Joins our labels, which are only ids, to the text of the evaluation corpus. */
export async function readLabelledCorpus(
  corpusDir: string,
  labelsDir: string = assetPath('seeds', 'labels'),
): Promise<LabelledCorpus> {
  const readLabels = async (name: string): Promise<Map<string, z.infer<typeof labelLine>>> =>
    new Map((await readLines(join(labelsDir, name), labelLine)).map((line) => [line.id, line]));
  const [labels, judged] = [await readLabels('labels.jsonl'), await readLabels('judged.jsonl')];
  const dev = await readLines(join(corpusDir, 'topics-dev.jsonl'), paperLine.extend(labelFields));
  const devIds = new Set(dev.map((line) => line.arxivId));
  const papers = await readLines(join(corpusDir, 'papers.jsonl.gz'), paperLine);
  const rest = papers.filter((line) => !devIds.has(line.arxivId));
  const isHeldOut = (line: z.infer<typeof paperLine>): boolean =>
    (line.publishedAt ?? '') >= FIRST_HELD_OUT_DAY;
  const training = rest
    .filter((line) => !isHeldOut(line))
    .map((line) => cleaned(line, labels.get(line.arxivId)));
  return {
    training,
    uniform: training.filter(({ id }) => labels.get(id)?.random),
    dev: dev.map((line) =>
      cleaned(line, { topics: line.topics, unsure: line.unsure, considered: DEV_TOPICS }),
    ),
    heldOut: rest.filter(isHeldOut).map((line) => cleaned(line, judged.get(line.arxivId))),
  };
}

/** A papers file in which each line also has `topics`, and perhaps `unsure`. */
export async function readLabelledPapers(path: string): Promise<CorpusPaper[]> {
  const unsure = labelFields.unsure.default([]);
  const line = z.object({
    title: z.string(),
    abstract: z.string().nullish(),
    ...labelFields,
    unsure,
  });
  return (await readLines(path, line)).map(({ title, abstract, ...labels }, index) =>
    cleaned({ arxivId: String(index), title, abstract: abstract ?? '', publishedAt: null }, labels),
  );
}
