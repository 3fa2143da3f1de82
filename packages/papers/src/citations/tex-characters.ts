import anyAscii from 'any-ascii';
import { LETTERS, OPERATORS, SYMBOLS, TEXT_ACCENTS } from '../text/tex-symbols.ts';

// Only what LaTeX sets with no package, in its default encoding (OT1) as well as in T1.

function commandsFor(list: string): ReadonlyMap<string, string> {
  const signOf = (name: string): string =>
    SYMBOLS.get(name) ?? OPERATORS.get(name) ?? LETTERS.get(name) ?? '';
  return new Map(list.split(/\s+/).map((name) => [signOf(name), `\\${name}`]));
}

export const MATH_COMMANDS = commandsFor(`alpha beta gamma delta varepsilon zeta eta theta vartheta
  iota kappa lambda mu nu xi pi varpi rho varrho sigma varsigma tau upsilon varphi chi psi omega
  Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell hbar aleph infty partial nabla
  emptyset forall exists neg top angle prime sharp flat natural sum prod int oint bigcup bigcap
  langle rangle lceil rceil lfloor rfloor Vert cdots triangle spadesuit heartsuit diamondsuit
  clubsuit times cdot pm mp div star circ bullet diamond oplus ominus otimes odot cap cup setminus
  wedge vee leq geq neq ll gg sim simeq approx cong equiv asymp propto prec succ preceq succeq in
  notin ni subset subseteq supset supseteq sqsubseteq perp parallel models vdash rightarrow
  leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow mapsto uparrow downarrow nearrow
  searrow hookrightarrow rightleftharpoons dagger ddagger`);

const TEXT_COMMANDS = commandsFor(`ss o O l L ae AE oe OE i j textbackslash textbraceleft
  textbraceright textasciitilde textasciicircum textless textgreater textbar textdegree
  textcopyright textregistered texttrademark textsection textsterling texteuro textquestiondown
  textexclamdown`);

const PUNCTUATION = new Map(
  Object.entries({
    '–': '--',
    '—': '---',
    '‘': '`',
    '’': "'",
    '“': '``',
    '”': "''",
    '«': '``',
    '»': "''",
  }),
);

/** OT1 has no ogonek. */
const ACCENTS = new Map(
  [...TEXT_ACCENTS].flatMap(([name, mark]) => (name === 'k' ? [] : [[mark, name] as const])),
);

/** Greek as a language, and not as symbols. */
export const GREEK_WORD = /\p{sc=Greek}{4,}/gu;

/** A sign that TeX reads as markup, as the text that prints it. */
export function escapeSign(sign: string): string {
  return '&%$#_'.includes(sign) ? `\\${sign}` : `{${TEXT_COMMANDS.get(sign)}}`;
}

export const SIGNS = /[&%$#_\\{}~^<>|]/g;

/** In braces, so that BibTeX takes it for one letter when it sorts or abbreviates a name. */
function accented(character: string): string | undefined {
  const [letter = '', ...marks] = character.normalize('NFD');
  const accent = marks.map((mark) => ACCENTS.get(mark)).find(Boolean);
  if (!accent || !/[a-z]/i.test(letter)) return undefined;
  const base = letter === 'i' && !'bcd'.includes(accent) ? '\\i' : letter;
  return /[a-z]/i.test(accent) ? `{\\${accent}{${base}}}` : `{\\${accent}${base}}`;
}

/** One character with its marks, outside a formula. Other scripts are spelled in Latin letters. */
export function texCharacter(character: string): string {
  const compatible = character.normalize('NFKC');
  const command = TEXT_COMMANDS.get(character);
  const symbol = MATH_COMMANDS.get(character) ?? MATH_COMMANDS.get(compatible);
  if (command) return `{${command}}`;
  if (symbol) return `$${symbol}$`;
  if (/[\p{Extended_Pictographic}\p{RI}\p{EMod}\p{C}]/u.test(character)) return '';
  return (
    PUNCTUATION.get(character) ??
    accented(character) ??
    anyAscii(compatible).replace(SIGNS, escapeSign)
  );
}
