import type { Environment } from '@offprint/config';
import { addGroup, sendNow } from '@offprint/flows';
import { insertMember, membershipsOf, type Role } from '@offprint/subscribers';
import { expect } from 'vitest';
import { openSite } from './open-site.ts';

/** A site with one invented group, whose organiser is Ada. */
export async function openLab(environment: Environment = {}) {
  const site = await openSite(environment);
  const { db, clock, instance } = site;
  const fields = { slug: 'lab', name: 'Kettle Lab', topics: ['rlvr'], timeZone: 'Europe/Paris' };
  const { group } = await addGroup(instance, 'command', fields);

  /** A member who follows only `speech`, so that no paper on the group's topic reaches them by itself. */
  async function member(name: string, role: Role = 'member', changes = {}) {
    const email = `${name.toLowerCase()}@example.org`;
    const person = await site.signedIn(email, { topics: ['speech'], ...changes });
    const row = { groupId: group.id, subscriberId: person.reader.id, name, role };
    await insertMember(db, { ...row, joinedAt: clock.now() });
    const id = (await membershipsOf(db, person.reader.id))[0]?.member.id;
    /** Calls the group's API, and expects it to agree. */
    async function does(...[method, path, body]: Parameters<typeof person.call>) {
      const response = await person.call(method, `/groups/lab${path}`, body);
      expect(response.statusCode, response.body).toBeLessThan(300);
      return response.body.startsWith('{') ? response.json() : response.body;
    }
    const recommends = (paper: { id: number } | undefined, comment = '') =>
      does('PUT', `/recommendations/${paper?.id}`, { comment });
    return { ...person, id, email, does, recommends };
  }

  /** Sends everyone's digest, and returns those that went. */
  async function digests() {
    await sendNow(instance);
    return site.newMails();
  }
  return { ...site, group, member, digests, ada: await member('Ada', 'organiser') };
}

export const recipients = (mails: { recipient: string }[]) =>
  mails.map(({ recipient }) => recipient.replace(/@.*/, '')).sort();
