import { statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { TopicDefinition } from '../../src/definitions/topic-file.ts';
import { readShippedTopics } from '../../src/definitions/topic-folders.ts';
import type { TopicLabel } from '../../src/tagger/labels.ts';
import { MODEL_PATH, shippedModel } from '../../src/tagger/model-file.ts';
import type { PaperText } from '../../src/tagger/passage.ts';
import { createTagger } from '../../src/tagger/tagger.ts';
import * as papers from './invented-papers.ts';

const topics = await readShippedTopics();
// As it was trained, so that these tests hold whatever is done to its file.
const rlvr = {
  slug: 'rlvr',
  group: 'Other',
  exclusions: [],
  examples: [],
  ...shippedModel().topics.get('rlvr')?.wording,
} as TopicDefinition;
const federated: TopicDefinition = {
  slug: 'federated',
  name: 'Federated learning',
  group: 'Other',
  description: 'Training across clients that keep their own data.',
  phrases: ['FedAvg'],
  exclusions: [],
  examples: [],
};

function taggerFor(topic: TopicDefinition, labels: TopicLabel[] = []) {
  return createTagger([topic], new Map([[topic.slug, labels]]));
}

function tags(topic: TopicDefinition, paper: PaperText, labels: TopicLabel[] = []) {
  return taggerFor(topic, labels).tag(paper).length > 0;
}

describe('the shipped topics', () => {
  const tagger = createTagger(topics);
  const slugs = (paper: PaperText) => tagger.tag(paper).map(({ topic }) => topic);

  const { topics: trained } = shippedModel();

  it('keep the weights that were trained for them, which fit 3 MB', () => {
    const rewritten = topics.filter(({ slug }) => trained.has(slug) && !tagger.trained.has(slug));
    expect(rewritten, 'Retrain, or give so different a topic a new file name').toEqual([]);
    expect(statSync(MODEL_PATH).size).toBeLessThan(3_000_000);
  });

  it.each(topics)('$slug finds its phrases in a title, even one added since training', (topic) => {
    const known = trained.get(topic.slug)?.wording.phrases;
    const titles = topic.phrases.filter((phrase) => !known?.includes(phrase));
    for (const title of [topic.phrases.join(', ') || topic.name, ...titles])
      expect(slugs({ title, abstract: null }), title).toContain(topic.slug);
  });

  it('find papers that use none of their phrases', () => {
    expect(slugs(papers.checkedAnswers)).toContain('rlvr');
    expect(slugs(papers.screens).filter((slug) => trained.has(slug))).toEqual([
      'multimodal-agents',
    ]);
  });

  it('leave look-alikes and unrelated papers alone', () => {
    expect([papers.loans, papers.soil, { title: '', abstract: null }].flatMap(slugs)).toEqual([]);
  });

  it('tag from a title alone', () => {
    expect(tagger.tag({ title: 'Faster Speculative Decoding', abstract: null })).toMatchObject([
      { topic: 'efficient-inference', phrases: ['Speculative Decoding'] },
    ]);
  });

  it('explain a tag that no phrase caused', () => {
    expect(taggerFor(rlvr).tag(papers.checkedAnswers)[0]?.phrases).toContain(
      'reinforcement learning',
    );
  });

  it('give ordered probabilities and spans of the paper for any text', () => {
    const piece = fc.oneof(
      fc.constantFrom(...topics.flatMap(({ phrases }) => phrases)),
      fc.string(),
    );
    const text = fc.array(piece).map((pieces) => pieces.join(' '));
    const wellFormed = fc.property(text, text, (title, abstract) => {
      let previous = 1;
      for (const { score, phrases } of tagger.tag({ title, abstract })) {
        expect(score).toBeGreaterThanOrEqual(0.6);
        expect(score).toBeLessThanOrEqual(previous);
        expect(phrases.length).toBeGreaterThan(0);
        for (const phrase of phrases) expect(`${title}\n${abstract}`).toContain(phrase);
        previous = score;
      }
    });
    fc.assert(wellFormed, { seed: 1, numRuns: 300 });
  });
});

describe('a raised threshold', () => {
  const model = shippedModel();
  const strict = [...model.topics].map(([slug, trained]) => {
    return [slug, { ...trained, threshold: 1 }] as const;
  });
  const tag = (topic: TopicDefinition) =>
    createTagger([topic], new Map(), { ...model, topics: new Map(strict) }).tag(
      papers.groupRelative,
    );

  it('holds back the weights, but not a phrase that the operator added', () => {
    expect(tag(rlvr)).toEqual([]);
    expect(tag({ ...rlvr, phrases: [...rlvr.phrases, papers.groupRelative.title] })).toHaveLength(
      1,
    );
  });
});

describe('an edited shipped topic', () => {
  it('gains papers through an added phrase, and keeps its weights', () => {
    const edited = { ...rlvr, phrases: [...rlvr.phrases, 'variogram'] };
    expect(taggerFor(edited).tag(papers.soil)[0]?.phrases[0]).toBe('variograms');
    expect(tags(edited, papers.checkedAnswers)).toBe(true);
    expect(tags(edited, papers.tides)).toBe(false);
  });

  it('loses papers that rested on a deleted phrase', () => {
    const edited = { ...rlvr, phrases: rlvr.phrases.filter((phrase) => phrase !== 'GRPO') };
    expect(tags(rlvr, papers.groupRelative)).toBe(true);
    expect(tags(edited, papers.groupRelative)).toBe(false);
    expect(tags(edited, papers.checkedAnswers)).toBe(true);
  });

  it('obeys an added exclusion', () => {
    expect(tags({ ...rlvr, exclusions: ['spreadsheets'] }, papers.groupRelative)).toBe(false);
  });

  it('keeps its weights under a new name and description', () => {
    const renamed = { ...rlvr, name: 'Prüfbare Belohnungen', description: 'Bestärkendes Lernen.' };
    expect(tags(renamed, papers.checkedAnswers)).toBe(true);
  });

  it('becomes a new topic when it is about something else', () => {
    const unrelated = { ...federated, slug: 'rlvr' };
    expect(taggerFor(unrelated).trained).toEqual(new Set());
    expect(tags(unrelated, papers.checkedAnswers)).toBe(false);
    expect(tags(unrelated, papers.hospitals)).toBe(true);
  });
});

describe('a new topic', () => {
  it('tags by its name, and by meaning where no phrase occurs', () => {
    const tagged = Object.values(papers).filter((paper) => tags(federated, paper));
    expect(new Set(tagged)).toEqual(new Set([papers.hospitals, papers.stragglers]));
  });

  it('ignores a passing mention of a common phrase', () => {
    const abstract = `${papers.screens.abstract} ${papers.checkedAnswers.abstract} Differential privacy is left for later.`;
    const topic = { ...federated, phrases: ['differential privacy'] };
    expect(tags(topic, { ...papers.screens, abstract })).toBe(false);
    expect(tags(topic, { title: 'Differential Privacy on a Phone', abstract })).toBe(true);
  });

  it('trusts a phrase that is too rare to judge', () => {
    const topic = { ...federated, name: 'Quillwort', description: '-', phrases: ['upland farms'] };
    expect(tags(topic, papers.soil)).toBe(true);
  });
});

describe('labels', () => {
  it('decide their own paper, over weights and exclusions, and the last one wins', () => {
    const [yes, no] = [true, false].map((applies) => ({ paper: papers.groupRelative, applies }));
    const strict = { ...rlvr, exclusions: ['spreadsheet'] };
    expect(tags(rlvr, papers.groupRelative, [yes, no] as TopicLabel[])).toBe(false);
    expect(tags(strict, papers.groupRelative, [no, yes] as TopicLabel[])).toBe(true);
  });

  it('carry over to similar papers of a new topic, and no further', () => {
    const labels = [{ paper: papers.tides, applies: true }];
    const topic = { ...federated, name: 'Coasts', description: 'The sea.', phrases: [] };
    expect(tags(topic, papers.moreTides)).toBe(false);
    expect(tags(topic, papers.moreTides, labels)).toBe(true);
    expect(tags(topic, papers.screens, labels)).toBe(false);
  });

  it('carry over to similar papers of a shipped topic, and no further', () => {
    const labels = [{ paper: papers.groupRelative, applies: false }];
    const sequel = { ...papers.groupRelative, title: 'GRPO for Longer Spreadsheet Formulas' };
    expect(tags(rlvr, sequel)).toBe(true);
    expect(tags(rlvr, sequel, labels)).toBe(false);
    expect(tags(rlvr, papers.checkedAnswers, labels)).toBe(true);
  });
});

describe("a topic's version", () => {
  const version = (topic: TopicDefinition, labels: TopicLabel[] = []) =>
    taggerFor(topic, labels).versions.get('rlvr');
  const labels = [papers.soil, papers.tides].map((paper) => ({ paper, applies: false }));

  it('changes with its wording, its labels and the model', () => {
    const versions = [
      version(rlvr),
      version({ ...rlvr, phrases: rlvr.phrases.slice(1) }),
      version({ ...rlvr, exclusions: ['robot'] }),
      version(rlvr, labels.slice(0, 1)),
      version(rlvr, [{ paper: papers.soil, applies: true }]),
      createTagger([rlvr], new Map(), { ...shippedModel(), version: 'next' }).versions.get('rlvr'),
    ];
    expect(new Set(versions).size).toBe(versions.length);
  });

  it('does not change with its group, other topics or the order of labels', () => {
    expect(version({ ...rlvr, group: 'Mine' })).toBe(
      createTagger([federated, rlvr]).versions.get('rlvr'),
    );
    expect(version(rlvr, labels.toReversed())).toBe(version(rlvr, labels));
  });
});
