import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';

/** By archive, the subjects of https://arxiv.org/category_taxonomy. A whole archive has a feed too. */
const SUBJECTS: Record<string, string> = {
  'astro-ph': 'CO EP GA HE IM SR',
  'cond-mat': 'dis-nn mes-hall mtrl-sci other quant-gas soft stat-mech str-el supr-con',
  cs: `AI AR CC CE CG CL CR CV CY DB DC DL DM DS ET FL GL GR GT HC IR IT LG LO MA MM MS NA NE NI OH OS
    PF PL RO SC SD SE SI SY`,
  econ: 'EM GN TH',
  eess: 'AS IV SP SY',
  'gr-qc': '',
  'hep-ex': '',
  'hep-lat': '',
  'hep-ph': '',
  'hep-th': '',
  math: 'AC AG AP AT CA CO CT CV DG DS FA GM GN GR GT HO IT KT LO MG MP NA NT OA OC PR QA RA RT SG SP ST',
  'math-ph': '',
  nlin: 'AO CD CG PS SI',
  'nucl-ex': '',
  'nucl-th': '',
  physics: `acc-ph ao-ph app-ph atm-clus atom-ph bio-ph chem-ph class-ph comp-ph data-an ed-ph flu-dyn
    gen-ph geo-ph hist-ph ins-det med-ph optics plasm-ph pop-ph soc-ph space-ph`,
  'q-bio': 'BM CB GN MN NC OT PE QM SC TO',
  'q-fin': 'CP EC GN MF PM PR RM ST TR',
  'quant-ph': '',
  stat: 'AP CO ME ML OT TH',
};

/** The category in its proper letter case. Refuses one that arXiv does not have, and names those it has. */
export function arxivCategory(given: string): string {
  const wanted = given.toLowerCase();
  const archives = Object.keys(SUBJECTS);
  const archive = archives.find((name) => name === wanted.split('.')[0]);
  if (!archive)
    throw new UserError(
      say('"{given}" is not an arXiv category, such as cs.RO. The archives are {names}', {
        given,
        names: archives.join(', '),
      }),
    );
  const subjects = SUBJECTS[archive]?.match(/\S+/g) ?? [];
  const category = [archive, ...subjects.map((subject) => `${archive}.${subject}`)].find(
    (name) => name.toLowerCase() === wanted,
  );
  if (category) return category;
  throw new UserError(
    say('"{given}" is not an arXiv category, such as cs.RO. {archive} has {names}', {
      given,
      archive,
      names: subjects.join(', ') || say('no subjects'),
    }),
  );
}
