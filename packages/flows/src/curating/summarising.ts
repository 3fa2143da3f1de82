import type { Prospect } from '@offprint/digests';
import { papersOfListings } from '@offprint/papers';
import {
  createEndpoint,
  mayRequest,
  requestsToday,
  stillWanted,
  summarise,
  type Writer,
} from '@offprint/summaries';
import type { Needs } from '../needs.ts';
import { createSummaryPlan } from './summary-plan.ts';

export interface SummaryJob {
  isDue(): Promise<boolean>;
  /** Asks for summaries, the most wanted first, until none is left or it must wait. */
  write(signal?: AbortSignal): Promise<void>;
}

/** What is not pressing leaves the rest of the cap to papers that come later in the day. */
const SPARE_SHARE = 0.5;

function requestsFor({ llm }: Writer, { isPressing }: Prospect): number {
  return isPressing ? llm.maxPerDay : Math.ceil(SPARE_SHARE * llm.maxPerDay);
}

/** The paper is read again, as it may have been merged or revised since the forecast. */
async function attempt(
  writer: Writer,
  prospect: Prospect,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<typeof summarise>> | 'needless'> {
  const { listingId, language } = prospect;
  const paper = (await papersOfListings(writer.db, [listingId])).get(listingId);
  const [wanted] = paper ? await stillWanted(writer, [{ paper, language }]) : [];
  if (!wanted) return 'needless';
  return summarise(writer, { ...wanted, withinRequests: requestsFor(writer, prospect) }, signal);
}

/** Undefined while summaries are off. Nothing waits for this job: a digest takes what there is. */
export function createSummaryJob(
  needs: Needs<'db' | 'clock' | 'fetch' | 'settings'>,
): SummaryJob | undefined {
  const { db, clock } = needs;
  const { llm } = needs.settings;
  if (!llm) return undefined;
  const writer = { db, clock, llm, ask: createEndpoint(llm, needs) };
  const plan = createSummaryPlan(writer);
  /** The listings that failed since the last reply. Others go first, as the fault may be in their text. */
  const failed = new Set<number>();

  /** Returns whether there may be more to do at once. */
  async function writeNext(signal?: AbortSignal): Promise<boolean> {
    const isLast = ({ listingId }: Prospect): number => Number(failed.has(listingId));
    const made = await requestsToday(db, clock.now());
    const affordable = [...plan.wanted].filter((prospect) => made < requestsFor(writer, prospect));
    for (const prospect of affordable.sort((a, b) => isLast(a) - isLast(b))) {
      const outcome = await attempt(writer, prospect, signal);
      if (outcome === 'held') continue;
      if (outcome === 'failed') failed.add(prospect.listingId);
      if (outcome === 'barred' || outcome === 'failed') return false;
      if (outcome === 'written' || outcome === 'refused') failed.clear();
      if (outcome !== 'adjusted') plan.wanted.delete(prospect);
      return true;
    }
    return false;
  }

  return {
    async isDue(): Promise<boolean> {
      if (!(await mayRequest(db, llm, clock.now()))) return false;
      const [first] = plan.wanted;
      if (first && (await mayRequest(db, llm, clock.now(), requestsFor(writer, first))))
        return true;
      return plan.isStale();
    },
    async write(signal): Promise<void> {
      do await plan.refresh();
      while (!signal?.aborted && (await writeNext(signal)));
    },
  };
}
