import {
  type Context,
  type Emitter,
  evalToken,
  ForTag,
  IfTag,
  isTruthy,
  type Liquid,
  Output,
  type Template,
  type Token,
  TypeGuards,
  toValue,
  toValueSync,
  type Value,
} from 'liquidjs';
import type { Pieces, SharedText } from './pieces.ts';

// Liquid runs every node as a generator, which was the largest cost of a send. Text, outputs, `if` and
// plain `for` are run here as closures. Filters, expressions and all other tags are still Liquid's.

interface Page {
  /** Holds what has been written since the last shared piece. */
  emitter: Emitter;
  pieces: Pieces;
}

type Step = (context: Context, page: Page) => void;
type Read = (context: Context) => unknown;
/** By loop variable, the scope that holds its current value. Rendering is synchronous, so one will do. */
type Loops = Map<string, Record<string, unknown>>;

/** These reach into a loop from its body, so a template with one is left to Liquid. */
const LOOP_STATE = /\b(forloop|break|continue|include|layout)\b/;

/** Shorter text is not worth a piece of its own. */
const LEAST_SHARED_LENGTH = 60;

function share({ emitter, pieces }: Page, shared: SharedText): void {
  if (shared.text.length < LEAST_SHARED_LENGTH) emitter.write(shared.text);
  else {
    if (emitter.buffer !== '') pieces.push(emitter.buffer);
    emitter.buffer = '';
    pieces.push(shared);
  }
}

/** Follows `item.paper.title` directly, and asks Liquid about anything that is not simply there. */
function reader(token: Token | undefined, loops: Loops, ask: Read): Read {
  const text = token?.getText() ?? '';
  const path = /^\w+(\.\w+)*$/.test(text) ? text.split('.') : [];
  const scope = loops.get(path[0] ?? '');
  if (!scope || !TypeGuards.isPropertyAccessToken(token)) return ask;
  return (context) => {
    let found: unknown = scope;
    for (const name of path) {
      if (typeof found !== 'object' || !found || !Object.hasOwn(found, name)) return ask(context);
      found = (found as Record<string, unknown>)[name];
    }
    return found === undefined ? ask(context) : found;
  };
}

function initialReader({ initial }: Value, loops: Loops): Read {
  const only = initial.postfix.length === 1 ? initial.postfix[0] : undefined;
  return reader(only, loops, (context) => toValueSync(initial.evaluate(context, false)));
}

function valueReader(value: Value, loops: Loops): Read {
  const read = initialReader(value, loops);
  return (context) => {
    let result = read(context);
    for (const filter of value.filters) result = toValueSync(filter.render(result, context));
    return toValue(result);
  };
}

/** `{{ item.paper | show: 'paper' }}` depends on the paper alone, so it is one piece for every reader. */
function output({ value }: Output, loops: Loops): Step {
  const read = valueReader(value, loops);
  const [filter, ...others] = value.filters;
  if (filter?.name !== 'show' || others.length > 0 || !TypeGuards.isQuotedToken(filter.args[0]))
    return (context, { emitter }) => emitter.write(read(context));
  const readPaper = initialReader(value, loops);
  const known = new WeakMap<object, SharedText>();
  return (context, page) => {
    const paper = readPaper(context) as object;
    let shown = known.get(paper);
    if (!shown) {
      shown = { text: String(read(context)) };
      known.set(paper, shown);
    }
    share(page, shown);
  };
}

function condition(liquid: Liquid, tag: IfTag, loops: Loops): Step {
  const otherwise = sequence(liquid, tag.elseTemplates ?? [], loops);
  return tag.branches.reduceRight((rest, { value, templates }): Step => {
    const [read, body] = [valueReader(value, loops), sequence(liquid, templates, loops)];
    return (context, page) => (isTruthy(read(context), context) ? body : rest)(context, page);
  }, otherwise);
}

function loop(liquid: Liquid, tag: ForTag, loops: Loops, byLiquid: Step): Step {
  const { collection, variable } = tag;
  const read = reader(collection, loops, (context) => toValueSync(evalToken(collection, context)));
  const scope: Record<string, unknown> = Object.create(null);
  const body = sequence(liquid, tag.templates, new Map(loops).set(variable, scope));
  return (context, page) => {
    const items = read(context);
    if (!Array.isArray(items)) return byLiquid(context, page);
    context.renderLimit.check();
    context.push(scope);
    for (const item of items) {
      scope[variable] = item;
      body(context, page);
    }
    context.pop();
  };
}

function stepFor(liquid: Liquid, node: Template, loops: Loops): Step {
  const byLiquid: Step = (context, { emitter }) =>
    toValueSync(liquid.renderer.renderTemplates([node], context, emitter));
  if (TypeGuards.isHTMLToken(node.token)) {
    const shared = { text: node.token.getContent() };
    return (_context, page) => share(page, shared);
  }
  if (node instanceof Output) return output(node, loops);
  if (node instanceof IfTag) return condition(liquid, node, loops);
  const isPlainLoop =
    node instanceof ForTag && Object.keys(node.hash.hash).length + node.elseTemplates.length === 0;
  return isPlainLoop ? loop(liquid, node, loops, byLiquid) : byLiquid;
}

function sequence(liquid: Liquid, nodes: Template[], loops: Loops): Step {
  const steps = nodes.map((node) => stepFor(liquid, node, loops));
  return (context, page) => {
    for (const step of steps) step(context, page);
  };
}

/** Returns a function that renders as `liquid.renderSync` does, errors included. */
export function directRenderer(liquid: Liquid, nodes: Template[]): (view: object) => Pieces {
  const byLiquid = (view: object): Pieces => [liquid.renderSync(nodes, view)];
  const markup = nodes[0]?.token.input.split(/\{(?=[{%])/).slice(1) ?? [];
  if (markup.some((piece) => LOOP_STATE.test(piece.split(/[%}]\}/, 1)[0] ?? ''))) return byLiquid;
  const step = sequence(liquid, nodes, new Map());
  return (view) => {
    const pieces: Pieces = [];
    const render = (context: Context, emitter: Emitter): void => step(context, { emitter, pieces });
    // As the one node of a template, it gets Liquid's own context, limits and way of writing values.
    const whole = nodes.slice(0, 1).map(({ token }) => ({ token, render }));
    try {
      const rest: string = liquid.renderSync(whole, view);
      return [...pieces, rest];
    } catch {
      // Run again, for an error that names the right line.
      return byLiquid(view);
    }
  };
}
