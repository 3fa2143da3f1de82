import { describe, expect, it } from 'vitest';
import { cleanAbstract, cleanName, cleanTitle } from '../../src/text/clean-text.ts';

const tex = String.raw;

function converts(clean: (text: string) => string, cases: [string, string, string][]) {
  it.each(cases)('%s', (_name, raw, expected) => expect(clean(raw)).toBe(expected));
}

describe('TeX in prose', () => {
  converts(cleanAbstract, [
    ['composes accents', tex`Poincar\'e, G\"{o}del, Erd\H{o}s`, 'Poincaré, Gödel, Erdős'],
    ['reads letters that are commands', tex`{\L}ukasz Gau\ss{}`, 'Łukasz Gauß'],
    ['drops faces', tex`\emph{very \textbf{bold}} {\em old} {\it{odd}}`, 'very bold old odd'],
    ['unescapes signs', tex`5\% of R\&D at \$3 a\_b`, '5% of R&D at $3 a_b'],
    ['restores Greek taken for an accent', tex`Spearman \r{ho}, \b{eta}-VAE`, 'Spearman ρ, β-VAE'],
    ['reads scripts without dollars', 'R^2 of CO_{2} at 10^{-3}', 'R² of CO₂ at 10⁻³'],
    ['curls quotation marks', "``one'', `two' and ''three''", '“one”, ‘two’ and “three”'],
    ['makes dashes', 'pages 3--5 -- or so---really', 'pages 3–5 – or so—really'],
    ['makes ties spaces', 'in Stage~2 at 40~ms', 'in Stage 2 at 40 ms'],
    ['keeps citation keys', tex`as in~\cite{moss2020}`, 'as in [moss2020]'],
    ['brackets footnotes', tex`works\footnote{Mostly.} well`, 'works (Mostly.) well'],
    ['joins numbers and units', tex`\SI{4}{GB} and \SI{9}{\percent}`, '4 GB and 9%'],
    ['flattens lists', tex`\begin{itemize}\item A \item B\end{itemize}`, '• A • B'],
    ['drops a command that is never closed', tex`We \emph{almost fin`, 'We almost fin'],
    ['leaves addresses alone', tex`\url{https://a.test/~b--c\_d}`, 'https://a.test/~b--c_d'],
    ['shows where a link leads', tex`\href{https://a.test}{here}`, 'here (https://a.test)'],
    [
      'reads a link in dollars',
      tex`$\href{https://a.test}{\text{this https URL}}$`,
      'https://a.test',
    ],
    ['parts a braced address from its word', 'tool{https://a.test}', 'tool https://a.test'],
  ]);
});

describe('formulas', () => {
  converts(cleanAbstract, [
    ['become Unicode', tex`$\alpha \leq 10^{-4}$, $x_i \in \mathbb{R}^d$`, 'α ≤ 10⁻⁴, xᵢ ∈ ℝᵈ'],
    ['may touch words', tex`a 3$\times$ gain in $k$-means`, 'a 3× gain in k-means'],
    ['space functions', tex`$O(n\log n)$, $m\cdot\max\{a,b\}$`, 'O(n log n), m·max{a,b}'],
    ['bracket fractions and roots', tex`$\frac{a+b}{2}$, $\sqrt{nd}$`, '(a+b)/2, √(nd)'],
    ['take any delimiter', tex`\(a^2\), \[b^2\], $$c^2$$`, 'a², b², c²'],
    ['stay TeX when Unicode cannot say them', tex`rate \(T^{-1/2}\)`, 'rate $T^{-1/2}$'],
    ['stay whole when a command is unknown', tex`$\alpha + \mine$`, tex`$\alpha + \mine$`],
    ['come out of an environment', tex`\begin{equation*} x_{b} \end{equation*}`, '$x_{b}$'],
  ]);
});

describe('Markdown and spacing', () => {
  converts(cleanAbstract, [
    ['drops stars', '**Pro**cess *reward* ***model***', 'Process reward model'],
    ['drops underscores round a word', 'We present _Heron_, a tool', 'We present Heron, a tool'],
    ['opens links', '[code](https://a.test/b)', 'code (https://a.test/b)'],
    [
      'parts sentences',
      'It fails.We fix it (twice).However, no',
      'It fails. We fix it (twice). However, no',
    ],
    ['collapses white space', ' a\n\tb\u00a0 c ', 'a b c'],
    ['drops what cannot be seen or stored', 'a\u0000b\u200bc\u202ed\ud800', 'abcd'],
  ]);
});

it.each([
  'p < 0.05 and n > 30 for 95% of <think> tags',
  '<b>bold</b> &amp; <script>alert(1)</script>',
  'from $5 to $10, or $0.02/query and US$3M',
  'costs $5 per run, and 20$ per day',
  tex`our \method{} and \constructor beat \sys{fast}`,
  'torch.Tensor, Node.js and ASP.NET',
  'x**2 + y**2, A* and RRT*, 3 * 4 * 5',
  'snake_case_name, __init__ and file_{name}',
  'the set {red, green}',
  'about ~30 runs and 3~5 seeds',
  'pass --verbose in C--',
  '深度学习 and Ελληνικά 👩‍🔬',
])('leaves alone: %s', (text) => expect(cleanAbstract(text)).toBe(text));

describe('titles', () => {
  converts(cleanTitle, [
    ["lose BibTeX's braces", '{BERT} for {E}nglish', 'BERT for English'],
    ['keep a full stop within a name', 'Moss.The Benchmark', 'Moss.The Benchmark'],
  ]);
});

describe('names', () => {
  converts(cleanName, [
    ['get their accents', tex`Fran\c{c}ois Dvo\v r\'ak Garc\'{\i}a`, 'François Dvořák García'],
    ['get accents written in braces', tex`Ay{\c s}e Do{\u g}an{\' e}l`, 'Ayşe Doğanél'],
    [
      'get accents after a space',
      tex`\c Sahin Jos\' e W\k {a}s Micha{\l }`,
      'Şahin José Wąs Michał',
    ],
    ['get stacked accents', tex`Nguy\~{\^e}n S\'{\o}ren`, 'Nguyễn Sǿren'],
    ['lose braces and ties', 'Ir{è}ne~{van Dam}', 'Irène van Dam'],
    ['lose footnote marks', 'Ada Okafor$^{1}$*', 'Ada Okafor'],
    ['are never emptied', '*', '*'],
  ]);
});
