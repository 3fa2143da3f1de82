import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Weights are whole numbers of this, so that packing loses nothing. */
export const WEIGHT_STEP = 1 / 200;

export interface Profile {
  terms: number[];
  steps: number[];
}

/** What a pick is like: a liked paper or an interest, by the caller's key. */
export interface Reason {
  kind: 'liked' | 'interest';
  key: number;
}

/** One subject that a reader is for or against. Its match with a paper is a dot product, less `usual`. */
export interface Subject extends Profile {
  usual: number;
}

export interface WantedSubject extends Subject {
  /** The followed topics that its likes lie in, if any. Papers outside them count for less. */
  within: string[];
  /** A theme is learned with feedback from the pool. */
  isTheme: boolean;
}

/** Feedback helps with a theme's clear matches and misleads on its faint ones, so those count for less. */
export function themeScore(match: number): number {
  return match > 0 && match < 1 ? match * match : match;
}

/** All that scoring needs. It names no paper or column of the pool that it was trained on. */
export interface TasteModel {
  /** A topic's papers that score under its `bar` are spoken against. */
  topics: { slug: string; bar: number | null }[];
  wanted: WantedSubject[];
  unwanted: Subject[];
  examples: (Reason & Profile)[];
}

/** Raise this when terms, their weights or the model's fields change. Older models are then trained again. */
export const TASTE_FORMAT = 1;

export function packTaste(model: TasteModel): Buffer {
  return Buffer.concat([Buffer.of(TASTE_FORMAT), deflateRawSync(JSON.stringify(model))]);
}

/** Null for another format's model, which must be trained again. */
export function unpackTaste(bytes: Uint8Array): TasteModel | null {
  if (bytes[0] !== TASTE_FORMAT) return null;
  return JSON.parse(inflateRawSync(bytes.subarray(1)).toString()) as TasteModel;
}
