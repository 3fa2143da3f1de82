import type { Comparable } from '../../src/matching/comparable.ts';

export const HERON: Comparable = {
  title: 'Heron: Counting Wading Birds from Tethered Balloon Photographs',
  abstract:
    'Surveys of estuaries still rely on volunteers with telescopes. We present Heron, a detector ' +
    'that counts wading birds in photographs taken from a tethered balloon. It corrects for sway ' +
    'with a learned homography and separates overlapping flocks by their shadows. On 4,812 ' +
    'photographs of mudflats it reaches 93.4% recall and halves the error of manual counts.',
  authors: ['Ada M. Okafor', 'Jürgen Weiß', 'Xiaoming Li'],
  arxivId: null,
  doi: null,
};

export const RETITLED: Comparable = {
  ...HERON,
  title: 'An Aerial Census of Estuary Flocks',
  abstract: `${HERON.abstract?.replace('still rely on', 'depend upon')} We release the data.`,
};

/** The same team and subject, and another paper. */
export const SIBLING: Comparable = {
  ...HERON,
  title: 'Recognising Wading Birds by Their Calls at Night',
  abstract:
    'Many migrants cross estuaries after dark, when cameras are blind. We train an acoustic ' +
    'classifier on weakly labelled recordings from moored buoys, and show that tide noise can be ' +
    'removed by contrastive pretraining. Across 27 species accuracy rises from 61.2% to 78.9%.',
};
