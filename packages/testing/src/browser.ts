import { createRequire } from 'node:module';
import type { AxeResults } from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished, type TestContext } from 'vitest';
import { need } from './needs.ts';
import { atEnd, oncePerFile } from './scratch.ts';
import { findProgram } from './servers.ts';

const sharedBrowser = oncePerFile(async (executablePath: string): Promise<Browser> => {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath });
  atEnd(() => browser.close());
  return browser;
});

/** A page in a new profile of the machine's own Chromium. */
export async function newPage(
  context: TestContext,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const program = ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);
  const browser = await sharedBrowser(need(context, program, 'Chromium'));
  const profile = await browser.newContext(options);
  onTestFinished(() => profile.close());
  return profile.newPage();
}

/** axe's serious and critical findings on a page, each as a rule and the markup that breaks it. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate<AxeResults>('axe.run({ iframes: false })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
