import { UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';

export interface Place {
  path: string;
  line: number;
}

export interface TemplateProblem extends Place {
  message: string;
}

/** One mistake can cause thousands, and the first few are enough to find it. */
export const MAX_PROBLEMS = 20;

/** The form that editors and CI logs turn into a link. */
export function describeProblem({ path, line, message }: TemplateProblem): string {
  return `${path}:${line}: ${oneLine(message, 400)}`;
}

export class TemplateError extends UserError {
  readonly problems: TemplateProblem[];

  constructor(problems: TemplateProblem[]) {
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}

export function distinctProblems(problems: TemplateProblem[]): TemplateProblem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}

export function lineBreaksIn(text: string): number {
  let breaks = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks++;
  return breaks;
}

/** Text made from files, which knows where each part of it was written. */
export interface TracedText {
  text: string;
  placeAt(offset: number): Place;
}

/** Each piece comes with the place of its first character. */
export function traced(pieces: [string, Place][]): TracedText {
  return {
    text: pieces.map(([text]) => text).join(''),
    placeAt(offset): Place {
      let rest = offset;
      for (const [index, [text, { path, line }]] of pieces.entries()) {
        if (rest < text.length || index === pieces.length - 1)
          return { path, line: line + lineBreaksIn(text.slice(0, rest)) };
        rest -= text.length;
      }
      throw new Error('Traced text has at least one piece');
    },
  };
}

export function tracedFile({ path, text }: { path: string; text: string }): TracedText {
  return traced([[text, { path, line: 1 }]]);
}
