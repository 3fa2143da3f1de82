import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readVenue } from '../../src/conferences/read-venue.ts';

const ACL = 'Annual Meeting of the Association for Computational Linguistics';
const EMNLP = 'Conference on Empirical Methods in Natural Language Processing';

test.each([
  ['ICLR 2025 Spotlight', 'ICLR', 2025, 'Spotlight'],
  ['ICLR 2023 notable top 5%', 'ICLR', 2023, 'Notable Top 5%'],
  ['ICML 2025 spotlightposter', 'ICML', 2025, 'Spotlight'],
  ['NeurIPS 2024 poster', 'NeurIPS', 2024, 'Poster'],
  ['NeurIPS 2022 Accept', 'NeurIPS', 2022, null],
  [
    'NeurIPS 2024 Track Datasets and Benchmarks Oral',
    'NeurIPS',
    2024,
    'Datasets and Benchmarks Oral',
  ],
  ['ICLR.cc/2025/Conference', 'ICLR', 2025, null],
  ['COLM', 'COLM', null, null],
  ['UAI 2025 Oral', 'UAI', 2025, 'Oral'],
  ['ICLR 2025 Workshop on Invented Things Poster', 'ICLR', 2025, 'Workshops'],
  ['LMRL @ ICLR 2025 Poster', 'ICLR', 2025, 'Workshops'],
  ['EMNLP (Findings) 2023', 'EMNLP', 2023, 'Findings'],
  ['Accepted at CVPR2024, pp. 1-12', 'CVPR', 2024, null],
  ["KDD '24", 'KDD', 2024, null],
  [
    'Findings of the Association for Computational Linguistics: NAACL 2025',
    'NAACL',
    2025,
    'Findings',
  ],
  [`Proceedings of the 64th ${ACL} (Volume 2: Short Papers)`, 'ACL', null, 'Short Papers'],
  [`Proceedings of the 2025 ${EMNLP}: Industry Track`, 'EMNLP', 2025, 'Industry Track'],
  ['Proceedings of The 3rd Workshop on Mathematical NLP (MathNLP 2025)', 'MathNLP', 2025, null],
  ['2022 IEEE International Conference on Cloud Engineering (IC2E 2022)', 'IC2E', 2022, null],
  ['Advances in Neural Information Processing Systems 37 (2024)', 'NeurIPS', 2024, null],
  ['Proceedings of the 9th Symposium on Invented Things', null, null, null],
])('reads the conference in %s', (venue, conference, year, track) => {
  expect(readVenue(venue)).toEqual({ kind: 'conference', conference, year, track });
});

test.each([
  [
    `Proceedings of the 64th ${ACL} (Volume 1: Long Papers)`,
    '2026.acl-long.7',
    'ACL',
    2026,
    'Long Papers',
  ],
  [`Proceedings of the 57th ${ACL}`, 'P19-1423', 'ACL', 2019, null],
  [`Proceedings of the 2025 ${EMNLP}`, '2025.emnlp-main.1', 'EMNLP', 2025, null],
  [
    'Findings of the Association for Computational Linguistics: ACL 2026',
    '2026.findings-acl.2',
    'ACL',
    2026,
    'Findings',
  ],
  [
    'Proceedings of the 16th International Conference on Computational Semantics',
    '2025.iwcs-main.3',
    'IWCS',
    2025,
    null,
  ],
  [
    'Proceedings of the 4th Workshop on Knowledge-Augmented Methods',
    '2025.knowledgenlp-1.3',
    'KnowledgeNLP',
    2025,
    null,
  ],
  [
    'Proceedings of the 19th Workshop on Semantic Evaluation (SemEval-2025)',
    '2025.semeval-1.3',
    'SemEval',
    2025,
    null,
  ],
])('takes what %s leaves out from its address', (venue, id, conference, year, track) => {
  const read = readVenue(venue, `https://aclanthology.org/${id}/`);
  expect(read).toEqual({ kind: 'conference', conference, year, track });
});

test.each([
  ['Nature', null],
  ['IEEE Netw. 2024', 2024],
  ['Neural Networks 2024', 2024],
  ['Accepted by TMLR', null],
  ['JHEP 05 (2024) 123', 2024],
  ['PLoS ONE 2020', 2020],
  ['ActaAstron.56:1-50,2006', 2006],
  ['Phys. Rev. D 12, 1987-1999 (2021)', 2021],
  ['Proceedings of the National Academy of Sciences', null],
  ['Computational Linguistics, Volume 51, Issue 1 - March 2025', 2025],
])('takes %s for a journal', (venue, year) => {
  expect(readVenue(venue)).toEqual({ kind: 'journal', conference: null, year, track: null });
});

test.each([
  'Submitted to ICLR 2024',
  'ICLR 2022 Submitted',
  'ICLR 2025 Conference Withdrawn Submission',
  'ICLR.cc/2025/Conference/Rejected_Submission',
  'CoRR 2024',
  'bioRxiv',
  ' ',
])('finds no publication in "%s"', (venue) => {
  expect(readVenue(venue)).toBeNull();
});

test("any mixture of a venue's words gives a tidy answer", () => {
  const words =
    "ICLR|2025|'24|(|)|:|@|/|-|Findings of|Workshop|Volume 1|oral|Proceedings|Journal|β|.|\n".split(
      '|',
    );
  const venues = fc.array(
    fc.oneof(fc.constantFrom(...words, ' ', ' '), fc.string({ maxLength: 3 })),
    { maxLength: 14 },
  );
  fc.assert(
    fc.property(venues, (parts) => {
      const { conference = null, track = null, year = null } = readVenue(parts.join('')) ?? {};
      expect(conference ?? 'none').toMatch(/^[\w+-]+$/);
      expect(track ?? 'none').toMatch(/^\S(.*\S)?$/);
      expect(String(year ?? 2000)).toMatch(/^(19|20)\d\d$/);
    }),
    { seed: 15, numRuns: 1000 },
  );
});
