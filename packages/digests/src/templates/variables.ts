import {
  AssignTag,
  type Filter,
  ForTag,
  type Liquid,
  type PropertyAccessToken,
  type Template,
  type Token,
  TypeGuards,
  toValueSync,
  Value,
} from 'liquidjs';
import { VIEW_TYPES } from '../views/view-types.ts';

// Follows types through a template without running it, so a misspelt name is found in a branch that
// no sample takes. Liquid's own analysis stops at loop variables.

/** As in `VIEW_TYPES`, without the `?`. Undefined when it cannot be known, which passes. */
type Type = string | undefined;
type Scope = Map<string, Type>;

interface Walk {
  liquid: Liquid;
  /** `partial` names the one that the token is in, which only tags know for themselves. */
  report(token: Token, message: string, partial?: string): void;
  /** Each partial, with the types it was given, is walked once. */
  walked: Set<string>;
}

const KEEPS_TYPE = /^(where|reject|sort|sort_natural|reverse|slice|uniq|compact|concat|raw)$/;
const TAKES_ONE = /^(first|last|find)$/;
const TAKES_FIELD = /^(map|where|reject|find|has|sort|sort_natural|sum|group_by)$/;

function elementOf(type: Type): Type {
  return type?.endsWith('[]') ? type.slice(0, -2) : undefined;
}

function fieldOf(walk: Walk, type: Type, name: string, token: Token): Type {
  if (type === undefined) return undefined;
  if (name === 'size') return 'number';
  if (elementOf(type) && /^(first|last|-?\d+)$/.test(name)) return elementOf(type);
  const fields = VIEW_TYPES[type] ?? {};
  if (Object.hasOwn(fields, name)) return fields[name]?.replace('?', '');
  const known = Object.keys(fields).join(', ') || `no fields but size`;
  walk.report(token, `Unknown variable ${token.getText()}: ${type} has ${known}`);
  return undefined;
}

function typeOfPath(walk: Walk, scope: Scope, token: PropertyAccessToken): Type {
  if (token.variable) return undefined;
  let type: Type;
  for (const [depth, prop] of token.props.entries()) {
    const name = 'content' in prop ? String(prop.content) : undefined;
    if (name === undefined) {
      typeOf(walk, scope, prop);
      type = elementOf(type);
    } else if (depth > 0) type = fieldOf(walk, type, name, token);
    else if (scope.has(name)) type = scope.get(name);
    else walk.report(token, `Unknown variable ${name}: here are ${[...scope.keys()].join(', ')}`);
  }
  return type;
}

function typeAfter(walk: Walk, scope: Scope, type: Type, { name, args }: Filter): Type {
  for (const argument of args)
    typeOf(walk, scope, Array.isArray(argument) ? argument[1] : argument);
  const [first] = args;
  if (TypeGuards.isQuotedToken(first) && name === 'show') {
    if (type && type !== 'Paper') walk.report(first, `show takes a Paper, and was given ${type}`);
    else walkPartial(walk, new Map([['paper', 'Paper']]), first.content, first);
  }
  if (TypeGuards.isQuotedToken(first) && TAKES_FIELD.test(name)) {
    const field = first.content
      .split('.')
      .reduce((owner: Type, part) => fieldOf(walk, owner, part, first), elementOf(type));
    if (name === 'map') return field && `${field}[]`;
  }
  if (TAKES_ONE.test(name)) return elementOf(type);
  return KEEPS_TYPE.test(name) ? type : undefined;
}

function typeOf(walk: Walk, scope: Scope, value: Value | Token | undefined): Type {
  if (value instanceof Value) {
    const types = value.initial.postfix.map((token) => typeOf(walk, scope, token));
    const initial = types.length === 1 ? types[0] : undefined;
    return value.filters.reduce((type, filter) => typeAfter(walk, scope, type, filter), initial);
  }
  if (TypeGuards.isPropertyAccessToken(value)) return typeOfPath(walk, scope, value);
  if (TypeGuards.isFilteredValueToken(value))
    return typeOf(walk, scope, new Value(value, walk.liquid));
  if (TypeGuards.isRangeToken(value))
    for (const bound of [value.lhs, value.rhs]) typeOf(walk, scope, bound);
  return undefined;
}

function walkPartial(walk: Walk, scope: Scope, name: string, caller: Token): void {
  const key = JSON.stringify([name, ...scope]);
  if (walk.walked.has(key)) return;
  walk.walked.add(key);
  if (!Object.hasOwn(walk.liquid.options.templates ?? {}, name)) {
    walk.report(caller, `There is no partial named "${name}" for this part of the mail`);
    return;
  }
  const report: Walk['report'] = (token, message, partial = name) =>
    walk.report(token, message, partial);
  scope.set('newsletter', 'Newsletter').set('language', 'text');
  walkAll({ ...walk, report }, scope, walk.liquid.parseFileSync(name));
}

/** The word that introduces an argument of `render` or `include`: its name, `with` or `for`. */
function labelOf({ token }: Template, argument: Value | Token | undefined): string | undefined {
  // Liquid also lists an argument that was left out.
  if (!argument || argument instanceof Value) return undefined;
  const before = argument.input.slice(token.begin, argument.begin);
  return before.split(/[\s,:'"]+/).findLast(Boolean);
}

function walkCall(walk: Walk, scope: Scope, template: Template): void {
  const partial = template.partialScope?.();
  if (!partial) return;
  const inner: Scope = new Map(partial.isolated ? [] : scope);
  const named = new Map(
    [...(template.arguments?.() ?? [])].map((each) => [labelOf(template, each), each]),
  );
  for (const given of partial.scope) {
    const [name, value] = typeof given === 'string' ? [given, named.get(given)] : given;
    const type = typeOf(walk, scope, value);
    const isLoop = typeof given !== 'string' && value === named.get('for');
    inner.set(name, isLoop ? elementOf(type) : type);
    if (isLoop) inner.set('forloop', undefined);
  }
  walkPartial(walk, inner, partial.name, template.token);
}

function walkOne(walk: Walk, scope: Scope, template: Template): void {
  const [type] = [...(template.arguments?.() ?? [])].map((value) => typeOf(walk, scope, value));
  const assigned = template instanceof AssignTag ? type : undefined;
  for (const { content } of template.localScope?.() ?? [])
    scope.set(
      content,
      scope.has(content) && scope.get(content) !== assigned ? undefined : assigned,
    );
  walkCall(walk, scope, template);
  if (!template.children) return;

  const own = [...(template.blockScope?.() ?? [])];
  const inner = new Map(scope);
  for (const name of own) inner.set(name, undefined);
  if (template instanceof ForTag) inner.set(template.variable, elementOf(type));
  walkAll(walk, inner, toValueSync(template.children(false, true)));
  // What a block assigns outlives it.
  for (const [name, each] of inner) if (!own.includes(name)) scope.set(name, each);
}

function walkAll(walk: Walk, scope: Scope, templates: Template[]): void {
  for (const template of templates) walkOne(walk, scope, template);
}

/** Reports each unknown variable and partial. Throws as Liquid does if a partial does not parse. */
export function checkVariables(
  liquid: Liquid,
  templates: Template[],
  view: 'Digest' | 'Notice',
  report: Walk['report'],
): void {
  const fields = Object.entries(VIEW_TYPES[view] ?? {});
  const scope: Scope = new Map(fields.map(([name, type]) => [name, type.replace('?', '')]));
  walkAll({ liquid, report, walked: new Set() }, scope, templates);
}
