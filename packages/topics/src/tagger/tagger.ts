import { createHash } from 'node:crypto';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { type PaperText, splitWords } from './words.ts';

export type { PaperText };

export interface Tag {
  topic: string;
  score: number;
  phrases: string[];
}

export interface Lesson {
  paper: PaperText;
  applies: boolean;
}

export interface Tagger {
  tag(paper: PaperText): Tag[];
  versions: Map<string, string>;
}

function stems(text: string): string {
  return ` ${splitWords(text)
    .map((word) => word.stem)
    .join(' ')} `;
}

export function createTagger(
  topics: TopicDefinition[],
  lessons: Map<string, Lesson[]> = new Map(),
): Tagger {
  const version = (topic: TopicDefinition): string =>
    createHash('sha256')
      .update(JSON.stringify([topic, lessons.get(topic.slug)]))
      .digest('hex');
  return {
    versions: new Map(topics.map((topic) => [topic.slug, version(topic)])),
    tag(paper): Tag[] {
      const text = stems(`${paper.title}. ${paper.abstract ?? ''}`);
      const found = (phrase: string): boolean => text.includes(stems(phrase));
      return topics.flatMap(({ slug, phrases, exclusions }) => {
        const hits = phrases.filter(found);
        if (hits.length === 0 || exclusions.some(found)) return [];
        return [{ topic: slug, score: 1 - 0.5 ** hits.length, phrases: hits.slice(0, 3) }];
      });
    },
  };
}
