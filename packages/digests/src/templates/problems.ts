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
  return text.split('\n').length - 1;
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
