import { splitWords } from '../tagger/words.ts';

function stemsOf(words: string): Set<string> {
  return new Set(splitWords(words).map((word) => word.stem));
}

/** Words of grammar and of academic routine. They say nothing of a subject and end a phrase. */
export const STOP_WORDS = stemsOf(`
  a about above across after against all along also although among an and another any are around as
  at be because been before behind being below between beyond both but by can cannot could despite
  did do does during each either even every for from further had has have here how however if in
  instead into is it its itself just less many may more most much must neither no nor not of off
  often on once only onto or other our out over per rather s same several should since so some still
  such t than that the their them then there therefore these they this those though through thus to
  too toward towards under until up upon us versus very via vs was we were what when where whereas
  whether which while who whose why will with within without would yet you your
  achieve address demonstrate enable enhance existing improve introduce leverage meets mitigate need
  novel outperform paper present propose remain rethinking revisiting show using
  http https www com org github io
`);

/**
 * Words for a kind of contribution. A name may contain one, but neither starts nor ends with it.
 */
export const GENRE_WORDS = stemsOf(`
  approach benchmark case challenge dataset empirical framework method perspective package pipeline
  study survey technical toolkit
`);
