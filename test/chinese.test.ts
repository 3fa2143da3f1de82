import { startMailer } from '@offprint/mailer';
import { requireSubscriber, votesOf } from '@offprint/subscribers';
import {
  accessibilityFaults,
  addPapers,
  freePort,
  linkIn,
  newPage,
  running,
  startRelay,
  testInstance,
  testQueues,
} from '@offprint/testing';
import { startWeb } from '@offprint/web';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';

const EMAIL = 'lin@example.org';
const PHONE = { viewport: { width: 360, height: 740 } };

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function expectChinese(page: Page): Promise<void> {
  expect(await page.locator('html').getAttribute('lang'), page.url()).toBe('zh-CN');
  expect(await page.evaluate('document.documentElement.scrollWidth'), page.url()).toBe(360);
}

test('a reader signs up, reads a digest, votes and unsubscribes wholly in Chinese', async (context) => {
  const page = await newPage(context, { ...PHONE, locale: 'zh-CN' });
  // Mail programs open links in browsers of their own, which may ask for English.
  const fromMail = await newPage(context, { ...PHONE, locale: 'en-US' });
  const relay = await startRelay();
  const instance = await testInstance({ SMTP_URL: relay.url, PORT: String(await freePort()) });
  const authors = ['Ada A', 'Bo B', 'Cy C', 'Di D', 'Ed E'];
  const [paper] = await addPapers(instance, [
    { title: 'Checkers that check', authors, listedOn: '2026-07-31' },
  ]);
  const queues = await testQueues(instance);
  running(await startWeb(instance, queues));
  running(await startMailer(instance, queues));
  const url = instance.settings.publicUrl;
  const elsewhere: string[] = [];
  page.on('request', (request) => {
    if (!request.url().startsWith(url)) elsewhere.push(request.url());
  });

  await page.goto(url);
  await expectChinese(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('你在研究什么？').fill('大模型的强化学习');
  await page.getByLabel('邮箱', { exact: true }).fill(EMAIL);
  await press(page, '订阅');
  await sees(page, '“大模型的强化学习”找不到英文论文');
  await page.getByLabel('你在研究什么？').fill('');
  await page.getByLabel('可验证奖励强化学习').check();
  await press(page, '订阅');
  await sees(page, '请查收邮件');

  const confirmation = await relay.next(EMAIL);
  expect(confirmation.subject).toBe('确认订阅 Offprint');
  expect(confirmation.text).toContain('可验证奖励强化学习');
  await page.goto(linkIn(confirmation, '/confirm/'));
  await press(page, '确认');
  await sees(page, '订阅成功');

  const digest = await relay.next(EMAIL);
  expect(digest.subject).toBe('Checkers that check · 7月31日');
  expect(digest.html).toMatch(/<html lang="zh-CN".*2026年7月31日星期五.*及另外 2 人.*多推这类/s);
  await fromMail.goto(linkIn(digest, '/digests/'));
  await expectChinese(fromMail);
  await press(fromMail, '多推这类');
  await sees(fromMail, '已记录，再按一次可撤销。');
  const reader = await requireSubscriber(instance.db, EMAIL);
  expect([...(await votesOf(instance.db, reader.id))]).toEqual([[paper.id, 'like']]);

  await page.goto(`${url}/preferences`);
  await page.getByRole('heading', { name: '作者与词语' }).click();
  await page.getByLabel('关键词').fill('GRPO，reward model、verifier；PPO');
  await page.getByLabel('关注的作者').fill('张伟，李娜、Ada Lee，Bo Chen；Lim，Changwon');
  await press(page, '保存');
  await sees(page, '已保存。');
  await expectChinese(page);
  expect(await requireSubscriber(instance.db, EMAIL)).toMatchObject({
    language: 'zh-CN',
    keywords: ['GRPO', 'reward model', 'verifier', 'PPO'],
    authors: ['张伟', '李娜', 'Ada Lee', 'Bo Chen', 'Lim, Changwon'],
  });

  await fromMail.goto(linkIn(digest, '/unsubscribe/'));
  await press(fromMail, '退订');
  await sees(fromMail, '你已退订');
  await expectChinese(fromMail);

  await press(page, 'English');
  await sees(page, 'You are unsubscribed.');
  expect(await requireSubscriber(instance.db, EMAIL)).toMatchObject({ language: 'en' });
  expect(elsewhere).toEqual([]);
});
