import assert from 'node:assert/strict';
import { readSeedPapers } from '../../../packages/subscribers/src/seed-papers/read-seed-papers.ts';
import { assertPrintable, type Target } from '../target.ts';

export const bibtex: Target = {
  samples: [
    String.raw`% Encoding: UTF-8
@misc{okafor_2024,
  title = {Sparse {Lanterns} at \$O(n{\textasciicircum}2)\$ for {Na{\"i}ve} {R}\&{D}},
  url = {http://arxiv.org/abs/2403.01234},
  abstract = {We save 40\%, {\textbackslash}textit\{fast\}.},
  month = mar,
}
`,
    '@string{j = "CoRR"}\n@Article(k, TITLE = "Moths, " # "Lamps", journal = j, eprint = {2401.00002})\n',
    'TY  - JOUR\nTI  - Moths in CO<sub>2</sub>\nUR  - https://arxiv.org/abs/2401.00002\nER  - \n',
    '[{"title": "<i>Moths</i>", "abstract": "They fly.", "DOI": "10.48550/arXiv.2401.00002"}]',
    '2403.01234v2, arXiv: 2401.00002; hep-th/9901001\n1. [Moths](https://arxiv.org/pdf/2001.00003)\n',
  ],
  words: ['@a{', '\n@a{', '@comment{', 'a={b},', '=', '#', '\\$a', '$', '\\enquote{', 'arXiv:'],
  read(input): void {
    const list = readSeedPapers(input);
    assertPrintable(list);
    for (const { arxivId, title } of list.seeds) assert(arxivId || title, 'A seed names no paper');
  },
};
