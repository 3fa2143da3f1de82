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

// Liquid runs every node as a generator, which was the largest cost of a send. Text, outputs, `if` and
// plain `for` are run here as closures. Filters, expressions and all other tags are still Liquid's.

type Step = (context: Context, emitter: Emitter) => void;
type Read = (context: Context) => unknown;
/** By loop variable, the scope that holds its current value. Rendering is synchronous, so one will do. */
type Loops = Map<string, Record<string, unknown>>;

/** These reach into a loop from its body, so a template with one is left to Liquid. */
const LOOP_STATE = /\b(forloop|break|continue|include|layout)\b/;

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

function valueReader(value: Value, loops: Loops): Read {
  const { initial, filters } = value;
  const only = initial.postfix.length === 1 ? initial.postfix[0] : undefined;
  const read = reader(only, loops, (context) => toValueSync(initial.evaluate(context, false)));
  return (context) => {
    let result = read(context);
    for (const filter of filters) result = toValueSync(filter.render(result, context));
    return toValue(result);
  };
}

function condition(liquid: Liquid, tag: IfTag, loops: Loops): Step {
  const otherwise = sequence(liquid, tag.elseTemplates ?? [], loops);
  return tag.branches.reduceRight((rest, { value, templates }): Step => {
    const [read, body] = [valueReader(value, loops), sequence(liquid, templates, loops)];
    return (context, emitter) => (isTruthy(read(context), context) ? body : rest)(context, emitter);
  }, otherwise);
}

function loop(liquid: Liquid, tag: ForTag, loops: Loops, byLiquid: Step): Step {
  const { collection, variable } = tag;
  const read = reader(collection, loops, (context) => toValueSync(evalToken(collection, context)));
  const scope: Record<string, unknown> = Object.create(null);
  const body = sequence(liquid, tag.templates, new Map(loops).set(variable, scope));
  return (context, emitter) => {
    const items = read(context);
    if (!Array.isArray(items)) return byLiquid(context, emitter);
    context.renderLimit.check();
    context.push(scope);
    for (const item of items) {
      scope[variable] = item;
      body(context, emitter);
    }
    context.pop();
  };
}

function stepFor(liquid: Liquid, node: Template, loops: Loops): Step {
  const byLiquid: Step = (context, emitter) =>
    toValueSync(liquid.renderer.renderTemplates([node], context, emitter));
  if (TypeGuards.isHTMLToken(node.token)) {
    const text = node.token.getContent();
    return (_context, emitter) => emitter.write(text);
  }
  if (node instanceof Output) {
    const read = valueReader(node.value, loops);
    return (context, emitter) => emitter.write(read(context));
  }
  if (node instanceof IfTag) return condition(liquid, node, loops);
  const isPlainLoop =
    node instanceof ForTag && Object.keys(node.hash.hash).length + node.elseTemplates.length === 0;
  return isPlainLoop ? loop(liquid, node, loops, byLiquid) : byLiquid;
}

function sequence(liquid: Liquid, nodes: Template[], loops: Loops): Step {
  const steps = nodes.map((node) => stepFor(liquid, node, loops));
  return (context, emitter) => {
    for (const step of steps) step(context, emitter);
  };
}

/** Returns a function that renders as `liquid.renderSync` does, errors included. */
export function directRenderer(liquid: Liquid, nodes: Template[]): (view: object) => string {
  const byLiquid = (view: object): string => liquid.renderSync(nodes, view);
  const markup = nodes[0]?.token.input.split(/\{(?=[{%])/).slice(1) ?? [];
  if (markup.some((piece) => LOOP_STATE.test(piece.split(/[%}]\}/, 1)[0] ?? ''))) return byLiquid;
  const step = sequence(liquid, nodes, new Map());
  // As the one node of a template, it gets Liquid's own context, limits and way of writing values.
  const whole = nodes.slice(0, 1).map(({ token }) => ({ token, render: step }));
  return (view) => {
    try {
      return liquid.renderSync(whole, view);
    } catch {
      // Run again, for an error that names the right line.
      return byLiquid(view);
    }
  };
}
