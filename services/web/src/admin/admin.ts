import type { App, Site } from '../site.ts';
import { announcementPages } from './conferences.ts';
import { deliveryPages } from './deliveries.ts';
import { notePages } from './editors-notes.ts';
import { groupAdminPages } from './groups.ts';
import { inviteListPages } from './invite-list.ts';
import { outboxPages } from './outbox.ts';
import { overviewPages } from './overview.ts';
import { paperReviewPages } from './papers.ts';
import { plotPages } from './plots.ts';
import { queuePages } from './queues.ts';
import { recordPages } from './record.ts';
import { settingsPages } from './settings.ts';
import { setupPages } from './setup.ts';
import { adminSessionPages, adminSignIn, requireOperator } from './sign-in.ts';
import { sourcePages } from './sources.ts';
import { subscriberPages } from './subscribers.ts';
import { summaryPages } from './summaries.ts';
import { suppressionPages } from './suppressions.ts';
import { topicEditorPages } from './topics.ts';

const PAGES = [
  adminSessionPages,
  overviewPages,
  sourcePages,
  deliveryPages,
  outboxPages,
  subscriberPages,
  suppressionPages,
  groupAdminPages,
  paperReviewPages,
  announcementPages,
  topicEditorPages,
  summaryPages,
  plotPages,
  recordPages,
  notePages,
  inviteListPages,
  settingsPages,
  setupPages,
  queuePages,
];

export function adminPages(app: App, site: Site): void {
  adminSignIn(app, site);
  // The guard belongs to this scope, not to a path, so a page added here cannot be left open.
  app.register((guarded: App, _options, done) => {
    requireOperator(guarded, site);
    for (const pages of PAGES) pages(guarded, site);
    done();
  });
}
