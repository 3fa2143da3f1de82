// Every page works without this. It saves a newcomer from looking for their time zone, and a voter
// from a second press and from waiting for the page to load again.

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
    vote === 'none' ? 'Undone.' : 'Counted. Press again to undo.';
  form.closest('article').querySelector('[data-vote-hint]')?.remove();
}

/** A second press of one button within this is a double tap, and not a change of mind. */
const DOUBLE_TAP_MS = 600;
let lastPress = {};
let sending = Promise.resolve();

async function send(form, button, vote) {
  const body = new URLSearchParams({ paper: form.elements.paper.value, vote });
  const asking = fetch(form.action, { method: 'POST', body, redirect: 'manual' });
  const response = await asking.catch(() => undefined);
  if (response?.type === 'opaqueredirect') return showVote(form, vote);
  // Sent again as a plain form, so that the reader sees what is wrong.
  form.removeEventListener('submit', voteInPlace);
  form.requestSubmit(button);
}

function voteInPlace(event) {
  event.preventDefault();
  const { target: form, submitter: button, timeStamp } = event;
  if (button === lastPress.button && timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS) return;
  lastPress = { button, timeStamp };
  const vote = button.value;
  // In order, so that the last press is the one that stands.
  sending = sending.then(() => send(form, button, vote));
}

for (const form of document.querySelectorAll('[data-votes]'))
  form.addEventListener('submit', voteInPlace);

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
