import { createRequire } from 'node:module';

/** Countries' endings that were withdrawn, of which some mail programs still make links. */
const FORMER_ENDINGS = ['an', 'tp', 'um', 'yu', 'zr'];
const DOMAIN_ENDINGS = new Set<string>([
  ...createRequire(import.meta.url)('tlds'),
  ...FORMER_ENDINGS,
]);

/** Each is something that a mail program, or a willing reader, could follow. */
const WAYS_OUT = [
  /:\s?[/\\]{2}|\bwww\d?\s?\./i,
  /\b(?:https?|mailto|tel|sms|javascript|data|file|doi|arxiv):\S/i,
  /\]\s?[(:]/,
  /\b\d{1,3}(?:\.\d{1,3}){3}\b/,
  /\b10\.\d{4,9}\/\S/,
  // A handle. After a letter the sign belongs to a measure, as in pass@k.
  /(?<![a-z\d])@[a-z]/i,
  /\+\d(?:[ ().-]{0,2}\d){8}|\b\d{3}[).-] ?\d{3,4}[.-]\d{4}\b/,
  // Written so that it is not made a link: "example[.]org", "example dot com", "example。com".
  /[[({]\s?(?:\.|dot)\s?[\])}]|[a-z\d](?: dot | \. ?|。)(?:com|org|net|io)\b/i,
];
/** Chinese has no spaces, so a Latin ending stops at the first other letter. */
const AFTER_DOT = /(?<=[\p{L}\p{N}]\.)(?:xn--|[a-z]+|\p{L}+)/giu;

/** Whether the text holds an address of any kind, with or without a scheme. Node.js is none. */
export function holdsLink(given: string): boolean {
  const text = given.normalize('NFKC');
  return (
    WAYS_OUT.some((pattern) => pattern.test(text)) ||
    (text.toLowerCase().match(AFTER_DOT) ?? []).some(
      (ending) => ending === 'xn--' || DOMAIN_ENDINGS.has(ending),
    )
  );
}
