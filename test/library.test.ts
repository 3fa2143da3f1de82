import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  addPapers,
  addSubscriber,
  freePort,
  newPage,
  running,
  testInstance,
  testQueues,
} from '@offprint/testing';
import { startWeb } from '@offprint/web';
import { expect, test } from 'vitest';

// All works and people here are invented.

async function signedIn(context, options) {
  const page = await newPage(context, options);
  const instance = await testInstance({ PORT: String(await freePort()) });
  await addPapers(instance, [
    { title: 'β-lanterns', authors: ['Li Xu'], listedOn: '2026-07-31', venue: 'ICLR 2026 Poster' },
    { title: 'Checkers that check', listedOn: '2026-07-31' },
  ]);
  running(await startWeb(instance, await testQueues(instance)));
  const url = instance.settings.publicUrl;
  const { id, sessionEpoch } = await addSubscriber(instance, 'reader@example.org');
  const value = instance.tokens.sign('session', id, sessionEpoch);
  await page.context().addCookies([{ name: 'offprint_session', value, url }]);
  await page.goto(`${url}/papers`);
  return {
    page,
    card: page.locator('.card', { hasText: 'β-lanterns' }),
    press: (name: string) => page.getByRole('button', { name, exact: true }).first().click(),
    follow: (name: string) => page.getByRole('link', { name, exact: true }).first().click(),
    sees: (text: string) => page.getByText(text).first().waitFor(),
    titles: () => page.locator('.card-title').allTextContents(),
  };
}

test('without JavaScript a reader saves, notes, imports, exports and takes uploads back', async (context) => {
  const { page, card, press, follow, sees, titles } = await signedIn(context, {
    javaScriptEnabled: false,
  });
  expect(await page.locator('span.Z3988[title]').count()).toBe(2);
  await card.getByRole('button', { name: 'Save' }).click();
  await follow('Add a note');
  expect(await page.getByRole('button', { name: 'Copy' }).count()).toBe(0);
  expect(await page.locator('head meta[name=citation_title]').getAttribute('content')).toBe(
    'β-lanterns',
  );
  expect(await page.locator('.Z3988').count()).toBe(0);
  await page.getByLabel('Private note').fill('Try on <moths>');
  await page.getByLabel('Labels, with').fill('thesis, to read');
  await press('Save note and labels');
  await follow('Library');
  await sees('Try on <moths>');
  await press('Mark as read');

  await follow('Import and export');
  const buffer = Buffer.from('@book{reed, title = {On Wicks}, author = {Reed, Sam}, year = 1999}');
  const file = { name: 'wrong.bib', mimeType: 'text/plain', buffer };
  await page.getByLabel('A BibTeX, RIS or CSL JSON file').setInputFiles(file);
  await press('Import');
  await sees('1 is not in the archive');
  await page.getByLabel('Format').selectOption('ris');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('N1  - Try on <moths>');
  await press('Make an address');
  const address = await page.locator('pre').innerText();
  expect(await (await fetch(address)).text()).toContain('@inproceedings{xu2026beta,');
  await press('Revoke');
  expect((await fetch(address)).status).toBe(404);

  await follow('Saved papers');
  await page.getByLabel('Show').selectOption('unread');
  await press('Search');
  expect(await titles()).toEqual(['On Wicks']);
  await follow('My digest');
  await follow('Taste');
  await page.getByLabel('arXiv ids').fill('2401.00001 2401.00002');
  await press('Add papers');
  await press('Remove all');
  expect(await page.getByText('arXiv:2401').count()).toBe(0);
  await press('Remove all');
  await follow('Library');
  expect(await titles()).toEqual(['β-lanterns']);
  await page.getByText('Edit or remove').click();
  await press('Remove from library');
  await sees('Nothing is saved yet');
});

test('on a phone a paper is saved in place, its BibTeX is copied, and votes are listed apart', async (context) => {
  const { page, card, press, follow, sees, titles } = await signedIn(context, {
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const isSound = async () => {
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect(await accessibilityFaults(page)).toEqual([]);
  };
  await card.getByRole('button', { name: 'Save' }).tap();
  await card.getByRole('button', { name: 'Saved', pressed: true }).waitFor();
  expect(page.url()).toMatch(/\/papers$/);
  await card.getByRole('button', { name: 'Less like this' }).tap();
  await sees('Counted.');
  await isSound();
  await follow('β-lanterns');
  await press('Copy');
  await sees('Copied');
  expect(await page.evaluate('navigator.clipboard.readText()')).toContain('{{$\\beta$-lanterns}}');
  await isSound();
  await follow('Library');
  await page.getByRole('searchbox').fill('xu');
  await press('Search');
  await page.waitForURL(/q=xu/);
  expect(await titles()).toEqual(['β-lanterns']);
  await isSound();
  await follow('Import and export');
  await press('Make an address');
  await sees('/bibliographies/');
  await isSound();
  await follow('My digest');
  await follow('Taste');
  await page.locator('#dislikes').getByText('β-lanterns').waitFor();
  expect(await page.locator('#likes li').count()).toBe(0);
});
