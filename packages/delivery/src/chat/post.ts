import type { PaperView } from '@offprint/digests';

export interface PostedPaper
  extends Pick<PaperView, 'id' | 'title' | 'authors' | 'excerpt' | 'url' | 'pageUrl'> {
  /** The channel has had it before. Only a shortlist holds such a paper. */
  seen: boolean;
  recommendations: { name: string; comment: string }[];
}

/** What a post says, before it takes any service's form. It holds no reader's token. */
export interface Post {
  /** The same at every attempt. */
  id: string;
  kind: 'picks' | 'shortlist' | 'test';
  createdAt: Date;
  /** In the group's time zone. */
  date: string;
  language: string;
  site: { name: string; accent: string };
  group: { slug: string; name: string; url: string };
  papers: PostedPaper[];
}

/** Discord shows ten embeds at most, and a post is never split. */
export const MOST_POSTED_PAPERS = 10;
