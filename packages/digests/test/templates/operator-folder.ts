import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SHIPPED_TEMPLATES } from '../../src/templates/folders.ts';
import { newsletterView } from '../../src/views/contract.ts';

export const newsletter = newsletterView({
  name: 'Offprint',
  accent: '#9a3412',
  url: 'https://papers.example.org',
  postalAddress: null,
});

export function shippedText(name: string): string {
  return readFileSync(join(SHIPPED_TEMPLATES, name), 'utf8');
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** The least that a digest template needs. `components` start on line 2 of body.mjml. */
export function labFiles(components = ''): Record<string, string> {
  return {
    'digests/lab/template.yaml': 'name: Lab\ndescription: Ours.\n',
    'digests/lab/subject.txt': 'Lab: {{ best.title }}',
    'digests/lab/body.txt': '{{ links.unsubscribe }}',
    'digests/lab/body.mjml': `<mjml><mj-body><mj-section><mj-column>
${components}
<mj-include path="footer.mjml" />
</mj-column></mj-section></mj-body></mjml>`,
  };
}
