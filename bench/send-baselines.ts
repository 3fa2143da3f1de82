import { createHmac } from 'node:crypto';
import { escapeMarkup } from '@offprint/wording';
import mjml2html from 'mjml';
import nodemailer from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import { PAPERS_PER_DIGEST, type WorkloadPaper } from './send-workload.ts';

// The two usual ways to send, without selection or any record. A compiles MJML for each reader, with
// one mj-text per paper. C sends one prebuilt message to all, and so bounds a pooled sendMail.

export interface Baselines {
  sendA(count: number): Promise<void>;
  sendC(count: number): Promise<void>;
  close(): void;
}

type Mail = Record<'from' | 'to' | 'subject' | 'html' | 'text', string>;

const FROM = 'papers@example.org';

function link(reader: number, what: string): string {
  const token = createHmac('sha256', 'secret').update(`${reader} ${what}`).digest('hex');
  return `https://papers.example.org/${what}/${token.slice(0, 32)}`;
}

/** `length` is that of each paper's summary, by which the mail is brought to the size of ours. */
async function compose(day: WorkloadPaper[], reader: number, length: number): Promise<Mail> {
  const papers = Array.from({ length: PAPERS_PER_DIGEST }, (_, place) => {
    const { title, authors, abstract, url } = day[(reader * 7 + place * 41) % day.length] ?? {};
    const summary = ''.padEnd(length, `${abstract} `);
    const byline = authors?.slice(0, 4).join(', ') ?? '';
    return { title: title ?? '', byline, summary, url, vote: link(reader, `vote-${place}`) };
  });
  const blocks = papers.map(
    ({ title, byline, summary, url, vote }, place) => `
      ${place % 4 === 0 ? `<mj-text font-size="20px">Topic ${place / 4 + 1}</mj-text>` : ''}
      <mj-text><h3><a href="${url}">${escapeMarkup(title)}</a></h3><p>${escapeMarkup(byline)}</p>
      <p>${escapeMarkup(summary)}</p><a href="${vote}">More like this</a></mj-text>`,
  );
  const leave = link(reader, 'unsubscribe');
  const { html } = await mjml2html(
    `<mjml><mj-body><mj-section><mj-column>${blocks.join('')}
    <mj-text><a href="${leave}">Unsubscribe</a></mj-text></mj-column></mj-section></mj-body></mjml>`,
    { fonts: {} },
  );
  const text = [...papers.map((p) => [p.title, p.byline, p.summary, p.url].join('\n')), leave];
  const to = `reader${reader}@example.org`;
  return { from: FROM, to, subject: papers[0]?.title ?? '', html, text: text.join('\n\n') };
}

function build(mail: Mail): Promise<Buffer> {
  return new MailComposer(mail).compile().build();
}

async function summaryLengthFor(day: WorkloadPaper[], bytes: number): Promise<number> {
  async function meanSize(length: number): Promise<number> {
    let total = 0;
    for (let reader = 0; reader < 10; reader++)
      total += (await build(await compose(day, reader, length))).length;
    return total / 10;
  }
  const [small, large] = [await meanSize(100), await meanSize(1100)];
  return Math.max(0, Math.round(100 + (1000 * (bytes - small)) / (large - small)));
}

export async function openBaselines(
  day: WorkloadPaper[],
  { url, connections, bytes }: { url: string; connections: number; bytes: number },
): Promise<Baselines> {
  const length = await summaryLengthFor(day, bytes);
  const raw = await build(await compose(day, 0, length));
  const pool = nodemailer.createTransport({
    host: '127.0.0.1',
    port: Number(new URL(url).port),
    pool: true,
    maxConnections: connections,
    maxMessages: Number.POSITIVE_INFINITY,
  });
  async function each(count: number, send: (reader: number) => Promise<unknown>): Promise<void> {
    let next = 0;
    async function work(): Promise<void> {
      while (next < count) await send(next++);
    }
    await Promise.all(Array.from({ length: connections }, work));
  }
  const envelope = (reader: number): { from: string; to: string } => ({
    from: FROM,
    to: `reader${reader}@example.org`,
  });
  return {
    sendA: (count) => each(count, async (n) => pool.sendMail(await compose(day, n, length))),
    sendC: (count) => each(count, (n) => pool.sendMail({ envelope: envelope(n), raw })),
    close: () => pool.close(),
  };
}
