// Every page works without this. It saves a newcomer from looking for their time zone, a voter
// from a second press, and anyone who votes or saves from waiting for the page to load again.

const zones = document.querySelector('select[data-guess-zone]');
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if (zones && timeZone) {
  if (![...zones.options].some(({ value }) => value === timeZone)) zones.add(new Option(timeZone));
  zones.value = timeZone;
}

function showVote(form, vote) {
  for (const button of form.querySelectorAll('[data-vote]')) {
    const isCast = button.dataset.vote === vote;
    button.ariaPressed = String(isCast);
    button.value = isCast ? 'none' : button.dataset.vote;
  }
  form.querySelector('[role=status]').textContent =
    vote === 'none' ? form.dataset.undone : form.dataset.counted;
  form.closest('article').querySelector('[data-vote-hint]')?.remove();
}

function showSaved(form, saved) {
  const button = form.elements.saved;
  const isSaved = saved === 'yes';
  button.ariaPressed = String(isSaved);
  button.value = isSaved ? 'no' : 'yes';
  button.textContent = isSaved ? form.dataset.saved : form.dataset.save;
}

/** A second press of one button within this is a double tap, and not a change of mind. */
const DOUBLE_TAP_MS = 600;
let lastPress = {};
let sending = Promise.resolve();

async function send(form, button, value) {
  const body = new URLSearchParams({ paper: form.elements.paper.value, [button.name]: value });
  const show = button.name === 'vote' ? showVote : showSaved;
  const asking = fetch(form.action, { method: 'POST', body, redirect: 'manual' });
  const response = await asking.catch(() => undefined);
  if (response?.type === 'opaqueredirect') return show(form, value);
  // Sent again as a plain form, so that the reader sees what is wrong.
  form.removeEventListener('submit', sendInPlace);
  form.requestSubmit(button);
}

function sendInPlace(event) {
  event.preventDefault();
  const { target: form, submitter: button, timeStamp } = event;
  if (button === lastPress.button && timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS) return;
  lastPress = { button, timeStamp };
  const { value } = button;
  // In order, so that the last press is the one that stands.
  sending = sending.then(() => send(form, button, value));
}

for (const form of document.querySelectorAll('[data-votes], [data-save]'))
  form.addEventListener('submit', sendInPlace);

/** Casts the vote whose link was followed. Only a browser that is the reader's own is told which. */
function castChosenVote() {
  const button = document.querySelector('[data-chosen]');
  // A page that is loaded ahead, or behind another, has not been asked for yet.
  if (!button || document.visibilityState !== 'visible') return;
  delete button.dataset.chosen;
  // Otherwise a reload, or going back, would cast a vote that has since been undone.
  history.replaceState(null, '', location.pathname + location.hash);
  if (button.value === 'none') showVote(button.form, button.dataset.vote);
  else button.form.requestSubmit(button);
}

document.addEventListener('visibilitychange', castChosenVote);
castChosenVote();

for (const button of document.querySelectorAll('[data-copy]')) {
  const source = document.getElementById(button.dataset.copy);
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener('click', async () => {
    getSelection().selectAllChildren(source);
    // A site on plain HTTP has no clipboard. If both ways fail, the text is at least selected.
    const writing = navigator.clipboard?.writeText(source.textContent).then(() => true);
    if (!((await writing?.catch(() => false)) || document.execCommand('copy'))) return;
    getSelection().removeAllRanges();
    button.textContent = button.dataset.copied;
    setTimeout(() => button.replaceChildren(label), 2000);
  });
}
