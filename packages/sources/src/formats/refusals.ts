import { type Element, findAll, textOf } from './elements.ts';
import { FormatError } from './format-error.ts';
import { asObject, asString } from './json.ts';
import { plainText, quote, shorten } from './values.ts';

const CHALLENGE = /just a moment|captcha|are you (?:a )?(?:human|robot)|verif|attention required/i;

/** Whether JSON reports a failure, whatever else it holds. */
export function isErrorReply(value: unknown): boolean {
  const { error, errors, name, status } = asObject(value);
  return (
    Boolean(error) ||
    (Array.isArray(errors) && errors.length > 0) ||
    Boolean(asString(name)?.endsWith('Error')) ||
    (typeof status === 'number' && status >= 400)
  );
}

export function explainJson(value: unknown): FormatError {
  const { name, error, errors, message, detail, title } = asObject(value);
  if (name === 'ChallengeRequiredError') {
    return new FormatError('OpenReview asks for a human check, so this source needs an account.');
  }
  const nested = asObject(Array.isArray(errors) ? errors[0] : error).message;
  const cause = [message, error, nested, detail].map(asString).find(Boolean);
  if (!cause && !isErrorReply(value)) {
    const start = quote(JSON.stringify(value));
    return new FormatError(`The JSON is in no known format for papers: ${start}.`);
  }
  const text = cause ?? asString(title) ?? JSON.stringify(value);
  return new FormatError(`The source reports an error: ${quote(text)}.`);
}

export function explainPage(root: Element, isComplete: boolean): FormatError {
  const [heading] = findAll(root, ({ name }) => name === 'title' || name === 'h1');
  const title = textOf(heading ?? root);
  const named = title.trim() ? ` ${quote(title)}` : '';
  if (!isComplete) return new FormatError(`The HTML page${named} is cut off before its end.`);
  if (CHALLENGE.test(shorten(title, 200))) {
    return new FormatError(`The HTML page${named} is a check for robots, not a list of papers.`);
  }
  if (findAll(root, ({ attributes }) => attributes.type === 'password').length > 0) {
    return new FormatError(`The HTML page${named} asks for a sign-in instead of listing papers.`);
  }
  return new FormatError(`The HTML page${named} is not an arXiv or Hugging Face list of papers.`);
}

export function explainXml(root: Element): FormatError {
  const start = `<${shorten(root.name, 40)}> ${shorten(textOf(root), 100)}`;
  return new FormatError(`The XML is neither a feed nor an ACL Anthology file: ${quote(start)}.`);
}

export function explainText(head: string): FormatError {
  if (plainText(head) === '') return new FormatError('The document is blank.');
  if (/^Rate exceeded/i.test(head)) {
    return new FormatError('The source answered "Rate exceeded." instead of listing papers.');
  }
  return new FormatError(`The document is not XML, HTML, JSON or JSON Lines: ${quote(head)}.`);
}
