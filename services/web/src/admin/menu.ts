export interface MenuLink {
  name: string;
  path: string;
  isCurrent: boolean;
}

export interface AdminMenu {
  areas: MenuLink[];
  /** Of the current area. */
  pages: MenuLink[];
}

/** An area opens at its first page. */
const AREAS: Record<string, Record<string, string>> = {
  Overview: { Today: '/admin', Plots: '/admin/plots', Record: '/admin/record' },
  Papers: {
    Sources: '/admin/sources',
    Topics: '/admin/topics',
    Corrections: '/admin/papers',
    Conferences: '/admin/papers/conferences',
    Summaries: '/admin/summaries',
  },
  Readers: {
    Subscribers: '/admin/subscribers',
    Groups: '/admin/groups',
    Suppressions: '/admin/subscribers/suppressions',
  },
  Mail: { Deliveries: '/admin/deliveries', Notes: '/admin/notes', Outbox: '/admin/outbox' },
  Settings: { General: '/admin/settings', 'Set-up': '/admin/setup' },
};

const LONGEST_FIRST = Object.values(AREAS)
  .flatMap((pages) => Object.values(pages))
  .sort((a, b) => b.length - a.length);

/** A page that has no entry, such as one reader's, counts as the entry that its address begins with. */
export function adminMenu(url: string, hasSummaries: boolean): AdminMenu {
  const current = LONGEST_FIRST.find((path) => url.startsWith(path));
  const menu: AdminMenu = { areas: [], pages: [] };
  for (const [name, entries] of Object.entries(AREAS)) {
    const pages = Object.entries(entries)
      .map(([name, path]) => ({ name, path, isCurrent: path === current }))
      .filter((page) => page.name !== 'Summaries' || hasSummaries || page.isCurrent);
    const isCurrent = pages.some((page) => page.isCurrent);
    menu.areas.push({ name, path: pages[0]?.path ?? '/admin', isCurrent });
    if (isCurrent) menu.pages = pages;
  }
  return menu;
}
