import assert from 'node:assert/strict';
import { cleanAbstract } from '@offprint/papers';
import { describeDraft, readDraft } from '@offprint/relevance';
import { oneLine } from '@offprint/wording';
import { keySentence } from '../../../packages/digests/src/excerpt/key-sentence.ts';
import { MAX_LENGTH } from '../../../packages/digests/src/excerpt/shorten.ts';
import { splitInterest } from '../../../packages/relevance/src/negation.ts';
import { assertPrintable, asText, type Target } from '../target.ts';

const PAPER = String.raw`Heron: Counting Moths (CM) at Lamps
Moths gather at lamps, e.g. in Fig. 2, yet few are counted. To address this, we propose \method{}, a
Light Trap Counter (LTC) with $O(n^2)$ wicks~\cite{moss}, which has two parts: (1) a shade, which dims
the lamp; and (2) a net that holds them, thereby enabling 3.5x more counts. It outper-
forms LTC-2 by 12% on MothBench. Code is at https://example.org/heron. 飞蛾扑火。`;
const WORDS = ['We propose ', '. ', 'This ', ' (AB) ', '(1) ', ', which ', '$', 'Heron', '\\cite{'];

export const excerpts: Target = {
  samples: [PAPER],
  words: WORDS,
  read(input): void {
    const [title = '', ...lines] = asText(input).slice(0, 10_000).split('\n');
    const abstract = cleanAbstract(lines.join(' '));
    const excerpt = keySentence(abstract, oneLine(title));
    assertPrintable(excerpt);
    assert(excerpt.length <= MAX_LENGTH, 'An excerpt is too long');
    assert(excerpt || !/[\p{L}\d]/u.test(abstract), 'An abstract has no excerpt');
  },
};

export const drafts: Target = {
  samples: [PAPER],
  words: WORDS,
  read(input): void {
    const facts = readDraft(asText(input).slice(0, 10_000));
    assertPrintable(facts);
    const { terms, weights } = describeDraft(facts);
    assert(new Set(terms).size === terms.length, 'A term comes twice');
    assert(
      terms.length === 0 || Math.abs(Math.hypot(...weights) - 1) < 1e-3,
      'It has no unit length',
    );
  },
};

export const interests: Target = {
  samples: [
    'Agents, but not GUI agents (no surveys, e.g. lists). I don’t really care for robots; vision bores me',
    '多模态，但不要 medical imaging。机器人除外',
  ],
  words: [' not ', 'no ', ' but ', 'without ', 'I am ', 'except ', ' or ', '. ', '不要'],
  read(input): void {
    const text = oneLine(asText(input), 4000);
    const { wanted, unwanted } = splitInterest(text);
    const plain = text.replaceAll('’', "'");
    for (const part of [...wanted.split('; '), ...unwanted])
      assert(plain.includes(part), 'A part is not in the interest');
    assert(!unwanted.includes(''), 'Nothing is refused');
    assertPrintable({ wanted, unwanted });
  },
};
