import { subscriberById } from '@offprint/subscribers';
import {
  ABOUT,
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

const SUM = Array.from({ length: 14 }, (_, n) => `\\frac{a_{${n}}^{b_c}}{d}`).join('+');

test('a reader searches, filters and follows an author, on a phone and at a desk', async (context) => {
  const instance = await testInstance({ PORT: String(await freePort()) });
  const url = instance.settings.publicUrl;
  // Invented papers and people.
  await addPapers(instance, [
    {
      title: `Speculative decoding in $\\sqrt{${SUM}}$ steps`,
      abstract: `The bound is $${SUM}$. ${ABOUT.rlvr}`,
      authors: ['Wei Li', 'Yara LeBrun'],
      listedOn: '2026-07-31',
    },
    {
      title: 'Speculative decoding for kettles',
      abstract: ABOUT.speech,
      authors: ['Fanzhe Wei', 'Li Liu', 'Yun LeBrun', 'Yves LeBrun'],
      listedOn: '2026-07-20',
      venue: 'Kettle Letters',
    },
  ]);
  running(await startWeb(instance, await testQueues(instance)));
  const reader = await addSubscriber(instance, 'reader@example.org');
  const followed = async () => (await subscriberById(instance.db, reader.id))?.authors;

  for (const width of [360, 1200]) {
    const isPhone = width < 400;
    const page = await newPage(context, { viewport: { width, height: 800 } });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const count = () => page.locator('.card').count();
    async function search(text: string) {
      await page.getByRole('searchbox').fill(text);
      await press('Search');
      await page.waitForURL((address) => address.searchParams.get('q') === text);
    }
    async function expectTidy() {
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      if (isPhone) expect(await accessibilityFaults(page)).toEqual([]);
    }

    await page.goto(`${url}/search`);
    await search('speculative decodng zzyzx');
    expect(await page.locator('.search-changes').innerText()).toMatch(
      /“decodng” was corrected to “decoding”\. Left out: zzyzx\./,
    );
    expect(await count()).toBe(2);
    await expectTidy();

    await page.getByLabel('Venue').selectOption('Kettle Letters');
    await page.getByLabel('Source').selectOption('arxiv-cs.AI');
    await page.getByLabel('Until').fill('2026-07-25');
    await search('decoding');
    await search('speculative');
    const values = ['Venue', 'Source', 'Until'].map((name) => page.getByLabel(name).inputValue());
    expect(await Promise.all(values)).toEqual(['Kettle Letters', 'arxiv-cs.AI', '2026-07-25']);
    expect(await count()).toBe(1);
    await page.getByLabel('From').fill('2026-07-26');
    await search('kettles');
    expect(await page.getByRole('alert').innerText()).toMatch(/first day must not be after/);

    await page.goto(`${url}/search?q=LeBrun,+Y.`);
    const offered = page.getByRole('navigation', { name: 'Authors' }).getByRole('link');
    expect(await offered.allInnerTexts()).toEqual(['Yara LeBrun', 'Yun LeBrun', 'Yves LeBrun']);
    await expectTidy();
    await offered.first().click();
    await page.waitForURL(/authors/);
    await page.locator('.card-title a').click({ position: { x: 5, y: 5 } });
    await page.waitForURL(/papers/);
    await expectTidy();
    await page.getByRole('link', { name: 'Wei Li' }).click();
    await page.getByRole('link', { name: 'Sign in to follow' }).waitFor();
    const value = instance.tokens.sign('session', reader.id, 0);
    await page.context().addCookies([{ name: 'offprint_session', value, url }]);
    await page.reload();
    await press('Follow');
    await page.getByText('You follow this name.').waitFor();
    expect([await count(), await followed()]).toEqual([1, ['Wei Li']]);
    await expectTidy();
    await page.goto(`${url}/authors?name=Li,+Wei`);
    await press('Unfollow');
    await page.getByRole('button', { name: 'Follow', exact: true }).waitFor();
    expect(await followed()).toEqual([]);
  }

  const api = async (query: string) => (await fetch(`${url}/api/v1/papers?${query}`)).json();
  expect(await api('q=specul+ketles&from=2026-07-01')).toMatchObject({
    total: 1,
    changes: [{ kind: 'corrected', typed: 'ketles', used: 'kettles' }],
  });
  expect(await api('author=LeBrun,+Yara&q=decoding')).toMatchObject({ total: 1, changes: [] });
  // A filter that the form has no field for is kept too.
  const carried = await (await fetch(`${url}/search?q=x&author=Wei+Li&date=2026-07-31`)).text();
  expect(carried).toMatch(/name="to" value="2026-07-31".*name="author" value="Wei Li" checked/s);
});
