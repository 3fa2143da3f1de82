/** Abstracts nest five or six deep. Anything deeper is left as it was written. */
const MAX_DEPTH = 16;

/** A position in TeX source. Braces are paired up front, so an unclosed one costs no search. */
export interface TexReader {
  readonly source: string;
  readonly depth: number;
  readonly closers: ReadonlyMap<number, number>;
  at: number;
}

export function openReader(source: string, depth: number): TexReader {
  return { source, depth, closers: depth < MAX_DEPTH ? pairBraces(source) : new Map(), at: 0 };
}

function pairBraces(source: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (let at = 0; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (source[at] === '{') open.push(at);
    else if (source[at] === '}') {
      const start = open.pop();
      if (start !== undefined) closers.set(start, at);
    }
  }
  return closers;
}

export function isDone(reader: TexReader): boolean {
  return reader.at >= reader.source.length;
}

/** What a sticky pattern matches here, without moving on. */
export function peek(reader: TexReader, pattern: RegExp): string | undefined {
  pattern.lastIndex = reader.at;
  return pattern.exec(reader.source)?.[0];
}

/** Consumes what a sticky pattern matches here. */
export function take(reader: TexReader, pattern: RegExp): string | undefined {
  const text = peek(reader, pattern);
  reader.at += text?.length ?? 0;
  return text;
}

export function takeCharacter(reader: TexReader): string {
  return take(reader, /./suy) ?? '';
}

/** Consumes a command and gives its name without the backslash. */
export function takeCommand(reader: TexReader): string | undefined {
  return take(reader, /\\(?:[a-zA-Z]+|.)/suy)?.slice(1);
}

/** Consumes a balanced `{...}` and gives its content. */
export function takeGroup(reader: TexReader): string | undefined {
  const end = reader.closers.get(reader.at);
  if (end === undefined) return undefined;
  const content = reader.source.slice(reader.at + 1, end);
  reader.at = end + 1;
  return content;
}

/** Consumes one argument: a group, or else a single command or character. */
export function takeArgument(reader: TexReader): string | undefined {
  take(reader, / /y);
  return takeGroup(reader) ?? take(reader, /\\[a-zA-Z]+|\\.|[^{}\\]/uy);
}
