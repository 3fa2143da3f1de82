import {
  accessibilityFaults,
  addPapers,
  addSubscriber,
  freePort,
  newPage,
  papersOn,
  running,
  testInstance,
  testQueues,
} from '@offprint/testing';
import { startWeb } from '@offprint/web';
import { expect, test } from 'vitest';

const DRAFT = `Zorblat${'s'.repeat(60)}\nWe route each qubit of a quantum circuit on superconducting hardware, by a schedule that shortens compilation.`;

test('a draft finds its related work, and is watched and removed, on a phone and a desk', async (context) => {
  const instance = await testInstance({ PORT: String(await freePort()) });
  await addPapers(instance, [...papersOn('qubits', 2), ...papersOn('lichens', 3)]);
  const reader = await addSubscriber(instance, 'ada@example.org');
  running(await startWeb(instance, await testQueues(instance)));
  const url = instance.settings.publicUrl;

  for (const width of [360, 1200]) {
    const isPhone = width === 360;
    const page = await newPage(context, {
      viewport: { width, height: 800 },
      javaScriptEnabled: isPhone,
    });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const titles = () => page.locator('.card-title').allTextContents();
    await page.goto(`${url}/search`);
    await page.getByRole('link', { name: 'related work for a draft' }).click();
    await page.getByLabel('An abstract').fill(DRAFT);
    await press('Find related work');
    await page.getByText('Closest papers').waitFor();
    expect(page.url()).toBe(`${url}/drafts`);
    expect(await titles()).toEqual(Array(2).fill(expect.stringContaining('Qubit routing')));
    expect(await page.locator('.card-title mark').allTextContents()).toContain('quantum circuits');

    const value = instance.tokens.sign('session', reader.id, reader.sessionEpoch);
    await page.context().addCookies([{ name: 'offprint_session', value, url }]);
    await page.reload();
    await press('Watch this draft');
    await page.getByText('You are watching this draft. When close work appears').waitFor();
    expect(await page.getByLabel('An abstract').inputValue()).toBe(DRAFT);
    if (isPhone) {
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      expect(await accessibilityFaults(page)).toEqual([]);
    }

    await page.locator('.card-title a').first().click();
    expect(await page.locator('#related .card-title').textContent()).toContain('Qubit routing');
    await page.goto(`${url}/drafts`);
    await press('Remove');
    await page.getByText('Watch a draft, and close work comes first').waitFor();
  }
});
