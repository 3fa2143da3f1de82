import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import {
  type Citation,
  type CitationFile,
  type CitationFormat,
  writeManyCitations,
} from '@offprint/papers';
import {
  addBibAddress,
  type BibAddress,
  bibAddressesOf,
  findBibAddress,
  importIntoLibrary,
  type LibraryImport,
  type LibraryItem,
  labelsOf,
  libraryBatches,
  type Subscriber,
  uploadsOf,
} from '@offprint/subscribers';
import { HOUR } from '@offprint/time';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';

const IMPORT_RATE = { most: 100, window: HOUR };

export async function importLibrary(
  needs: RateNeeds,
  { reader }: SignedIn,
  file: { input: string | Uint8Array; fileName?: string },
): Promise<LibraryImport> {
  if (file.input.length === 0)
    throw new UserError(say('Choose a file from your reference manager, or paste its entries'));
  await enforceRate(needs, { key: `imports ${reader.id}`, ...IMPORT_RATE }, say('imports'));
  return importIntoLibrary(needs.db, reader.id, file, needs.clock.now());
}

/** Oldest first, and never all in memory. */
async function* wholeLibrary<T>(
  { db }: Needs<'db'>,
  subscriberId: number,
  label: string | undefined,
  present: (item: LibraryItem) => T,
): AsyncGenerator<T> {
  for await (const batch of libraryBatches(db, subscriberId, { label })) yield* batch.map(present);
}

/** With the notes and labels, so that importing it brings everything back. */
export function exportLibrary(
  needs: Needs<'db'>,
  reader: Subscriber,
  { format, label }: { format: CitationFormat; label?: string },
): Promise<CitationFile> {
  const citations = wholeLibrary(
    needs,
    reader.id,
    label,
    ({ citation, note, labels, paper }): Citation => ({
      ...citation,
      note,
      labels,
      isOnlyCopy: !paper,
    }),
  );
  return writeManyCitations(citations, format, label ? `library-${label}` : 'library');
}

/** What a private address gives. Co-authors can read it, so it has no notes or labels. */
export async function openBibliography(
  needs: Needs<'db' | 'tokens'>,
  token: string,
): Promise<CitationFile> {
  const [id = 0, nonce = 0] = needs.tokens.verify('bibliography', token) ?? [];
  const address = await findBibAddress(needs.db, id, nonce);
  if (!address)
    throw new UserError(say('This address has been revoked, or is not whole'), {
      code: 'not-found',
    });
  const label = address.label ?? undefined;
  const citations = wholeLibrary(needs, address.subscriberId, label, ({ citation }) => citation);
  return writeManyCitations(citations, 'bibtex', 'library');
}

export async function createBibAddress(
  { db, clock }: Needs<'db' | 'clock'>,
  { reader }: SignedIn,
  wanted?: string,
): Promise<BibAddress> {
  const labels = wanted ? await labelsOf(db, reader.id) : [];
  const label = labels.find((each) => each.label.toLowerCase() === wanted?.toLowerCase())?.label;
  if (wanted && !label)
    throw new UserError(say('No paper in your library has the label “{label}”', { label: wanted }));
  return addBibAddress(db, { subscriberId: reader.id, label, createdAt: clock.now() });
}

/** The library's part of all that is kept about a reader. */
export async function libraryExportOf(
  needs: Needs<'db'>,
  { id }: Subscriber,
): Promise<Record<string, unknown[] | AsyncIterable<unknown>>> {
  return {
    library: wholeLibrary(
      needs,
      id,
      undefined,
      ({ citation, work, note, labels, isRead, createdAt }) => ({
        ...citation,
        imported: work,
        note,
        labels,
        isRead,
        createdAt,
      }),
    ),
    uploads: (await uploadsOf(needs.db, id)).map(({ kind, fileName, createdAt }) => ({
      kind,
      fileName,
      createdAt,
    })),
    bibAddresses: (await bibAddressesOf(needs.db, id)).map(({ label, createdAt }) => ({
      label,
      createdAt,
    })),
  };
}
