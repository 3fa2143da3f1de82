// The editor works without this, by its Preview button. With it, the preview follows the typing.
const draft = document.querySelector('#draft');
const preview = document.querySelector('#preview');
const PAUSE = 600;
let timer;
let isAsking = false;

async function previewOf(text) {
  const body = new URLSearchParams({ text });
  const response = await fetch(draft.dataset.preview, { method: 'POST', body });
  if (response.status === 401)
    throw new Error('You are no longer signed in. Sign in from another tab: your text stays here');
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.text();
}

/** A preview reads a week of papers, so only one is asked for at a time. */
async function refresh() {
  if (isAsking) return;
  isAsking = true;
  preview.ariaBusy = 'true';
  const text = draft.value;
  try {
    preview.innerHTML = await previewOf(text);
  } catch (error) {
    preview.textContent = `The preview could not be made. ${error.message}.`;
  }
  isAsking = false;
  preview.ariaBusy = 'false';
  if (draft.value !== text) await refresh();
}

draft.addEventListener('input', () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE);
});
if (preview.querySelector('[data-waiting]') && !draft.dataset.isNew) await refresh();
