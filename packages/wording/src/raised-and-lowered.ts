function zip(from: string, to: string): ReadonlyMap<string, string> {
  const targets = [...to];
  return new Map([...from].map((character, at) => [character, targets[at] ?? character]));
}

const SUPERSCRIPTS = zip(
  '0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ⊤∘°*∗⋆′†‡®™',
  '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡᵀ°°***′†‡®™',
);

// A full stop sits low enough to pass in a subscript, as in PM₂.₅.
const SUBSCRIPTS = zip(
  '0123456789+-−–=()aehijklmnoprstuvxβγρφχ.',
  '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ.',
);

/** `text` raised (`^`) or lowered (`_`), or undefined when Unicode lacks one of the characters. */
export function toScript(mark: string, text: string): string | undefined {
  const table = mark === '^' ? SUPERSCRIPTS : SUBSCRIPTS;
  const characters = [...text.replaceAll(' ', '')].map((character) => table.get(character));
  return characters.includes(undefined) ? undefined : characters.join('');
}
