import assert from 'node:assert/strict';
import { Parser } from 'htmlparser2';
import {
  cleanAbstract,
  cleanName,
  cleanTitle,
} from '../../../packages/papers/src/text/clean-text.ts';
import { findCodeUrl } from '../../../packages/papers/src/text/code-url.ts';
import { richText } from '../../../services/web/src/present/rich-text.ts';
import { assertPrintable, asText, type Target } from '../target.ts';

/** A page may get MathML from a paper's text, and nothing that links, loads or runs. */
function checkMarkup(html: string): void {
  const onopentag = (name: string, attributes: object): void => {
    assert(/^m(?!eta|ap|ain|arquee|enu)[a-z]+$/.test(name), `Text became the element ${name}`);
    const active = Object.keys(attributes).find((key) => /^on|href|^(src|style|id)$/.test(key));
    assert(!active, `Text became the attribute ${active}`);
  };
  new Parser({ onopentag }).end(html);
}

export const tex: Target = {
  samples: [
    String.raw`Poincar\'e and Erd\H{o}s \emph{count \textbf{moths}} at 5\% of \$3~\cite[p.~2]{moss}.`,
    String.raw`Rate $O(T^{-1/2}\log n)$, \(\frac{a+b}{\sqrt{x_i}}\) and $$\hat{y} \in \mathbb{R}^d$$.`,
    String.raw`$\text{<b>a</b>} \color{red}{x_b} \begin{matrix} a & b \\ c & d \end{matrix}$`,
    String.raw`\href{https://a.example/~b\_c}{Code}\footnote{At github.com/moss/heron.} \SI{4}{GB}`,
    String.raw`\begin{equation} \def\a#1{#1#1} \a{x_{b}} \end{equation} R^2 of CO_{2} \unicode{x2013}`,
    "**Pro**cess *reward* _Heron_ [code](https://a.example/b) ``so'' `x` 3--5 fails.We fix {BERT}",
  ],
  words:
    String.raw`$ $$ \( \) \[ \] ^ _ ^{ * ** ~ -- '' \\ \frac \sqrt{ \left( \right) \url{ \href{a}
    \text{ \textsuperscript{ \unicode{x0} \unicode{xD800} \char"0 \ref{a} \label{a} \tag{a} \verb|<|
    \class{a} \style{a} \includegraphics{a} \mathop{ \rule{9em}{9em} \begin{math} \end{math}
    <script> "onload=" https:// gitlab.a`.split(/\s+/),
  read(input): void {
    const text = asText(input);
    const abstract = cleanAbstract(text);
    const codeUrl = findCodeUrl(abstract);
    assertPrintable({ abstract, codeUrl, title: cleanTitle(text), name: cleanName(text) });
    checkMarkup(richText(abstract, []));
  },
};
