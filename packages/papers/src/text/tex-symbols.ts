function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** Reads "name value  name value". A Map, so that `\constructor` is as unknown as it should be. */
function pairs(list: string): ReadonlyMap<string, string> {
  const items = words(list);
  return new Map(items.flatMap((name, at) => (at % 2 ? [] : [[name, items[at + 1] ?? '']])));
}

function zip(from: string, to: string): ReadonlyMap<string, string> {
  const targets = [...to];
  return new Map([...from].map((character, at) => [character, targets[at] ?? character]));
}

export const SYMBOLS = pairs(`
  alpha α  beta β  gamma γ  delta δ  epsilon ε  varepsilon ε  zeta ζ  eta η  theta θ  vartheta ϑ
  iota ι  kappa κ  varkappa ϰ  lambda λ  mu μ  nu ν  xi ξ  omicron ο  pi π  varpi ϖ  rho ρ
  varrho ϱ  sigma σ  varsigma ς  tau τ  upsilon υ  phi φ  varphi φ  chi χ  psi ψ  omega ω
  Gamma Γ  Delta Δ  Theta Θ  Lambda Λ  Xi Ξ  Pi Π  Sigma Σ  Upsilon Υ  Phi Φ  Psi Ψ  Omega Ω
  varGamma Γ  varDelta Δ  varPhi Φ  varOmega Ω  ell ℓ  hbar ℏ  imath ı  aleph ℵ  infty ∞
  partial ∂  nabla ∇  emptyset ∅  varnothing ∅  forall ∀  exists ∃  neg ¬  lnot ¬  top ⊤  bot ⊥
  angle ∠  prime ′  dagger †  dag †  ddagger ‡  ddag ‡  sharp ♯  flat ♭  natural ♮  sum ∑
  prod ∏  int ∫  oint ∮  bigcup ⋃  bigcap ⋂  langle ⟨  rangle ⟩  lceil ⌈  rceil ⌉  lfloor ⌊
  rfloor ⌋  lbrace {  rbrace }  lbrack [  rbrack ]  vert |  lvert |  rvert |  Vert ‖  lVert ‖
  rVert ‖  ldots …  dots …  cdots ⋯  degree °  checkmark ✓  square □  Box □  triangle △
  spadesuit ♠  heartsuit ♡  diamondsuit ♢  clubsuit ♣  bigstar ★  percent %  permil ‰  pounds £
  euro €  copyright ©  textcopyright ©  textregistered ®  texttrademark ™  textdegree °
  textcelsius ℃  textmu μ  texttimes ×  textpm ±  textendash –  textemdash —  textellipsis …
  textbullet •  textdagger †  textsection §  textquoteleft ‘  textquoteright ’
  textquotedblleft “  textquotedblright ”  textquotesingle '  textquotedbl "  textless <
  textgreater >  textbar |  textasciitilde ~  texttildelow ~  textasciicircum ^
  textunderscore _  textbackslash \\  backslash \\  textrightarrow →  LaTeX LaTeX  TeX TeX
  textdollar $  textbraceleft {  textbraceright }  textsterling £  texteuro €  textminus −
  textperiodcentered ·  textasteriskcentered *  textquestiondown ¿  textexclamdown ¡
  guillemotleft «  guillemotright »  textalpha α  textbeta β  textgamma γ  textdelta δ  less <  greater >
  BibTeX BibTeX  slash /  eg e.g.  ie i.e.
`);

/** Symbols that stand between two operands, and so are spaced alike on both sides. */
export const OPERATORS = pairs(`
  times ×  cdot ·  pm ±  mp ∓  div ÷  ast *  star ⋆  circ ∘  bullet •  diamond ⋄  oplus ⊕
  ominus ⊖  otimes ⊗  odot ⊙  ltimes ⋉  rtimes ⋊  cap ∩  cup ∪  setminus ∖  wedge ∧  land ∧
  vee ∨  lor ∨  le ≤  leq ≤  leqslant ≤  ge ≥  geq ≥  geqslant ≥  lt <  gt >  ne ≠  neq ≠  ll ≪
  gg ≫  sim ∼  thicksim ∼  simeq ≃  approx ≈  thickapprox ≈  cong ≅  equiv ≡  asymp ≍  propto ∝
  lesssim ≲  gtrsim ≳  prec ≺  succ ≻  preceq ⪯  succeq ⪰  triangleq ≜  coloneqq ≔  in ∈
  notin ∉  ni ∋  subset ⊂  subseteq ⊆  subsetneq ⊊  supset ⊃  supseteq ⊇  sqsubseteq ⊑  perp ⊥
  parallel ∥  mid |  colon :  models ⊨  vdash ⊢  to →  rightarrow →  longrightarrow →  gets ←
  leftarrow ←  longleftarrow ←  leftrightarrow ↔  longleftrightarrow ↔  Rightarrow ⇒
  Longrightarrow ⇒  implies ⇒  Leftarrow ⇐  Leftrightarrow ⇔  iff ⇔  mapsto ↦  uparrow ↑
  downarrow ↓  nearrow ↗  searrow ↘  hookrightarrow ↪  leadsto ⇝  rightsquigarrow ⇝
  rightleftharpoons ⇌
`);

/** Letters that are written as a command in the middle of a word. */
export const LETTERS = pairs(`
  ss ß  o ø  O Ø  l ł  L Ł  aa å  AA Å  ae æ  AE Æ  oe œ  OE Œ  i ı  j ȷ  dh ð  DH Ð  dj đ  DJ Đ
  th þ  TH Þ  ng ŋ  NG Ŋ
`);

export const ESCAPES = zip('%&$#_{}|', '%&$#_{}‖');

export const TEXT_ACCENTS = zip(
  '`\'^~=u."rHvdckb',
  '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331',
);

export const MATH_ACCENTS = pairs(`
  hat \u0302  widehat \u0302  tilde \u0303  widetilde \u0303  bar \u0304  overline \u0304
  dot \u0307  ddot \u0308  check \u030c  breve \u0306  acute \u0301  grave \u0300  mathring \u030a
`);

export const DOUBLE_STRUCK = zip('CHNPQRZ', 'ℂℍℕℙℚℝℤ');

export const FUNCTIONS = new Set(
  words(`log ln lg exp sin cos tan cot sinh cosh tanh arcsin arccos arctan min max inf sup lim
    liminf limsup arg argmin argmax det dim ker deg gcd mod Pr`),
);

/** Commands that set their argument in another face. Plain text has one face. */
export const STYLES = new Set(
  words(`emph text textbf textit textsc texttt textsf textrm textsl textup textmd textnormal
    underline uline ul mbox hbox mathrm mathbf mathit mathsf mathtt mathcal mathscr mathfrak
    mathnormal mathbb mathds boldsymbol bm pmb operatorname mathop mathord mathbin mathrel
    ensuremath num ac acs gls`),
);

/** Commands that take no argument and print nothing. */
export const SWITCHES = new Set([
  ...words(`em it bf rm sc sf tt sl cal itshape bfseries scshape ttfamily sffamily rmfamily upshape
    normalfont boldmath tiny scriptsize footnotesize small normalsize large Large noindent xspace
    protect relax displaystyle textstyle scriptstyle limits nolimits left right middle big Big bigg
    Bigg bigl bigr Bigl Bigr biggl biggr allowbreak
    nobreakdash nonumber`),
  ...'!-/@',
]);

export const SPACES = new Set([
  ...words('quad qquad enspace thinspace space par newline linebreak smallskip medskip bigskip'),
  ...' ,;:>',
]);

/** Whether a command prints a sign or letter by itself, so that braces after it are no argument. */
export function isTexSymbol(name: string): boolean {
  return SYMBOLS.has(name) || OPERATORS.has(name) || LETTERS.has(name);
}
