import { createHash } from 'node:crypto';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { explain } from './explain.ts';
import { extractFeatures, type PaperFeatures } from './features.ts';
import {
  corrected,
  fingerprintOf,
  type LabelledFeatures,
  SPREAD,
  type TopicLabel,
} from './labels.ts';
import { sigmoid } from './logistic.ts';
import { type Model, shippedModel } from './model-file.ts';
import { type PaperText, passageOf } from './passage.ts';
import { createPhraseFinder } from './phrases.ts';
import { profileScorer, trainedScorer, trainedTopicFor } from './scorers.ts';

export interface Tag {
  topic: string;
  /** The probability that the topic applies: from 0.6 to 1. */
  score: number;
  /** Up to three spans of the paper that drove the tag. */
  phrases: string[];
}

export interface Tagger {
  /** The likeliest topic comes first. Given `slugs`, only those topics are scored. */
  tag(paper: PaperText, slugs?: string[]): Tag[];
  /** By slug, a hash that changes whenever the topic's tagging could. */
  versions: Map<string, string>;
  /** The slugs that are tagged with shipped weights. The rest go by their files and labels. */
  trained: Set<string>;
}

interface TopicTagger {
  slug: string;
  version: string;
  isTrained: boolean;
  tag(features: PaperFeatures, fingerprint: string): Tag | undefined;
}

/** Raise this when a change to the code alters tags, so that stored papers are tagged again. */
const REVISION = 1;

/** By fingerprint, in an order that does not depend on the caller's. A later label overrules. */
function labelsByPaper(model: Model, labels: TopicLabel[]): Map<string, LabelledFeatures> {
  const byPaper = new Map<string, LabelledFeatures>();
  for (const { paper, applies } of labels) {
    const features = extractFeatures(model, passageOf(paper));
    byPaper.set(fingerprintOf(features), { features, applies });
  }
  return new Map([...byPaper].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function versionOf(model: Model, topic: TopicDefinition, labels: LabelledFeatures[]): string {
  const { slug, name, description, phrases, exclusions } = topic;
  const hash = createHash('sha256');
  hash.update(
    JSON.stringify([REVISION, model.version, slug, name, description, phrases, exclusions]),
  );
  for (const { features, applies } of labels) hash.update(JSON.stringify([features.text, applies]));
  return hash.digest('hex');
}

function createTopicTagger(model: Model, topic: TopicDefinition, given: TopicLabel[]): TopicTagger {
  const byPaper = labelsByPaper(model, given);
  const labels = [...byPaper.values()];
  const examples = labels.filter(({ applies }) => applies).map(({ features }) => features);
  const trained = trainedTopicFor(model, topic);
  const score = trained
    ? corrected(model, trainedScorer(model, topic, trained), labels, SPREAD.trainedTopic)
    : corrected(model, profileScorer(model, topic, examples), labels, SPREAD.newTopic);
  const findExclusions = createPhraseFinder(topic.exclusions);
  return {
    slug: topic.slug,
    version: versionOf(model, topic, labels),
    isTrained: trained !== undefined,
    tag(features, fingerprint): Tag | undefined {
      const result = score(features);
      const label = byPaper.get(fingerprint);
      const probability = label ? Number(label.applies) : sigmoid(result.logOdds);
      if (probability < result.threshold) return undefined;
      if (!label && findExclusions(features).length > 0) return undefined;
      return { topic: topic.slug, score: probability, phrases: explain(model.lexicon, result) };
    },
  };
}

/** A label decides its own paper. Otherwise an exclusion vetoes, and then the score decides. */
export function createTagger(
  topics: TopicDefinition[],
  labels: Map<string, TopicLabel[]> = new Map(),
  model: Model = shippedModel(),
): Tagger {
  const taggers = topics.map((topic) =>
    createTopicTagger(model, topic, labels.get(topic.slug) ?? []),
  );
  return {
    versions: new Map(taggers.map(({ slug, version }) => [slug, version])),
    trained: new Set(taggers.filter(({ isTrained }) => isTrained).map(({ slug }) => slug)),
    tag(paper, slugs): Tag[] {
      const asked = slugs ? taggers.filter(({ slug }) => slugs.includes(slug)) : taggers;
      if (asked.length === 0) return [];
      const features = extractFeatures(model, passageOf(paper));
      const fingerprint = fingerprintOf(features);
      const tags = asked.flatMap((tagger) => tagger.tag(features, fingerprint) ?? []);
      return tags.sort((a, b) => b.score - a.score);
    },
  };
}
