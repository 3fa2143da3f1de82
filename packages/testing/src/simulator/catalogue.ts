import { groupBy } from '@offprint/collections';
import { addDays, after, HOUR, isWeekend, timeOn } from '@offprint/time';

export const NEW_YORK = 'America/New_York';

export interface SimulatedPaper {
  arxivId: string;
  title: string;
  abstract: string;
  authors: string[];
  /** The primary one first. */
  categories: string[];
  /** The weekday on which arXiv's feeds list it. A weekday with no papers is a holiday. */
  announcedOn: string;
  /** By default, just in time for that day. An earlier time makes it a paper held by moderation. */
  submittedAt?: Date;
  /** Versions 2 and up, in order. */
  revisions?: { day: string; title?: string; abstract?: string }[];
  /** It joins that day's list at `hour` UTC, by default 2, and gains its votes over three days. */
  huggingface?: { day: string; hour?: number; upvotes: number };
}

/** A paper as it stood on some day. */
export interface Version extends SimulatedPaper {
  version: number;
}

export interface Announced extends Version {
  type: 'new' | 'cross' | 'replace' | 'replace-cross';
}

export interface Catalogue {
  papers: SimulatedPaper[];
  /** New papers, then cross-lists, then replacements. The type depends on the categories asked for. */
  announcement(categories: string[], day: string): Announced[];
}

export function lastWeekday(before: string): string {
  const day = addDays(before, -1);
  return isWeekend(day) ? lastWeekday(day) : day;
}

/** The cut-off is 14:00 in New York, on the weekday before the listing. */
export function submissionTime(paper: SimulatedPaper): Date {
  return paper.submittedAt ?? after(timeOn(lastWeekday(paper.announcedOn), 14, NEW_YORK), -HOUR);
}

export function versionOn(paper: SimulatedPaper, day: string): Version {
  const revisions = (paper.revisions ?? []).filter((revision) => revision.day <= day);
  return {
    ...paper,
    title: revisions.findLast(({ title }) => title)?.title ?? paper.title,
    abstract: revisions.findLast(({ abstract }) => abstract)?.abstract ?? paper.abstract,
    version: revisions.length + 1,
  };
}

/** `wanted` holds categories, such as cs.CL, or whole archives, such as cs. */
export function isWithin(wanted: string[], category = ''): boolean {
  return wanted.some((name) => category === name || category.startsWith(`${name}.`));
}

export function catalogueOf(papers: SimulatedPaper[]): Catalogue {
  const events = papers.flatMap((paper) =>
    [paper.announcedOn, ...(paper.revisions ?? []).map(({ day }) => day)].map((day) => ({
      paper,
      day,
    })),
  );
  const byDay = groupBy(events, ({ day }) => day);
  return {
    papers,
    announcement(categories, day): Announced[] {
      const announced = (byDay.get(day) ?? [])
        .filter(({ paper }) => paper.categories.some((each) => isWithin(categories, each)))
        .map(({ paper }): Announced => {
          const isPrimary = isWithin(categories, paper.categories[0]);
          const [first, later] = isPrimary
            ? (['new', 'replace'] as const)
            : (['cross', 'replace-cross'] as const);
          return { ...versionOn(paper, day), type: day === paper.announcedOn ? first : later };
        });
      return ['new', 'cross', 'replace', 'replace-cross'].flatMap((type) =>
        announced.filter((each) => each.type === type),
      );
    },
  };
}
