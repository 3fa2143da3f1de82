export { type Ask, createEndpoint } from './endpoint.ts';
export { FAULTS, type Fault } from './faults.ts';
export { judge, REFUSALS, type Refusal } from './guards/judge.ts';
export { promptFor } from './prompt.ts';
export {
  currentOutage,
  endWait,
  mayRequest,
  type Outage,
  type Outcome,
  requestsToday,
  startOfDay,
} from './requests.ts';
export { forgetRefusals, loadSummaries, type MachineSummary, withdrawSummaries } from './stored.ts';
export * from './summarise.ts';
export * from './usage.ts';
