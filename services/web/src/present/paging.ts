import { PAGE_SIZE } from '@offprint/flows';

export interface Pager {
  page: number;
  pages: number;
  previous: string | undefined;
  next: string | undefined;
}

type Query = Record<string, string | number | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(
    ([name, value]) => value && !(name === 'page' && value === 1),
  );
  const search = new URLSearchParams(
    given.map(([name, value]): [string, string] => [name, String(value)]),
  );
  return search.size > 0 ? `${path}?${search}` : path;
}

export function pagerOf(path: string, query: Query & { page: number }, total: number): Pager {
  const { page } = query;
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  return {
    page,
    pages,
    previous: page > 1 ? withQuery(path, { ...query, page: Math.min(page - 1, pages) }) : undefined,
    next: page < pages ? withQuery(path, { ...query, page: page + 1 }) : undefined,
  };
}
