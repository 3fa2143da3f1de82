import type { Today } from '@offprint/flows';
import { count } from '@offprint/wording';
import { type Cause, delaysIn, lossesIn, obstaclesIn, type Remedy, SEE_SOURCES } from './causes.ts';

/** The answer to "did today's digests go out, and if not, why?" */
export interface Headline {
  tone: 'good' | 'warn' | 'bad' | 'calm';
  sentence: string;
  /** In the order in which the sentence names their causes. */
  remedies?: Remedy[];
}

function naming(tone: Headline['tone'], lead: string, causes: Cause[]): Headline {
  const list = new Intl.ListFormat('en-US').format(causes.map(({ cause }) => cause));
  return { tone, sentence: `${lead} ${list}.`, remedies: causes };
}

function soFar({ progress: { submitted } }: Today): string {
  return submitted === 0
    ? "Today's digests have not gone out"
    : `Only ${submitted.toLocaleString('en')} of today's digests went out`;
}

function unfinished(today: Today): Headline {
  const [obstacles, delays, losses] = [obstaclesIn(today), delaysIn(today), lossesIn(today)];
  const causes = [...obstacles, ...delays, ...losses];
  if (obstacles.length > 0) return naming('bad', `${soFar(today)}, because`, causes);
  if (delays.length > 0 || !today.hasRelay)
    return naming('warn', `${soFar(today)}, because`, causes);
  const { submitted, waiting } = today.progress;
  const left = (waiting + today.due).toLocaleString('en');
  const lead = `Today's digests are going out now: ${submitted.toLocaleString('en')} sent, ${left} to go`;
  return losses.length > 0
    ? naming('warn', `${lead}, but`, losses)
    : { tone: 'calm', sentence: `${lead}.` };
}

function untroubled({ progress: { submitted }, readers, wasAnyoneDue }: Today): Headline {
  if (submitted > 0)
    return {
      tone: 'good',
      sentence: `Today's digests went out: the relay took ${submitted === 1 ? 'the only one' : `all ${submitted.toLocaleString('en')}`}.`,
    };
  if (readers === 0)
    return {
      tone: 'calm',
      sentence: 'No digest went out today, because nobody is subscribed.',
      remedies: [{ fix: { label: 'Invite a reader', href: '/admin/subscribers#invite' } }],
    };
  if (!wasAnyoneDue)
    return {
      tone: 'calm',
      sentence: 'No digest has gone out today, because nobody has been due one yet.',
    };
  const advice = 'That is usual at weekends. On a weekday, look for a gap in a source.';
  return {
    tone: 'calm',
    sentence: 'No digest went out today, because there were no new papers for anyone who was due.',
    remedies: [{ advice, fix: SEE_SOURCES }],
  };
}

export function headlineOf(today: Today): Headline {
  const { submitted, waiting, inOutbox } = today.progress;
  if (waiting + today.due > 0) return unfinished(today);
  const [obstacles, losses] = [obstaclesIn(today), lossesIn(today)];
  const causes = [...losses, ...obstacles];
  if (causes.length === 0) return untroubled(today);
  if (submitted > 0)
    return naming('warn', `${count(submitted, 'digest')} went out today, but`, causes);
  if (losses.length === 0) return naming('warn', 'No digest is waiting, but', causes);
  const lost =
    inOutbox > 0
      ? naming('warn', "Today's digests reached nobody, because", losses)
      : naming('bad', `${soFar(today)}, because`, losses);
  if (obstacles.length === 0) return lost;
  return { ...naming(lost.tone, `${lost.sentence} Also,`, obstacles), remedies: causes };
}
