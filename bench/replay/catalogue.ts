import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, isWeekend } from '@offprint/time';
import { DateTime } from 'luxon';
import { runCommand } from '../../packages/testing/src/command.ts';
import { scratchFolder } from '../../packages/testing/src/scratch.ts';
import { versionOn } from '../../packages/testing/src/simulator/catalogue.ts';
import type { SimulatedPaper } from '../../packages/testing/src/source-simulator.ts';
import type { Evidence } from './checker/evidence.ts';

/** The shares of papers that are revised, and that reach Hugging Face. */
export interface Shares {
  revised: number;
  featured: number;
}

/** From 0 to 1, and always the same for one paper and question. */
function chance({ arxivId }: SimulatedPaper, question: string): number {
  return createHash('sha256').update(`${question} ${arxivId}`).digest().readUInt32BE() / 2 ** 32;
}

function weekdayAfter(day: string, days: number): string {
  const later = addDays(day, Math.floor(days));
  return isWeekend(later) ? weekdayAfter(later, 1) : later;
}

/** Some change nothing, some the title, and some cut the abstract, which can change its topics. */
function revisionOf(paper: SimulatedPaper): NonNullable<SimulatedPaper['revisions']>[number] {
  const day = weekdayAfter(paper.announcedOn, 1 + 25 * chance(paper, 'revised when') ** 2);
  const manner = chance(paper, 'revised how');
  if (manner < 0.3) return { day, title: `${paper.title} (Extended Version)` };
  const end = paper.abstract.lastIndexOf('. ');
  return manner < 0.7 && end > 0 ? { day, abstract: paper.abstract.slice(0, end + 1) } : { day };
}

/** Most are featured within days, some before arXiv's feed has them and some after the look-back. */
function featureOf(paper: SimulatedPaper): SimulatedPaper['huggingface'] {
  return {
    day: weekdayAfter(paper.announcedOn, 22 * chance(paper, 'featured when') ** 3),
    hour: chance(paper, 'featured at') < 0.5 ? 2 : 14,
    upvotes: Math.round(150 ** chance(paper, 'upvotes')),
  };
}

/** The papers some weeks later, under new ids that are as many months old on their day as they were. */
export function weeksLater(papers: SimulatedPaper[], weeks: number): SimulatedPaper[] {
  const monthOf = (day: string): DateTime => DateTime.fromISO(day).startOf('month');
  return papers.map((paper, index) => {
    const announcedOn = addDays(paper.announcedOn, 7 * weeks);
    const moved = monthOf(announcedOn).diff(monthOf(paper.announcedOn), 'months');
    const month = DateTime.fromFormat(paper.arxivId.slice(0, 4), 'yyMM').plus(moved);
    const serial = String(index + 1).padStart(5, '0');
    return { ...paper, announcedOn, arxivId: `${month.toFormat('yyMM')}.${serial}` };
  });
}

/** The papers with invented later lives: revisions, and days on Hugging Face with upvotes. */
export function withLaterLives(papers: SimulatedPaper[], shares: Shares): SimulatedPaper[] {
  return papers.map((given) => {
    const paper = { ...given, announcedOn: weekdayAfter(given.announcedOn, 0) };
    return {
      ...paper,
      revisions: chance(paper, 'revised') < shares.revised ? [revisionOf(paper)] : [],
      huggingface: chance(paper, 'featured') < shares.featured ? featureOf(paper) : undefined,
    };
  });
}

/** Runs the built `offprint tag` on every version of every paper. */
export async function tagVersions(papers: SimulatedPaper[]): Promise<Evidence['tags']> {
  const lines = papers.flatMap((paper) =>
    [paper.announcedOn, ...(paper.revisions ?? []).map(({ day }) => day)].map((day) => {
      const { arxivId, version, title, abstract, authors, categories } = versionOn(paper, day);
      return JSON.stringify({ id: `${arxivId}v${version}`, title, abstract, authors, categories });
    }),
  );
  const file = join(scratchFolder(), 'papers.jsonl');
  writeFileSync(file, lines.join('\n'));
  const { code, stdout, stderr } = await runCommand(['tag', file]);
  if (code !== 0) throw new Error(`offprint tag failed: ${stderr}`);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
