import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseArxivId } from '../../src/arxiv-id.ts';

test.each([
  ['2403.15670', '2403.15670', null],
  [' 0704.0001v12\n', '0704.0001', 12],
  ['arXiv:2403.15670v2', '2403.15670', 2],
  ['arXiv:2403.15670v2 [cs.CL]', '2403.15670', 2],
  ['oai:arXiv.org:2403.15670v1', '2403.15670', 1],
  ['http://arxiv.org/abs/hep-th/9901001v3', 'hep-th/9901001', 3],
  ['math.CA/0611800', 'math/0611800', null],
  ['https://www.arxiv.org/pdf/2403.15670v2.pdf#page=3', '2403.15670', 2],
  ['https://export.arxiv.org/abs/2403.15670?context=cs', '2403.15670', null],
  ['arxiv.org/html/2403.15670v1/', '2403.15670', 1],
  ['10.48550/ARXIV.2403.15670', '2403.15670', null],
  ['https://doi.org/10.48550%2FarXiv.cs/0112017', 'cs/0112017', null],
  ['https://huggingface.co/papers/2403.15670', '2403.15670', null],
])('reads %j', (text, id, version) => {
  expect(parseArxivId(text)).toEqual({ id, version });
});

test.each([
  '',
  '2403.156',
  '2403.156701',
  'pmid/9901001',
  'see 2403.15670',
  '10.1145/2403.15670',
  'https://example.org/abs/2403.15670',
  'https://arxiv.org.example.org/abs/2403.15670',
  'https://arxiv.org/api/errors#incorrect_id_format_for_2403.15670',
])('finds no id in %j', (text) => {
  expect(parseArxivId(text)).toBeNull();
});

test('gives ids that read back as themselves', () => {
  const ids = fc.stringMatching(/^(arXiv:)?(\d{2}0[1-9]\.\d{5}|cs\.CL\/\d{2}11\d{3})(v[1-9])?$/);
  const property = fc.property(ids, (text) => {
    const id = parseArxivId(text)?.id ?? '';
    expect(parseArxivId(id)).toEqual({ id, version: null });
  });
  fc.assert(property, { seed: 1 });
});
