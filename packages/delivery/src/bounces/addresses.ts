/** A quoted name holds printable ASCII other than `"` and `@`. */
const ADDRESS =
  /(?<![\w.+%=-])(?:"[ !#-?A-~]{1,64}"|[\w+%][\w.+%=&'/-]{0,127})@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,10}/gi;

/** In lower case. Looser than RFC 5322, as an address may have bounced for being malformed. */
export function findAddresses(text: string): string[] {
  return (text.match(ADDRESS) ?? []).map((address) => address.toLowerCase());
}

export function replaceAddresses(text: string, replacement: string): string {
  return text.replace(ADDRESS, replacement);
}
