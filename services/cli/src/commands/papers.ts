import { type Done, mergeTwoPapers, splitOffListing } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { listingsOf, requirePaper } from '@offprint/papers';
import { tagsOf } from '@offprint/topics';
import type { Command } from 'commander';
import { curateNow } from '../curating.ts';
import { countArgument } from '../input.ts';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print, printTable } from '../terminal.ts';

async function show({ db }: Instance, reference: string): Promise<void> {
  const paper = await requirePaper(db, reference);
  const tags = (await tagsOf(db, [paper.id])).get(paper.id) ?? [];
  printTable([
    [`Paper ${paper.id}`, paper.title],
    ['Authors', paper.authors.join(', ')],
    ['Link', paper.url],
    ...(paper.venue ? [['Venue', paper.venue]] : []),
    ...tags.map((tag) => [
      'Topic',
      `${tag.topic} (${tag.score.toFixed(2)}) ${tag.phrases.join('; ')}`,
    ]),
  ]);
  print();
  const listings = await listingsOf(db, paper.id);
  printTable([
    ['LISTING', 'SOURCE', 'MERGED BECAUSE', 'TITLE'],
    ...listings.map(({ id, source, matchReason, title }) => [id, source, matchReason, title]),
  ]);
}

async function showRegrouped(
  instance: Instance,
  { paperId, note }: Done & { paperId: number },
): Promise<void> {
  if (note) inform(note);
  await curateNow(instance, 0, stopSignal());
  await show(instance, String(paperId));
}

export function register(program: Command): void {
  const papers = program.command('papers').description('inspect, merge and split papers');
  papers
    .command('show <paper>')
    .description('show a paper, by its id, arXiv id or DOI, with its topics and listings')
    .action((reference: string) => withInstance((instance) => show(instance, reference)));
  papers
    .command('merge <paper> <other>')
    .description('make two papers one')
    .action((one: string, other: string) =>
      withInstance(async (instance) =>
        showRegrouped(instance, await mergeTwoPapers(instance, 'command', one, other)),
      ),
    );
  papers
    .command('split')
    .description('take a listing out of its paper for good')
    .argument('<listing>', 'its number, from "papers show"', countArgument)
    .action((listingId: number) =>
      withInstance(async (instance) =>
        showRegrouped(instance, await splitOffListing(instance, 'command', listingId)),
      ),
    );
}
