import type { Groups } from './groups.ts';
import type { News } from './news.ts';
import type { Reader } from './reader.ts';
import type { Turns } from './turns.ts';

/** What one reader could have had, and when each paper was first sent or first left to "N more". */
export interface Account {
  address: string;
  reader: Reader;
  groups: Groups;
  turns: Turns;
  news: News;
  sent: Map<string, number>;
  passedOver: Map<string, number>;
}
