import type { Account } from './account.ts';
import { type Recommendation, standingFor } from './groups.ts';
import type { Digest, Finding, Told } from './reader.ts';

const MOST_PER_DIGEST = 20;

/** What a digest at this time must bring from colleagues. */
export function owedFromColleagues(
  { address, groups, reader }: Account,
  time: number,
): Recommendation[] {
  const earlier = reader.digests.filter(({ at }) => at < time).flatMap(({ told }) => told);
  return standingFor(groups, address, time)
    .filter(({ remark }) => !earlier.some((each) => each.remark === remark))
    .slice(0, MOST_PER_DIGEST);
}

/** Each comes once, in the next digest, to colleagues alone. Call it before the digest is settled. */
export function checkRecommended(account: Account, { at, told, linked }: Digest): Finding[] {
  const standing = standingFor(account.groups, account.address, at);
  const owed = owedFromColleagues(account, at);
  function faultOf(each: Told, place: number): [Finding['promise'], string] | undefined {
    const isSame = ({ remark }: { remark: number }): boolean => remark === each.remark;
    if (!standing.some(isSame)) return ['stray', 'is not from a colleague'];
    if (!owed.some(isSame) || told.findIndex(isSame) < place) return ['repeat', 'was not due'];
    if (!linked.includes(each.id)) return ['gap', 'came without its paper'];
    if (each.isSeen === account.sent.has(each.id)) return undefined;
    return each.isSeen ? ['stray', 'is wrongly marked as seen'] : ['repeat', 'is not marked'];
  }
  const faults = told.flatMap((each, place): Finding[] => {
    const fault = faultOf(each, place);
    return fault ? [{ promise: fault[0], at, detail: `remark ${each.remark} ${fault[1]}` }] : [];
  });
  const lacking = owed
    .filter(({ remark }) => !told.some((each) => each.remark === remark))
    .map(({ remark }): Finding => ({ promise: 'gap', at, detail: `remark ${remark} is missing` }));
  return [...faults, ...lacking];
}
