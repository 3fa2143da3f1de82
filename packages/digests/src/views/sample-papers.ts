import { readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import type { DigestReason } from '@offprint/database';
import type { MachineSummary } from '@offprint/summaries';
import { PERSONAL_SECTION } from '../selection/matches.ts';
import type { preparePaper } from './paper-views.ts';

/** An invented paper, and where it goes in a sample digest. */
export type SamplePaper = Partial<Parameters<typeof preparePaper>[0]> & {
  title: string;
  section: string;
  thread?: string;
  reason?: DigestReason;
  summaries?: MachineSummary[];
};

export const SAMPLE_TOPICS = new Map([
  ['rlvr', 'RL with verifiable rewards'],
  ['credit-assignment', 'Credit assignment'],
  ['multimodal-agents', 'Multimodal agents'],
  ['markup', 'Tags <i>& {{ braces }}</i> in the name of a topic that goes on for two lines'],
  ['passed-over', 'A section with nothing shown'],
]);

/** By the first line of the demo's file that each one takes. */
const PLACES: [number, Pick<SamplePaper, 'section' | 'thread' | 'reason'>][] = [
  [0, { section: 'rlvr' }],
  [3, { section: 'credit-assignment' }],
  [5, { section: 'multimodal-agents', thread: 'Computer use' }],
  [8, { section: PERSONAL_SECTION, reason: { kind: 'like', text: 'Lantern: An Invented Paper' } }],
];

/** The demo's papers, most upvoted first. */
export function inventedPapers(): SamplePaper[] {
  const text = readFileSync(assetPath('seeds', 'demo', 'invented-papers.jsonl'), 'utf8');
  const papers = text
    .trim()
    .split('\n')
    .map((line, place): SamplePaper => {
      return { ...JSON.parse(line), ...PLACES.findLast(([first]) => place >= first)?.[1] };
    });
  return papers.sort((a, b) => (b.upvotes ?? 0) - (a.upvotes ?? 0));
}

/** A full digest with every field filled, and more text than most real papers have. */
export function weightyPapers(): SamplePaper[] {
  const claim = 'a method that is described at length, step by step and with great care';
  return Array.from({ length: 30 }, (_, place) => ({
    title: `Invented Paper ${place + 1}: A Title of the Length That Most Authors Give to Their Longer Work`,
    abstract: `We propose ${claim}, set it beside ${claim}, and find that it beats ${claim}.`,
    authors: Array.from({ length: 9 }, (_, author) => `Placeholder Author ${author + 1}`),
    url: `https://example.org/abs/0000.${10_000 + place}`,
    pdfUrl: `https://example.org/pdf/0000.${10_000 + place}`,
    codeUrl: `https://example.org/a-laboratory/code-for-paper-${place}`,
    organisation: 'The Example Institute',
    upvotes: 90 - place,
    section: [...SAMPLE_TOPICS.keys()][place % 3] ?? PERSONAL_SECTION,
    thread: place % 2 === 0 ? `Invented thread ${place % 6}` : undefined,
    reason: { kind: 'interest', text: 'verifiable rewards and policy optimisation' },
  }));
}

const MARKUP = '<script>alert(1)</script> <b>&amp; "quotes"</b> {{ links.web }} {% if x %}';

export const AWKWARD_PAPERS: SamplePaper[] = [
  {
    title: `Markup Stays Text: ${MARKUP}`,
    abstract: `We show that ${MARKUP} is harmless.`,
    authors: [`<img src=x onerror="alert(1)">`, "O'Example & Sons"],
    url: 'https://example.org/?a=1&b="><i>',
    organisation: '</td></table><h1>Laboratory</h1>',
    section: 'markup',
    reason: { kind: 'keyword', text: '<u>{{ best.title }}</u>' },
  },
  {
    title: 'نموذج لغوي مُختلَق لاختبار اتجاه النص (GRPO) في الرسائل',
    abstract:
      'نقدم في هذه الورقة المختلقة نموذجًا يقرأ من اليمين إلى اليسار، ونقارنه مع 3 نماذج أخرى.',
    authors: ['كاتب أول', 'מחברת לדוגמה'],
    pdfUrl: 'https://example.org/right-to-left.pdf',
    upvotes: 1,
    section: 'rlvr',
  },
  {
    title: `A Title without End, ${'Which Says One More Thing and Then Another, '.repeat(12)}`,
    abstract: `We propose ${'a sentence that does not stop, '.repeat(200)}`,
    authors: Array.from({ length: 500 }, (_, place) => `Author ${place + 1}`),
    venue: 'The Fortieth Joint International Conference on Very Long Names (Findings) 2027',
    upvotes: 12_345,
    section: 'rlvr',
    thread: 'A thread with <em>markup</em> & a name that is too long for one line of a phone',
  },
  {
    title: `One${'Unbroken'.repeat(16)}Word`,
    abstract: `We release it at https://example.org/${'a_long_path_'.repeat(14)} for all.`,
    authors: ['Unbroken'.repeat(40)],
    codeUrl: 'https://example.org/code',
    section: 'rlvr',
    thread: 'A thread with <em>markup</em> & a name that is too long for one line of a phone',
  },
  { title: 'No Abstract, No Authors, No Links', section: PERSONAL_SECTION },
  {
    title: 'Regret of $\\mathcal{O}(\\sqrt{T})$ When a < b: 虚构的论文标题 🧪',
    abstract: 'We prove that $\\sum_{t=1}^{T} \\ell_t \\le \\binom{n}{k}$ costs $5 at 100%.',
    authors: ['Zoë Ñandú', '示例作者'],
    summaries: [
      {
        text: 'An invented summary, which finds that a < b & that {{ braces }} stay.',
        model: 'an-invented-model',
        language: 'en',
      },
    ],
    section: PERSONAL_SECTION,
  },
];
