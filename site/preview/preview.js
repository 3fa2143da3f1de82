const { version } = document.body.dataset;
setInterval(async () => {
  const now = await fetch('/version').then(
    (reply) => reply.text(),
    () => version,
  );
  if (now !== version) location.reload();
}, 500);

// A reload keeps the place in the mail.
const frame = document.querySelector('iframe');
const key = location.search;
addEventListener('load', () => frame?.contentWindow.scrollTo(0, Number(sessionStorage[key] ?? 0)));
addEventListener(
  'pagehide',
  () => frame && sessionStorage.setItem(key, frame.contentWindow.scrollY),
);

const form = document.querySelector('form');
form?.addEventListener('submit', async (event) => {
  event.preventDefault();
  const output = document.querySelector('output');
  output.value = 'Sending…';
  const body = new URLSearchParams(new FormData(form));
  output.value = await fetch(form.action, { method: 'POST', body }).then(
    (reply) => reply.text(),
    String,
  );
});
