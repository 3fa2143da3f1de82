import { describePaper, type Example, type PaperFacts, type Taste } from '../src/index.ts';

const SUBJECTS = {
  textMarks: [
    'Text watermarking',
    'watermark detection in generated text',
    'token sampling',
    'paraphrase attacks',
    'a green list of tokens',
    'LLM text watermarks',
    'perplexity',
  ],
  imageMarks: [
    'Image watermarking',
    'watermark detection in generated images',
    'diffusion latents',
    'JPEG compression and cropping',
    'invisible pixel patterns',
    'image watermarks',
    'visual fidelity',
  ],
  robots: [
    'Robot grasping',
    'robotic manipulation',
    'a robot arm',
    'tactile grippers',
    'robotics benchmarks',
    'teleoperated demonstrations',
    'contact forces',
  ],
  scans: [
    'Medical imaging',
    'tumour segmentation',
    'MRI and CT scans',
    'radiologists',
    'medical images',
    'clinical cohorts',
    'lesion masks',
  ],
  speech: [
    'Speech recognition',
    'noisy audio',
    'word error rate',
    'accented speakers',
    'acoustic encoders',
    'speech transcripts',
    'phoneme alignment',
  ],
  screens: [
    'GUI agents',
    'agents that read screenshots',
    'clicks and typing',
    'GUI grounding',
    'desktop apps',
    'mobile interfaces',
    'agent planning',
  ],
  tools: [
    'Tool-using agents',
    'agents that call functions',
    'API schemas',
    'agent memory',
    'LLM agents',
    'tool errors',
    'agent planning',
  ],
  lichens: [
    'Lichen surveys',
    'dry-stone walls',
    'upland valleys',
    'moss cover',
    'rainfall records',
    'limestone',
    'quadrat counts',
  ],
};
const ASIDES =
  `sparse annealing,convex duality,spectral bounds,curriculum ordering,kernel smoothing,Bayesian priors,
  graph sketches,entropy penalties,wavelet bases,causal probes,federated rounds,tensor ranks,ordinal losses`.split(
    ',',
  );

export type Subject = keyof typeof SUBJECTS;
export const ALL_SUBJECTS = Object.keys(SUBJECTS) as Subject[];
const TOPICS: Partial<Record<Subject, string[]>> = {
  textMarks: ['safety'],
  imageMarks: ['safety'],
  screens: ['agents'],
  tools: ['agents'],
};

/** Papers on a subject share some phrases, and are otherwise made of words of their own, as real ones are. */
export function inventPaper(subject: Subject, number: number): PaperFacts & { subject: Subject } {
  const [name, ...phrases] = SUBJECTS[subject];
  const own = Array.from({ length: 14 }, (_, i) => `${subject}${number}x${i}`);
  const aside = ASIDES[(number + 5 * ALL_SUBJECTS.indexOf(subject)) % ASIDES.length];
  const used = phrases.filter((_, i) => (i + number) % 3 !== 0);
  return {
    subject,
    title: `${name} with ${aside}`,
    abstract: `We study ${used.join(', and ')}. It covers ${own.join(', ')}.`,
    topics: TOPICS[subject] ?? [],
  };
}

export function inventPool(
  subjects: Subject[] = ALL_SUBJECTS,
  each = 8,
  from = 0,
): ReturnType<typeof inventPaper>[] {
  return subjects.flatMap((subject) =>
    Array.from({ length: each }, (_, i) => inventPaper(subject, from + i)),
  );
}

/** Papers that no pool holds. Their keys count up from `key`. */
export function votesOn(subject: Subject, count: number, key = 100): Example[] {
  return inventPool([subject], count, key).map((paper, i) => ({
    key: key + i,
    paper: describePaper(paper),
  }));
}

export function tasteWith({ says = [], ...given }: Partial<Taste> & { says?: string[] }): Taste {
  const interests = says.map((text, key) => ({ key, text }));
  return { topics: [], interests, liked: [], disliked: [], ...given };
}
