import { MAX_HTML_BYTES } from '@offprint/delivery';
import type { RenderedMail } from '@offprint/digests';
import { Liquid } from 'liquidjs';
import { encodedSize, kilobytes } from './inspect.ts';
import type { Showing } from './workbench.ts';

export const VIEWS = ['desktop', 'phone', 'dark', 'unstyled', 'text'] as const;
export type ViewName = (typeof VIEWS)[number];

const STYLE = `
body { margin: 0; height: 100vh; display: flex; flex-direction: column; background: #e7e0d5;
  font: 14px/1.5 system-ui, sans-serif; color: #1c1917 }
header { display: grid; gap: 8px; padding: 12px 20px; background: #faf7f2; border-bottom: 1px solid #cfc5b6 }
header > div { display: flex; flex-wrap: wrap; gap: 6px 32px; align-items: center }
h1 { flex: 1 1 20em; margin: 0; font: 700 17px/1.3 Charter, Georgia, serif; overflow-wrap: anywhere }
nav { display: flex; flex-wrap: wrap; gap: 2px; align-items: center }
nav span { margin-right: 6px; color: #6b635b }
nav a { padding: 2px 9px; border-radius: 4px; color: inherit; text-decoration: none }
nav a:hover { background: #e7e0d5 }
nav a[aria-current] { background: #1c1917; color: #faf7f2 }
input, button { font: inherit; padding: 3px 9px }
output:empty { display: none }
main { flex: 1; display: flex; flex-direction: column; align-items: center; min-height: 0 }
ul { align-self: stretch; margin: 0; padding: 14px 20px; list-style: none; background: #7f1d1d; color: #fff;
  font-family: ui-monospace, monospace; overflow-wrap: anywhere }
iframe { flex: 1; width: 100%; border: 0; background: #fff }
iframe.phone { max-width: 375px }`;

export const SCRIPT = `
const { version } = document.body.dataset;
setInterval(async () => {
  const now = await fetch('/version').then((reply) => reply.text(), () => version);
  if (now !== version) location.reload();
}, 500);

// A reload keeps the place in the mail.
const frame = document.querySelector('iframe');
const key = location.search;
addEventListener('load', () => frame?.contentWindow.scrollTo(0, Number(sessionStorage[key] ?? 0)));
addEventListener('pagehide', () => frame && sessionStorage.setItem(key, frame.contentWindow.scrollY));

const form = document.querySelector('form');
form?.addEventListener('submit', async (event) => {
  event.preventDefault();
  const output = document.querySelector('output');
  output.value = 'Sending…';
  const body = new URLSearchParams(new FormData(form));
  output.value = await fetch(form.action, { method: 'POST', body }).then((reply) => reply.text(), String);
});`;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ id }} · Offprint preview</title>
<style>{{ style | raw }}</style>
<body data-version="{{ version }}">
<header>
  <div>
  {% for menu in menus %}<nav aria-label="{{ menu.name }}"><span>{{ menu.name }}</span>
    {% for link in menu.links %}<a href="/?{{ link.query }}"{% if link.isCurrent %} aria-current="true"{% endif %}>{{ link.name }}</a>{% endfor %}
  </nav>{% endfor %}
  </div>
  {% if mail %}<div>
    <h1>{{ mail.subject }}</h1>
    <label title="Gmail clips a mail at about 102 kB">
      <meter value="{{ bytes }}" max="{{ limit }}" high="{{ limit | times: 0.8 }}" optimum="0"></meter> {{ size }}
    </label>
    <form method="post" action="/send?{{ query }}">
      <input name="to" type="email" required aria-label="Address" placeholder="you@example.org">
      <button>Send a test</button>
    </form>
  </div>
  <output></output>{% endif %}
</header>
<main>
  {% if problems.size > 0 %}<ul role="alert">{% for problem in problems %}<li>{{ problem }}</li>{% endfor %}</ul>{% endif %}
  {% if mail %}<iframe title="The mail" class="{{ view }}" src="/mail?{{ query }}" sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"></iframe>{% endif %}
</main>
<script src="/preview.js"></script>`;

const liquid = new Liquid({ outputEscape: 'escape' });

export function previewPage(showing: Showing, view: ViewName, version: string): string {
  const current = { template: showing.id, data: showing.data, view };
  const menu = (name: string, key: keyof typeof current, values: readonly string[]): object => ({
    name,
    links: values.map((value) => ({
      name: value.replace(/.*\//, ''),
      query: String(new URLSearchParams({ ...current, [key]: value })),
      isCurrent: value === current[key],
    })),
  });
  const bytes = showing.mail ? encodedSize(showing.mail) : 0;
  return liquid.parseAndRenderSync(PAGE, {
    ...showing,
    view,
    version,
    bytes,
    style: STYLE,
    limit: MAX_HTML_BYTES,
    size: `${kilobytes(bytes)} of ${kilobytes(MAX_HTML_BYTES)}`,
    query: String(new URLSearchParams(current)),
    menus: [
      menu('Template', 'template', showing.ids),
      menu('Data', 'data', showing.dataNames),
      menu('View', 'view', VIEWS),
    ],
  });
}

/** The HTML as a kind of mail program would treat it, whatever the browser's own colour scheme. */
export function htmlAsSeen({ html }: RenderedMail, view: ViewName): string {
  const [always, never] = ['(min-width: 0)', '(max-width: 0)'];
  const styled = view === 'unstyled' ? html.replace(/<style\b[\s\S]*?(<\/style>|$)/g, '') : html;
  return styled
    .replace(/\(\s*prefers-color-scheme\s*:\s*(dark|light)\s*\)/g, (_query, scheme) =>
      (scheme === 'dark') === (view === 'dark') ? always : never,
    )
    .replace('<head>', '<head><base target="_blank">');
}
