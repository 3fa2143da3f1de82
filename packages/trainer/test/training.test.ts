import { createTagger, seededRandom, shuffled } from '@offprint/topics';
import { describe, expect, it } from 'vitest';
import { estimateColdStart } from '../../../bench/topics/cold-start.ts';
import {
  devFolds,
  drawForJudging,
  estimateQuality,
  sumTallies,
} from '../../../bench/topics/estimates.ts';
import type { CorpusPaper } from '../src/labelled-corpus.ts';
import { qualityOf, tallyTopic } from '../src/tally.ts';
import { trainModel } from '../src/train-model.ts';

const SUBJECTS = {
  bees: 'hive queen nectar pollen swarm honey wax drone',
  ships: 'hull keel mast anchor cargo rudder sail harbour',
  bread: 'dough yeast oven crust flour loaf rye crumb',
  stars: 'nova orbit comet nebula dwarf quasar flare pulsar',
};
const random = seededRandom(1);
const topicOf = (slug: string, phrases: string[]) => {
  return { slug, name: slug, group: '', description: slug, phrases, exclusions: [], examples: [] };
};
const topics = Object.entries(SUBJECTS).map(([slug, words]) => topicOf(slug, words.split(' ', 1)));

function invent(prefix: string, count: number): CorpusPaper[] {
  const papers = Array.from({ length: count }, (_, i) => {
    const [slug = '', words = ''] = Object.entries(SUBJECTS)[i % 4] ?? [];
    const [title = '', ...rest] = shuffled(words.split(' '), random).slice(0, 4);
    const labels = { topics: [slug], unsure: [] };
    return { id: `${prefix}${i}`, title, abstract: `We study ${rest.join(' and ')}.`, labels };
  });
  return shuffled(papers, random);
}

const training = invent('t', 400);
const corpus = { training, uniform: training.slice(0, 80), dev: invent('d', 40), heldOut: [] };
const SIZE = { minPapersPerWord: 2, minPapersPerPair: 5, dimensions: 6 };
const { file, model } = trainModel([...topics, topicOf('moths', [])], corpus, SIZE);

describe('training', () => {
  it('learns words that the topic files lack, and keeps them through the model file', () => {
    const paper = { title: 'Wax', abstract: 'We study pollen and nectar and honey.' };
    const tags = createTagger(topics, new Map(), model).tag(paper);
    expect(tags).toMatchObject([{ topic: 'bees', score: expect.closeTo(1, 1) }]);
  });

  it('gives no weights to a topic without labels', () => {
    expect([...model.topics.keys()]).toEqual(Object.keys(SUBJECTS));
  });

  it('repeats to the byte', () => {
    expect(trainModel(topics, corpus, SIZE).file.equals(file)).toBe(true);
  });
});

describe('estimates', () => {
  it('score every paper once', () => {
    const tallies = estimateQuality(
      model,
      topics,
      [...training, ...corpus.dev],
      devFolds(corpus.dev),
    );
    expect(sumTallies(tallies.values())).toEqual({ right: 40, wrong: 0, missed: 0, unsure: 0 });
  });

  it('cannot learn a label from the papers they score', () => {
    const odd = Array.from({ length: 30 }, (_, i) => {
      const labels = { topics: ['bees'], unsure: [] };
      return { id: `odd${i}`, title: 'Comet', abstract: 'We study comet and comet.', labels };
    });
    const tallies = estimateQuality(model, topics, [...training, ...odd], [odd]);
    expect(tallies.get('bees')).toMatchObject({ right: 0, missed: 30 });
  });

  it('show a new topic gaining from labels', () => {
    const [bare = 0, taught = 0] = estimateColdStart(model, topics, corpus, [
      { phrases: 0, examples: 0, corrections: 0 },
      { examples: 5, corrections: 5 },
    ]).map(({ uniform }) => qualityOf(sumTallies(uniform.values())).f1);
    expect(bare).toBeLessThan(0.5);
    expect(taught).toBeGreaterThan(0.9);
  });

  it('draw thirty tagged papers of each topic for judging', () => {
    const bees = drawForJudging(createTagger(topics, new Map(), model), training).get('bees');
    expect(bees?.tagged).toBe(100);
    expect(bees?.drawn.map(({ labels }) => labels?.topics[0])).toEqual(Array(30).fill('bees'));
  });
});

describe('a tally', () => {
  it('sets unsure papers aside, and skips those not judged for the topic', () => {
    const paper = (title: string, labels?: CorpusPaper['labels']) => {
      return { id: title, title, abstract: null, labels };
    };
    const papers = [
      paper('tagged', { topics: ['bees'], unsure: [] }),
      paper('tagged', { topics: [], unsure: [] }),
      paper('tagged', { topics: [], unsure: ['bees'] }),
      paper('tagged', { topics: [], unsure: [], considered: ['ships'] }),
      paper('tagged'),
      ...Array(3).fill(paper('passed over', { topics: ['bees'], unsure: [] })),
    ];
    const tally = tallyTopic('bees', papers, ({ title }) => title === 'tagged');
    expect(tally).toEqual({ right: 1, wrong: 1, missed: 3, unsure: 1 });
    expect(qualityOf(tally)).toEqual({ precision: 0.5, recall: 0.25, f1: 1 / 3 });
  });
});
