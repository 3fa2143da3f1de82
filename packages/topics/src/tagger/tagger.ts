import { createHash } from 'node:crypto';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { explain } from './explain.ts';
import { corrected, fingerprintOf, type Lesson, type ReadLesson, SPREAD } from './lessons.ts';
import { sigmoid } from './logistic.ts';
import { type Model, shippedModel } from './model-file.ts';
import { type PaperText, passageOf } from './passage.ts';
import { createPhraseFinder } from './phrases.ts';
import { type Reading, readPassage } from './reading.ts';
import { profileScorer, trainedScorer, trainedTopicFor } from './scorers.ts';

export type { Lesson };

export interface Tag {
  topic: string;
  /** The probability that the topic applies: from 0.6 to 1. */
  score: number;
  /** Up to three spans of the paper that drove the tag. */
  phrases: string[];
}

export interface Tagger {
  /** The likeliest topic comes first. */
  tag(paper: PaperText): Tag[];
  /** By slug, a hash that changes whenever the topic's tagging could. */
  versions: Map<string, string>;
  /** The slugs that are tagged with shipped weights. The rest go by their files and lessons. */
  trained: Set<string>;
}

interface TopicTagger {
  slug: string;
  version: string;
  isTrained: boolean;
  tag(reading: Reading, fingerprint: string): Tag | undefined;
}

/** Raise this when a change to the code alters tags, so that stored papers are tagged again. */
const REVISION = 1;

/** By fingerprint, in an order that does not depend on the caller's. A later lesson overrules. */
function readLessons(model: Model, lessons: Lesson[]): Map<string, ReadLesson> {
  const byPaper = new Map<string, ReadLesson>();
  for (const { paper, applies } of lessons) {
    const reading = readPassage(model, passageOf(paper));
    byPaper.set(fingerprintOf(reading), { reading, applies });
  }
  return new Map([...byPaper].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function versionOf(model: Model, topic: TopicDefinition, lessons: ReadLesson[]): string {
  const { slug, name, description, phrases, exclusions } = topic;
  const hash = createHash('sha256');
  hash.update(
    JSON.stringify([REVISION, model.version, slug, name, description, phrases, exclusions]),
  );
  for (const { reading, applies } of lessons) hash.update(JSON.stringify([reading.text, applies]));
  return hash.digest('hex');
}

function createTopicTagger(model: Model, topic: TopicDefinition, given: Lesson[]): TopicTagger {
  const byPaper = readLessons(model, given);
  const lessons = [...byPaper.values()];
  const examples = lessons.filter(({ applies }) => applies).map(({ reading }) => reading);
  const trained = trainedTopicFor(model, topic);
  const score = trained
    ? corrected(model, trainedScorer(model, topic, trained), lessons, SPREAD.trainedTopic)
    : corrected(model, profileScorer(model, topic, examples), lessons, SPREAD.newTopic);
  const findExclusions = createPhraseFinder(topic.exclusions);
  return {
    slug: topic.slug,
    version: versionOf(model, topic, lessons),
    isTrained: trained !== undefined,
    tag(reading, fingerprint): Tag | undefined {
      const verdict = score(reading);
      const taught = byPaper.get(fingerprint);
      const probability = taught ? Number(taught.applies) : sigmoid(verdict.logOdds);
      if (probability < verdict.threshold) return undefined;
      if (!taught && findExclusions(reading).length > 0) return undefined;
      return { topic: topic.slug, score: probability, phrases: explain(model.lexicon, verdict) };
    },
  };
}

/** A lesson decides its own paper. Otherwise an exclusion vetoes, and then the score decides. */
export function createTagger(
  topics: TopicDefinition[],
  lessons: Map<string, Lesson[]> = new Map(),
  model: Model = shippedModel(),
): Tagger {
  const taggers = topics.map((topic) =>
    createTopicTagger(model, topic, lessons.get(topic.slug) ?? []),
  );
  return {
    versions: new Map(taggers.map(({ slug, version }) => [slug, version])),
    trained: new Set(taggers.filter(({ isTrained }) => isTrained).map(({ slug }) => slug)),
    tag(paper): Tag[] {
      const reading = readPassage(model, passageOf(paper));
      const fingerprint = fingerprintOf(reading);
      const tags = taggers.flatMap((tagger) => tagger.tag(reading, fingerprint) ?? []);
      return tags.sort((a, b) => b.score - a.score);
    },
  };
}
