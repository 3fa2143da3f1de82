import { type Evidence, HOUR, type Mail } from './checker/evidence.ts';
import { digestIn, kindOf } from './checker/reader.ts';

// Faults planted in the received mail, to show that a clean verdict means something.

function lastOf<T>(items: T[], what: string): T {
  const item = items.at(-1);
  if (item === undefined) throw new Error(`The replay has no ${what} to plant a fault in`);
  return item;
}

function digestsTo({ mails }: Evidence, reader: string): Mail[] {
  return mails.filter((mail) => mail.to === reader && kindOf(mail) === 'digest');
}

/** The digests of the first reader who has no cap, but for any that had to be cut to fit. */
function wholeDigests(evidence: Evidence): Mail[] {
  const join = evidence.actions.find((each) => each.does === 'join' && each.wishes.length === null);
  const digests = digestsTo(evidence, join?.reader ?? '');
  return digests.filter((mail) => digestIn(mail).more === 0 && digestIn(mail).ids.length > 1);
}

function withMails(evidence: Evidence, dropped: Mail | undefined, ...added: Mail[]): Evidence {
  const mails = [...evidence.mails.filter((mail) => mail !== dropped), ...added];
  return { ...evidence, mails: mails.sort((a, b) => a.at - b.at) };
}

function paperLine(mail: Mail): string {
  return `https://arxiv.org/abs/${digestIn(mail).ids[0]}`;
}

export const PLANTS = {
  'a paper left out'(evidence: Evidence): Evidence {
    const mail = lastOf(wholeDigests(evidence), 'whole digest');
    return withMails(evidence, mail, { ...mail, text: mail.text.replace(paperLine(mail), '') });
  },
  'a digest left out'(evidence: Evidence): Evidence {
    return withMails(evidence, lastOf(wholeDigests(evidence).slice(0, -1), 'digest'));
  },
  'a paper sent again'(evidence: Evidence): Evidence {
    const digests = wholeDigests(evidence);
    const [earlier, mail] = [lastOf(digests.slice(0, -1), 'digest'), lastOf(digests, 'digest')];
    return withMails(evidence, mail, { ...mail, text: `${mail.text}\n${paperLine(earlier)}` });
  },
  'a mail after unsubscribing'(evidence: Evidence): Evidence {
    const leavings = evidence.actions.filter(({ does }) => does === 'unsubscribe');
    const { reader, at } = lastOf(leavings, 'reader who leaves');
    const earlier = digestsTo(evidence, reader).filter((mail) => mail.at < at);
    const mail = lastOf(earlier, 'digest before leaving');
    return withMails(evidence, mail, { ...mail, at: at + HOUR });
  },
};
