import { addDays, dayIn, isDay, spellDay } from '@offprint/time';
import type { Answer } from '../stand-in.ts';
import { type Announced, NEW_YORK } from './catalogue.ts';
import { escapeMarkup, numberIn, type Visit } from './site.ts';

const DAYS_KEPT = 90;
const SECTIONS = { New: /^new/, Cross: /^cross/, Replacement: /^replace/ };

function entry(paper: Announced, hasAbstracts: boolean): string {
  const { arxivId: id, version, type, categories } = paper;
  const cross = type === 'cross' ? `(cross-list from ${categories[0]})` : '';
  const authors = paper.authors.map((name) => `<a href="/a/search">${escapeMarkup(name)}</a>`);
  return `<dt><a href ="/abs/${id}">arXiv:${id}</a> ${type.startsWith('replace') ? '(replaced)' : cross}
[<a href="/pdf/${id}">pdf</a>, <a href="https://arxiv.org/html/${id}v${version}">html</a>]</dt>
<dd><div class='meta'>
<div class='list-title mathjax'><span class='descriptor'>Title:</span> ${escapeMarkup(paper.title)}</div>
<div class='list-authors'>${authors.join(', ')}</div>
<div class='list-subjects'><span class='descriptor'>Subjects:</span> ${categories.map((each) => `Subject (${each})`).join('; ')}</div>
${hasAbstracts ? `<p class='mathjax'>${escapeMarkup(paper.abstract)}</p>` : ''}</div></dd>`;
}

/** `/catchup/cs.CL/2026-08-12?abs=True&page=1`. */
export function arxivCatchUp({ url, now, catalogue, twist, maxItems }: Visit): Answer {
  const [, , category = '', day = ''] = url.pathname.split('/');
  const today = dayIn(NEW_YORK, now);
  const hasStrayParameter = [...url.searchParams.keys()].some((key) => !/^(abs|page)$/.test(key));
  if (!isDay(day) || day > today || day < addDays(today, -DAYS_KEPT) || hasStrayParameter)
    return { status: 400, body: '<html><body><h1>400 Bad Request</h1></body></html>' };

  const all = catalogue.announcement([category], day);
  const start = (numberIn(url, 'page', 1) - 1) * maxItems;
  const page = twist === 'empty-page' ? [] : all.slice(start, start + maxItems);
  const hasAbstracts = url.searchParams.get('abs') === 'True';
  const sections = Object.entries(SECTIONS).map(([name, pattern]) => {
    const within = ({ type }: Announced): boolean => pattern.test(type);
    const shown = page.filter(within).map((paper) => entry(paper, hasAbstracts));
    const heading = `${name} submissions (showing ${shown.length} of ${all.filter(within).length} entries)`;
    return shown.length > 0 ? `<dl><h3>${heading}</h3>${shown.join('\n')}</dl>` : '';
  });
  const date = spellDay(day, 'ccc, dd LLL yyyy');
  const body = `<!DOCTYPE html><html><head><title>Catchup</title></head><body><div id='dlpage'>
<h1>Catchup results for ${category} on ${date}</h1><div>Total of ${all.length} entries</div>
${all.length > 0 ? sections.join('\n') : `<p>No updates for ${date}</p>`}</div></body></html>`;
  return { headers: { 'content-type': 'text/html; charset=utf-8' }, body };
}
