import { DateTime } from 'luxon';
import type { Outage } from '../../packages/testing/src/source-simulator.ts';
import {
  type Action,
  DAY,
  type Deed,
  type Group,
  HOUR,
  type Span,
  type Wishes,
} from './checker/evidence.ts';
import { type CastGroup, groupLife } from './group-script.ts';

export const STEP = 6 * HOUR;

/** The points within a step at which something can be made to happen. */
export type Moment = 'fetched' | 'curated' | 'queued';
export type Planned = Action & { moment: Moment };

export interface Script {
  span: Span;
  groups: Group[];
  actions: Planned[];
  outages: Outage[];
  restarts: { at: number; moment: Moment }[];
  downtimes: Span[];
}

export interface Cast {
  readers: number;
  /** How many of them have no cap. They come first. */
  uncapped: number;
  topics: string[];
  groups: CastGroup[];
}

/** Each round of digests reads two weeks of papers, so until clocks change, readers' hours fall on only these, in UTC. */
const ROUNDS = [6, 18];
const ZONES = [
  'Africa/Cairo',
  'America/New_York',
  'Asia/Tokyo',
  'Asia/Kolkata',
  'Europe/Berlin',
  'America/Los_Angeles',
  'Pacific/Kiritimati',
  'America/Sao_Paulo',
  'Asia/Kathmandu',
  'Pacific/Pago_Pago',
  'Australia/Adelaide',
  'Europe/London',
  'America/Chicago',
];
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const WEEKDAYS = [EVERY_DAY, [1, 2, 3, 4, 5], EVERY_DAY, [1, 3, 5], [5], [2, 6], [7]];
const LENGTHS = [10, 5, 10, 20, 10];
const SENTENCES = [
  'Text-to-speech and speech recognition',
  'GUI agents for computer use that read screenshots',
  'Reinforcement learning with verifiable rewards',
  'Vision-language-action models for robot manipulation',
  'Diffusion models for video generation',
];

export function addressOf(index: number): string {
  return `reader${index}@example.org`;
}

function nth<T>(items: T[], index: number): T {
  return items[index % items.length] as T;
}

function placeOf(zone: number, round: number, start: number): Pick<Wishes, 'timeZone' | 'hour'> {
  const timeZone = nth(ZONES, zone);
  const utc = DateTime.fromMillis(start, { zone: 'utc' }).set({ hour: nth(ROUNDS, round) });
  return { timeZone, hour: utc.setZone(timeZone).hour };
}

function topicsOf(index: number, { topics, uncapped }: Cast): string[] {
  const length = 1 + (index % (index < uncapped ? 3 : 4));
  return [...new Set(Array.from({ length }, (_, place) => nth(topics, index * 7 + place * 11)))];
}

function wishesOf(index: number, cast: Cast, start: number): Wishes {
  const weekdays = nth(WEEKDAYS, index);
  const daily = index % 6 === 5 ? 'compact' : 'standard';
  // Some who join at the start, some who join late, and a few who pause.
  const hasSentence = [3, 4].includes(index % 24) || index % 96 === 50;
  return {
    ...placeOf(index, index, start),
    weekdays,
    topics: hasSentence ? [] : topicsOf(index, cast),
    interests: hasSentence ? [nth(SENTENCES, index + 2)] : [],
    pausedUntil: null,
    length: index < cast.uncapped ? null : nth(LENGTHS, index),
    template: weekdays.length === 1 ? 'weekly' : daily,
  };
}

/** Midnight UTC on the day that lies a share of the way through the replay. */
function dayAt({ from, until }: Span, share: number): number {
  return Math.floor((from + share * (until - from)) / DAY) * DAY;
}

function weekdayFrom(day: number, weekdays: number[], zone = 'utc'): number {
  const { weekday } = DateTime.fromMillis(day, { zone });
  return weekdays.includes(weekday) ? day : weekdayFrom(day + DAY, weekdays, zone);
}

/** One of twelve lives, whose turning points fall on different days for different readers. */
function lifeOf(index: number, cast: Cast, span: Span): Planned[] {
  const wishes = wishesOf(index, cast, span.from);
  const [reader, stagger] = [addressOf(index), ((index * 5) % 17) / 100];
  const act = (at: number, deed: Deed): Planned => ({ ...deed, at, reader, moment: 'curated' });
  const on = (share: number, deed: Deed): Planned =>
    act(dayAt(span, share + stagger) + 18 * HOUR, deed);
  const join = act(span.from, { does: 'join', wishes });
  const pause = (from: number, until: number): Planned => {
    const pausedUntil = new Date(dayAt(span, until + stagger)).toISOString().slice(0, 10);
    return on(from, { does: 'change', wishes: { pausedUntil } });
  };
  const move = (share: number, by: number): Planned =>
    on(share, { does: 'change', wishes: placeOf(index + 3 * by, index + by, span.from) });
  const ownHour = dayAt(span, 0.15 + stagger) + nth(ROUNDS, index) * HOUR;
  const ownTurn = weekdayFrom(ownHour, wishes.weekdays, wishes.timeZone);
  const votes = [0.15, 0.3, 0.5, 0.7].map((share) => on(share, { does: 'vote' }));
  // On a weekday morning, when the day's papers are on the site and in nobody's mail yet.
  const browse = (share: number): Planned =>
    act(weekdayFrom(dayAt(span, share + stagger), [1, 2, 3, 4, 5]) + 6 * HOUR, {
      does: 'browse',
      topic: nth(topicsOf(index, cast), 0),
    });

  const lives: Planned[][] = [
    [join],
    [join, move(0.2, 1), move(0.6, 2), ...(index % 24 < 12 ? [0.1, 0.35].map(browse) : [])],
    [join, pause(0.15, index % 24 < 12 ? 0.45 : 0.25), ...(index % 48 < 24 ? [] : [browse(0.1)])],
    [on(0.3, { does: 'join', wishes })],
    [join],
    [join, on(0.4, { does: 'change', wishes: { topics: topicsOf(index + 1, cast) } })],
    [join, ...votes],
    [join, { ...act(ownTurn, { does: 'unsubscribe' }), moment: 'queued' }],
    [join, on(0.3, { does: 'unsubscribe' }), on(0.45, { does: 'join', wishes })],
    [join, ...(index % 24 < 12 ? [0.05, 0.3].map(browse) : [on(0.75, { does: 'erase' })])],
    [on(0.1, { does: 'join', wishes }), on(0.7, { does: 'unsubscribe' })],
    [on(0.2, { does: index < cast.uncapped ? 'join' : 'ask', wishes })],
  ];
  return nth(lives, index);
}

function outagesIn(span: Span): Outage[] {
  const during = (share: number, hours: number): Pick<Outage, 'from' | 'until'> => {
    const from = weekdayFrom(dayAt(span, share), [1, 2, 3, 4]) + HOUR;
    return { from: new Date(from), until: new Date(from + hours * HOUR) };
  };
  return [
    { ...during(0.12, 10), fault: 'cut-off', endpoints: ['arxiv-feed', 'huggingface-api'] },
    { ...during(0.3, 52), fault: '500' },
    { ...during(0.85, 10), fault: 'dropped' },
  ];
}

/** The same cast and span always give the same script. The span starts on a step. */
export function writeScript(cast: Cast, span: Span): Script {
  const morning = (share: number): number =>
    weekdayFrom(dayAt(span, share), [1, 2, 3, 4, 5]) + 6 * HOUR;
  const switchedOff = morning(0.6) - 12 * HOUR;
  const lives = Array.from({ length: cast.readers }, (_, index) => lifeOf(index, cast, span));
  const groups = cast.groups.map((group, index) =>
    groupLife(group, index + 1, span).map((action): Planned => ({ ...action, moment: 'curated' })),
  );
  return {
    span,
    groups: cast.groups.map(({ slug, topics, hour, timeZone }) => ({
      slug,
      topics,
      hour,
      timeZone,
    })),
    actions: [...lives, ...groups].flat().sort((a, b) => a.at - b.at),
    outages: outagesIn(span),
    restarts: [
      { at: morning(0.15), moment: 'queued' },
      { at: morning(0.25), moment: 'fetched' },
    ],
    downtimes: [{ from: switchedOff, until: switchedOff + 42 * HOUR }],
  };
}
