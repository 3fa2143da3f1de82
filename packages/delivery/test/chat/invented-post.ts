import type { Post, PostedPaper } from '../../src/chat/post.ts';

export const NOW = new Date('2026-07-31T06:00:00Z');
export const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

export function inventedPaper(id: number, changes: Partial<PostedPaper> = {}): PostedPaper {
  return {
    id,
    title: `Invented paper ${id}`,
    authors: ['A. Author', 'B. Author'],
    excerpt: 'It finds a thing.',
    url: `https://arxiv.org/abs/2607.0000${id}`,
    pageUrl: `https://papers.example.org/papers/${id}`,
    seen: false,
    recommendations: [],
    ...changes,
  };
}

export function inventedPost(
  papers = [inventedPaper(1), inventedPaper(2)],
  name = 'The lab',
): Post {
  return {
    id: 'post_1',
    kind: 'picks',
    createdAt: NOW,
    date: '2026-07-31',
    language: 'en',
    site: { name: 'Offprint', accent: '#9a3412' },
    group: { slug: 'lab', name, url: 'https://papers.example.org/groups/lab' },
    papers,
  };
}
