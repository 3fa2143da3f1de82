import type { Target } from './target.ts';

/** Loaded on demand, so that a target's memory is its own. `scratch` is an empty folder. */
export const TARGETS = {
  listings: async () => (await import('./targets/listings.ts')).listings,
  tex: async () => (await import('./targets/tex.ts')).tex,
  bounces: async () => (await import('./targets/bounces.ts')).bounces,
  webhooks: async () => (await import('./targets/bounces.ts')).webhooks,
  csv: async () => (await import('./targets/csv.ts')).csv,
  bibtex: async () => (await import('./targets/bibtex.ts')).bibtex,
  library: async () => (await import('./targets/library.ts')).library,
  citations: async () => (await import('./targets/library.ts')).citations,
  search: async () => (await import('./targets/typed.ts')).search,
  names: async () => (await import('./targets/typed.ts')).names,
  colleagues: async () => (await import('./targets/typed.ts')).colleagues,
  notes: async () => (await import('./targets/typed.ts')).notes,
  language: async () => (await import('./targets/typed.ts')).language,
  excerpts: async () => (await import('./targets/prose.ts')).excerpts,
  drafts: async () => (await import('./targets/prose.ts')).drafts,
  interests: async () => (await import('./targets/prose.ts')).interests,
  posts: async () => (await import('./targets/chat.ts')).posts,
  replies: async () => (await import('./targets/chat.ts')).replies,
  summaries: async () => (await import('./targets/summaries.ts')).summaries,
  models: async () => (await import('./targets/summaries.ts')).models,
  tokens: async () => (await import('./targets/tokens.ts')).tokens,
  bridge: async (scratch) => (await import('./targets/bridge.ts')).openBridge(scratch),
} satisfies Record<string, (scratch: string) => Promise<Target>>;

export type TargetName = keyof typeof TARGETS;

export function isTargetName(name: string): name is TargetName {
  return Object.hasOwn(TARGETS, name);
}
