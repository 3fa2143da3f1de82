import { batches } from '@offprint/collections';
import { forecastPapers, type Prospect, poolRevision } from '@offprint/digests';
import { hasPendingListings, papersOfListings } from '@offprint/papers';
import { summaryReaders, type TurnTaker } from '@offprint/subscribers';
import { stillWanted, type Writer } from '@offprint/summaries';
import { HOUR } from '@offprint/time';
import { hasUntaggedPapers } from '@offprint/topics';

export interface SummaryPlan {
  /** What has no summary yet, the most wanted first. Whoever settles one deletes it. */
  wanted: Set<Prospect>;
  isStale(): Promise<boolean>;
  /** Forecasts again, if anything that the forecast rests on has changed. */
  refresh(): Promise<void>;
}

/** Of each language. They are enough to show what a longer list will get. */
const READERS_FORECAST = 300;
/** Forecasting rests this many times as long as it took, so that it never competes with a send. */
const REST = 10;
const BATCH_SIZE = 500;

async function unsettled(writer: Writer, prospects: Prospect[]): Promise<Prospect[]> {
  const found: Prospect[] = [];
  for (const batch of batches(prospects, BATCH_SIZE)) {
    const papers = await papersOfListings(
      writer.db,
      batch.map(({ listingId }) => listingId),
    );
    const wanted = batch.flatMap((prospect) => {
      const paper = papers.get(prospect.listingId);
      return paper ? { prospect, paper, language: prospect.language } : [];
    });
    found.push(...(await stillWanted(writer, wanted)).map(({ prospect }) => prospect));
  }
  return found;
}

/** A plan is only a cache. Each curator has its own, and the rows decide who asks for what. */
export function createSummaryPlan(writer: Writer): SummaryPlan {
  const { db, clock } = writer;
  let [basis, restUntil] = ['', 0];

  async function changes(): Promise<{ basis: string; readers: TurnTaker[] } | undefined> {
    if (clock.elapsed() < restUntil) return undefined;
    // Half of a day's papers would give another choice than all of them.
    if ((await hasPendingListings(db)) || (await hasUntaggedPapers(db))) return undefined;
    const [readers, now] = [await summaryReaders(db, READERS_FORECAST), clock.now()];
    const revisions = readers.map(({ id, revision }) => `${id}.${revision}`);
    // The hour stands for all that drifts, such as upvotes, threads, and who is due soon.
    const latest = `${Math.floor(+now / HOUR)} ${await poolRevision(db, now)} ${revisions}`;
    return latest === basis ? undefined : { basis: latest, readers };
  }

  const plan: SummaryPlan = {
    wanted: new Set(),
    isStale: async () => (await changes()) !== undefined,
    async refresh(): Promise<void> {
      const start = clock.elapsed();
      if (start < restUntil) return;
      const changed = await changes();
      if (changed) {
        const prospects = await forecastPapers(db, changed.readers, clock.now());
        plan.wanted = new Set(await unsettled(writer, prospects));
        basis = changed.basis;
      }
      restUntil = clock.elapsed() + REST * (clock.elapsed() - start);
    },
  };
  return plan;
}
