import { stemsOf } from './split.ts';

const FILLERS = 'a and are for from in is of on or the to via with';
const GRAMMAR = `${FILLERS} an as at be by can do how into it its our over that their
  these this through toward under using we what when which`;

/** What a search may leave out. The next list would cut names such as "An" from 279 of 25,966 papers. */
export const FILLER_WORDS = new Set(FILLERS.split(' '));

/** What two titles of one paper may differ in. Stored duplicate keys depend on this list. */
export const FUNCTION_WORDS = new Set(GRAMMAR.split(/\s+/));

/** Stems of grammar and of academic routine. They say nothing of a subject and end a phrase. */
export const STOP_WORDS = new Set(
  stemsOf(`${GRAMMAR}
  about above across after against all along also although among another any around because been
  before behind being below between beyond both but cannot could despite did does during each
  either even every further had has have here however if instead itself just less many may more
  most much must neither no nor not off often once only onto other out per rather s same several
  should since so some still such t than them then there therefore they those though thus too
  towards until up upon us versus very vs was were where whereas whether while who whose why will
  within without would yet you your achieve address demonstrate enable enhance existing improve
  introduce leverage meets mitigate need novel outperform paper present propose remain rethinking
  revisiting show http https www com org github io`),
);
