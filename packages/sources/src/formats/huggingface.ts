import { parseArxivId } from '../arxiv-id.ts';
import type { ParsedDocument } from '../entry.ts';
import { arxivFields } from './arxiv-entry.ts';
import { readUtcDay } from './days.ts';
import { type Element, findAll } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { asNames, asObject, asString, isObject, type JsonObject, parseJson } from './json.ts';
import { readCount } from './values.ts';

/** An entry that wraps a paper, as in a list, or the bare paper of `/api/papers/{id}`. */
export function isHuggingFacePaper(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (isObject(value.paper)) return true;
  const hasOwnFields = ['upvotes', 'discussionId', 'submittedOnDailyAt'].some(
    (key) => key in value,
  );
  return hasOwnFields && 'summary' in value && parseArxivId(asString(value.id) ?? '') !== null;
}

/** The daily list, a search or a single paper. None of them states a day or a total. */
export function parseHuggingFaceApi(items: unknown[]): ParsedDocument {
  return { format: 'huggingface-api', ...readPapers(items, null), day: null, total: null };
}

/** A list's page or one paper's, or null if the page is neither. */
export function parseHuggingFacePage(root: Element): ParsedDocument | null {
  const list = readProperties(root, 'DailyPapers');
  if (list) {
    if (!Array.isArray(list.dailyPapers)) {
      throw new FormatError('The Hugging Face page no longer holds its papers in "dailyPapers".');
    }
    const isOneDay = (list.periodType ?? 'day') === 'day' && list.isTrending !== true;
    const day = isOneDay ? readUtcDay(list.date ?? list.dateString) : null;
    return { format: 'huggingface-page', ...readPapers(list.dailyPapers, day), day, total: null };
  }
  const page = readProperties(root, 'PaperContent');
  if (!page) return null;
  const numComments = Array.isArray(page.comments) ? page.comments.length : null;
  const entries = readPapers([{ numComments, ...page }], null);
  return { format: 'huggingface-page', ...entries, day: null, total: null };
}

function readProperties(root: Element, target: string): JsonObject | null {
  const [element] = findAll(root, ({ attributes }) => attributes['data-target'] === target);
  return element ? asObject(parseJson(element.attributes['data-props'] ?? '{}')) : null;
}

function readPapers(items: unknown[], day: string | null): ReturnType<typeof readEntries> {
  return readEntries(items, {
    read: (item) => readPaper(asObject(item), day),
    describe: (item) => ({
      externalId: asString(unwrap(asObject(item)).id),
      excerpt: JSON.stringify(item),
    }),
  });
}

function unwrap(outer: JsonObject): JsonObject {
  return isObject(outer.paper) ? outer.paper : outer;
}

function readPaper(outer: JsonObject, day: string | null): Draft {
  const paper = unwrap(outer);
  const organisation = asObject(
    paper.organization ?? outer.organization ?? outer.submitterOrganization,
  );
  return {
    ...arxivFields(parseArxivId(asString(paper.id) ?? '')),
    title: asString(paper.title) ?? asString(outer.title),
    abstract: asString(paper.summary) ?? asString(outer.summary),
    authors: asNames(paper.authors),
    codeUrl: asString(paper.githubRepo),
    projectUrl: asString(paper.projectPage),
    publishedOn: readUtcDay(paper.publishedAt),
    listedOn: day ?? readUtcDay(paper.submittedOnDailyAt) ?? oldListingDay(outer, paper),
    organisation: asString(organisation.fullname) || asString(organisation.name),
    upvotes: readCount(paper.upvotes),
    commentCount: readCount(outer.numComments),
  };
}

/**
 * Until spring 2025 the outer `publishedAt` was the time of listing. Since then it is the paper's
 * own time less a few hours, so only a later time can be a listing.
 */
function oldListingDay(outer: JsonObject, paper: JsonObject): string | null {
  const listed = asString(outer.publishedAt) ?? '';
  const isLater = Date.parse(listed) > Date.parse(asString(paper.publishedAt) ?? '');
  return isLater ? readUtcDay(listed) : null;
}
